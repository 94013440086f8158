// The statistics page.
import rulesStrings from "../../strings/rules.js";
import { addDays, today } from "../calendar.js";
import { byId, fill } from "../dom.js";
import { linkToUnfinished } from "../play/other-day.js";
import { isUndecided, savedDays, summary } from "../progress/summary.js";
import { showProgress } from "../progress/watch.js";
import { site } from "../site.js";
import { addStrings, t } from "../strings.js";
import { drawHeatMap } from "./heat-map.js";
import { drawLevels } from "./levels.js";
import { drawScores } from "./scores.js";
import { offerTransfer } from "./transfer.js";

addStrings(rulesStrings);
showProgress(draw, byId("problem"));
offerTransfer(draw);

function draw() {
  const saved = savedDays();
  const { streak, bestStreak, daysPlayed, stars } = summary(saved);
  for (const [id, total] of Object.entries({ streak, best_streak: bestStreak, days_played: daysPlayed, stars })) {
    fill(byId(id), total.toLocaleString(site.language));
  }
  fill(byId("today"), t(`progress.stats.today.${promptFor(streak)}`), " ", linkToUnfinished());
  drawHeatMap(byId("heat-map"), saved);
  drawLevels(byId("levels"), saved);
  drawScores(byId("levels").closest("section"), saved);
}

/** @param {number} streak */
function promptFor(streak) {
  if (isUndecided(addDays(today(), -1))) return "yesterday";
  if (!isUndecided(today())) return "won";
  return streak > 0 ? "keep" : "start";
}
