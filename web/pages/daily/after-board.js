// What a day's page adds once its board is on screen and the engine has arrived.
import { addDays, today } from "../../lib/calendar.js";
import { site } from "../../lib/site.js";
import { offerProgressFromOtherPath } from "../../moving/other-paths.js";
import { explainAbsentLevel } from "./absent-level.js";
import { offerNewDayAtMidnight } from "./new-day.js";
import { preparePrinting } from "./print.js";
import { showStreak } from "./streak-badge.js";
import { offerAnswers } from "./yesterday.js";

/** In a frame, lets links carry progress to the full site. On the site, offers progress saved under another path of the same host. */
async function offerToMoveProgress() {
  if (top === self) await offerProgressFromOtherPath();
  else (await import("../../moving/frame-links.js")).carryProgressInLinks();
}

/**
 * @param {string} date
 * @param {import("../../play/day-boards.js").DayRuleset[]} rulesets
 * @param {string} openedOn The date on which the page was opened.
 */
export async function addToPage(date, rulesets, openedOn) {
  offerNewDayAtMidnight(openedOn);
  addEventListener("hashchange", () => explainAbsentLevel(rulesets));
  if (date === today() && date > site.start) offerAnswers(addDays(date, -1));
  showStreak().catch(console.warn);
  offerToMoveProgress().catch(console.warn);
  await preparePrinting(date, rulesets);
}
