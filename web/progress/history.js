// The player's history as a whole: every saved day, streaks and totals. Streaks and totals are computed, never stored.
import { addDays, isDate, today } from "../lib/calendar.js";
import { isBegun } from "./format.js";
import { loadMonthSummary, mergeSummaries } from "./month-summaries.js";
import { recordNamesAfter } from "./storage.js";
import { DAY_RECORD, isOnTime, loadDay, MONTH_RECORD } from "./store.js";

/** @typedef {import("./month-summaries.js").DaySummary} DaySummary */

/** The dates that have a record of their own in localStorage, oldest first. */
export const recordedDates = () => recordNamesAfter(DAY_RECORD).filter(isDate);

/**
 * Every saved day by its date, oldest first. An old day has its results and help, but not its plays.
 * @returns {Map<string, DaySummary>}
 */
export function savedDays() {
  const days = new Map(recordNamesAfter(MONTH_RECORD).flatMap((month) => Object.entries(loadMonthSummary(month).days)));
  for (const date of recordedDates()) days.set(date, mergeSummaries(days.get(date) ?? {}, loadDay(date)));
  return new Map([...days].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * How a day went, over all its rulesets. "won" is a win on time, which is what a streak needs.
 * @param {DaySummary} [day]
 * @returns {{state: "won" | "late" | "lost" | "begun" | "unplayed", stars: number}}
 */
export function dayOutcome(day = { plays: {}, results: {} }) {
  const results = Object.values(day.results);
  const stars = results.reduce((sum, result) => sum + result.stars, 0);
  if (results.some((result) => result.stars > 0 && result.onTime)) return { state: "won", stars };
  if (results.length > 0) return { state: stars > 0 ? "late" : "lost", stars };
  return { state: day.begun || Object.values(day.plays).some(isBegun) ? "begun" : "unplayed", stars };
}

/**
 * Whether a day that has not been won can still be won for the streak.
 * @param {string} date
 */
export const isUndecided = (date) => isOnTime(date) && dayOutcome(loadDay(date)).state !== "won";

/** @param {Map<string, DaySummary>} days */
export function streaksAndTotals(days = savedDays()) {
  /** @type {Map<string, number>} */
  const streakEnding = new Map();
  const totals = { bestStreak: 0, daysPlayed: 0, stars: 0 };
  for (const [date, day] of days) {
    const { state, stars } = dayOutcome(day);
    const streak = state === "won" ? (streakEnding.get(addDays(date, -1)) ?? 0) + 1 : 0;
    streakEnding.set(date, streak);
    totals.bestStreak = Math.max(totals.bestStreak, streak);
    if (state !== "begun" && state !== "unplayed") totals.daysPlayed += 1;
    totals.stars += stars;
  }
  // If the site's time zone has changed, tomorrow may already be won.
  let last = today();
  while (streakEnding.get(addDays(last, 1))) last = addDays(last, 1);
  // A day cannot break a streak until it is over.
  while (isUndecided(last)) last = addDays(last, -1);
  const streak = streakEnding.get(last) ?? 0;
  return { streak, ...totals };
}
