import { daysAndStars, savedDays, streakOf } from "../../../web/progress/history.js";

/** The figures at the top of the statistics page. */
export function streaksAndTotals(days = savedDays()) {
  const { streak, restDays, bestStreak } = streakOf(days);
  return { streak, restDays, bestStreak, ...daysAndStars(days) };
}
