// The statistics page.
import { addDays, today } from "../../lib/calendar.js";
import { yesterday } from "../../lib/days.js";
import { byId, setChildren } from "../../lib/dom.js";
import { linkToUnfinished } from "../../play/day-suggestions.js";
import { deadlineOf, formatTime, timestampOf } from "../../progress/deadlines.js";
import { daysAndStars, isUndecided, savedDays, streakOf } from "../../progress/history.js";
import { startHistoryPage } from "../../progress/history-page.js";
import { reminderButton } from "../../result/reminder.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { addHeatMap } from "./heat-map.js";
import { drawLevels } from "./levels.js";
import { drawScores } from "./scores.js";
import { offerTransfer } from "./transfer.js";

const drawHeatMap = addHeatMap(byId("heat-map"));
startHistoryPage(draw, byId("problem"));
offerTransfer(draw);
byId("streak-notes").append(reminderButton());

function draw() {
  const saved = savedDays();
  const { streak, restDays, bestStreak, rested } = streakOf(saved);
  const { daysPlayed, stars } = daysAndStars(saved);
  for (const [id, total] of Object.entries({ streak, best_streak: bestStreak, days_played: daysPlayed, stars })) {
    setChildren(byId(id), total.toLocaleString(site.language));
  }
  setChildren(byId("rest-days"), restDays > 0 && t("progress.rest.held", { count: restDays }));
  setChildren(byId("today"), promptFor(streak), " ", linkToUnfinished());
  drawHeatMap({ saved, rested });
  drawLevels(byId("levels"), saved);
  drawScores(byId("levels").closest("section"), saved);
}

/** @param {number} streak */
function promptFor(streak) {
  const tomorrow = addDays(today(), 1);
  if (isUndecided(yesterday())) return t("progress.stats.today.yesterday", { time: formatTime(deadlineOf(yesterday())) });
  if (!isUndecided(today())) return t("progress.stats.today.won", { time: formatTime(timestampOf(tomorrow, site.timezone)) });
  return t(`progress.stats.today.${streak > 0 ? "keep" : "start"}`);
}
