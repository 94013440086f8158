// Shares the result of the level on the screen.
import { gameOf } from "../../engine/engine.js";
import { puzzleNumber, today } from "../../lib/calendar.js";
import { dayUrl } from "../../lib/days.js";
import { dispatchGameEvent } from "../../lib/events.js";
import { frameLosesProgress } from "../../lib/frame.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { runPicture } from "../../result/run-picture.js";
import { currentStreak } from "../../progress/history.js";
import { loadPlay, resultsOn } from "../../progress/store.js";
import { totalsOf } from "../../progress/totals.js";
import { upgradePlay } from "../../progress/version-1.js";
import { copy, share, showText } from "../../result/share.js";
import { shareText } from "../../result/share-text.js";
import { button } from "../../ui/controls.js";

/** @import { NamedRuleset } from "../../lib/site.js" */

/**
 * @param {string} date
 * @param {NamedRuleset[]} rulesets
 * @param {string} name The ruleset on the screen, which the link opens.
 * @param {Element} feedback
 * @param {typeof share | typeof showText} [send]
 */
export async function shareDay(date, rulesets, name, feedback, send = share) {
  const level = rulesets.find((ruleset) => ruleset.name === name);
  if (!level) return;
  const [play, results] = [loadPlay(date, name), resultsOn(date)];
  const result = results[name];
  const picture = play && result && gameOf(play.rules) === "forge" ? runPicture(upgradePlay(play), result.stars) : "";
  const streak = date === today() && !frameLosesProgress() ? currentStreak().streak : 0;
  const text = shareText({ title: site.title, number: puzzleNumber(date), level, results, picture, streak });
  if ((await send({ text, url: dayUrl(date, name) }, feedback)) === "cancelled") return;
  const totals = result && totalsOf(result);
  dispatchGameEvent("share", { stars: totals?.stars ?? 0, seconds: totals?.seconds });
}

/**
 * Share and Copy. With no share sheet, Share shows the text, since copying is the other button's job.
 * @param {string} date
 * @param {NamedRuleset[]} rulesets
 * @param {string} name
 * @param {Element} feedback
 */
export const shareButtons = (date, rulesets, name, feedback) => [
  button(t("result.share"), () => shareDay(date, rulesets, name, feedback, typeof navigator.share === "function" ? share : showText), "lesser"),
  button(t("result.copy"), () => shareDay(date, rulesets, name, feedback, copy), "lesser"),
];
