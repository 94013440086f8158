// A level's result as at most four lines that give nothing away.
import { formatSeconds } from "../lib/calendar.js";
import { scoreParts } from "../lib/score-text.js";
import { t } from "../lib/strings.js";
import { MAX_STARS } from "../progress/format.js";
import { totalsOf } from "../progress/totals.js";

/** @import { Result } from "../progress/format.js" */

/** A board of a set, by its stars. */
const SQUARES = ["⬛", "🟧", "🟨", "🟩"];
const UNPLAYED_SQUARE = "⬜";

/**
 * Only the steps beyond the fewest are told. Either count itself would show how many tiles a solution needs.
 * @param {{taken: number, fewest: number}} steps
 */
const extraSteps = ({ taken, fewest }) => (taken > fewest ? t("result.shared.extra_steps", { count: taken - fewest }) : t("result.shared.fewest_steps"));

/** @param {Result} result */
function figures(result) {
  const { stars, seconds, steps, clock = null } = totalsOf(result);
  const parts = scoreParts({ points: result.score?.points ?? null, seconds: null, clock });
  // A loss has no figures to compare: giving up at once would look like the best time.
  if (stars === 0) return parts;
  return [seconds !== undefined && `⏱ ${formatSeconds(seconds)}`, steps?.fewest && extraSteps(steps), ...parts];
}

/**
 * The stars of the whole day, if more than one level was played.
 * @param {Result[]} results
 */
function dayTotal(results) {
  const stars = results.reduce((sum, result) => sum + totalsOf(result).stars, 0);
  return results.length > 1 && t("result.shared.day", { stars, count: results.length });
}

/**
 * @param {object} day
 * @param {string} day.title The site's title.
 * @param {number} day.number The puzzle's number.
 * @param {{name: string, title: string, game: string}} day.level The level to tell of. The others are only added up.
 * @param {Record<string, Result>} day.results By level.
 * @param {string} [day.picture] The game's picture of the level. A set has a square for each board instead.
 * @param {number} [day.streak]
 */
export function shareText({ title, number, level, results, picture, streak = 0 }) {
  const result = results[level.name] ?? { stars: 0, onTime: false };
  const { stars, maxStars } = totalsOf(result);
  const award = maxStars > MAX_STARS ? `★ ${stars}/${maxStars}` : "★".repeat(stars).padEnd(maxStars, "☆");
  const squares = result.boards?.map((board) => (board ? SQUARES[board.stars] : UNPLAYED_SQUARE)).join("");
  const lines = [
    [t("progress.share.heading", { title, number })],
    [t("progress.share.result", { stars: award, game: t(`rules.game.${level.game}`), level: level.title })],
    [squares ?? picture, ...figures(result)],
    [streak > 1 && t("progress.share.streak", { count: streak }), dayTotal(Object.values(results))],
  ];
  // A publisher's title or string may hold line breaks of its own.
  const oneLine = (/** @type {unknown[]} */ parts) => parts.filter(Boolean).join(" · ").replace(/\s*[\n\r\u2028\u2029]\s*/g, " ");
  return lines.map(oneLine).filter(Boolean).join("\n");
}
