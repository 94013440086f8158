// Chooses the level to offer after a result. A publisher lists each game's levels from the easiest to the hardest.
import { MAX_STARS } from "../progress/format.js";

/** @import { NamedRuleset } from "../lib/site.js" */

/** The widest gap in rank that still suits: from either end of one game to the middle of another. */
const MAX_RANK_GAP = 0.5;

/**
 * From 0 for a game's easiest level to 1 for its hardest. A game's only level is in the middle.
 * @param {NamedRuleset[]} rulesets
 * @param {NamedRuleset} level
 */
function rankOf(rulesets, level) {
  const levels = rulesets.filter(({ game }) => game === level.game);
  return levels.length > 1 ? levels.indexOf(level) / (levels.length - 1) : 0.5;
}

/**
 * An unplayed level that suits the one just played, if there is one.
 * - After three stars: one level up, or else the other game at about the same rank.
 * - After fewer stars: the other game at the same rank or a little under, or else an easier level.
 * - After a loss: an easier level, or else the other game at the same rank or a little under.
 * @param {NamedRuleset[]} rulesets In the publisher's order.
 * @param {Record<string, {stars: number}>} results The day's results, by level.
 * @param {string} name The level just played.
 * @returns {NamedRuleset | undefined}
 */
export function nextLevel(rulesets, results, name) {
  const played = rulesets.find((level) => level.name === name);
  if (!played) return undefined;
  const isUnplayed = (/** @type {NamedRuleset} */ level) => !results[level.name];
  const rise = (/** @type {NamedRuleset} */ level) => rankOf(rulesets, level) - rankOf(rulesets, played);
  const sameGame = rulesets.filter(({ game }) => game === played.game);
  const otherGame = rulesets
    .filter((level) => level.game !== played.game && Math.abs(rise(level)) <= MAX_RANK_GAP)
    .sort((a, b) => Math.abs(rise(a)) - Math.abs(rise(b)) || rise(b) - rise(a));

  const stars = results[name]?.stars ?? 0;
  if (stars === MAX_STARS) {
    // A level that has three stars already is passed over. One that went less well stops the climb.
    const harder = sameGame.filter((level) => rise(level) > 0 && results[level.name]?.stars !== MAX_STARS);
    return [...harder.slice(0, 1), ...otherGame].find(isUnplayed);
  }
  const easier = sameGame.filter((level) => rise(level) < 0).reverse();
  const noHarder = otherGame.filter((level) => rise(level) <= 0);
  return (stars > 0 ? [...noHarder, ...easier] : [...easier, ...noHarder]).find(isUnplayed);
}
