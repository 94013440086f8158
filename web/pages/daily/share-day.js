// Shares a day's results, with the game's picture of the level on the screen.
import { gameOf } from "../../engine/engine.js";
import { dispatchGameEvent } from "../../lib/events.js";
import { GAMES } from "../../games/games.js";
import { loadPlay, resultsOn } from "../../progress/store.js";
import { upgradePlay } from "../../progress/version-1.js";
import { share, shareText } from "../../result/share.js";

/**
 * @param {string} date
 * @param {import("../../lib/site.js").NamedRuleset[]} rulesets
 * @param {string} name The ruleset on the screen.
 * @param {Element} feedback
 */
export async function shareDay(date, rulesets, name, feedback) {
  const [play, result] = [loadPlay(date, name), resultsOn(date)[name]];
  const picture = play && result ? GAMES.get(gameOf(play.rules))?.picture(upgradePlay(play), result.stars) : "";
  const outcome = await share(shareText(date, rulesets, name, picture), feedback);
  if (outcome !== "cancelled") dispatchGameEvent("share", { stars: result?.stars ?? 0, seconds: result?.score?.seconds });
}
