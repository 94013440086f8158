// The one rule for writing progress: more is never replaced with less. Each merge gives the same in
// either order, in any grouping, and however often it is repeated.
import { isSame } from "./format.js";
import { joinHelp, joinTables, withGains } from "./gains.js";
import { upgradePlay } from "./version-1.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {import("./format.js").Play} Play */
/** @typedef {import("./format.js").Result} Result */

/**
 * Any move takes a play further by this measure, even an undo. The texts only settle a tie.
 * @param {Play} a
 * @param {Play} b
 */
function isFurther(a, b) {
  const textOf = (/** @type {Play} */ play) => [play.rules, play.boards, ...play.moves].join("\t");
  const measures = [
    [a.reached ?? 0, b.reached ?? 0],
    [a.moves.length, b.moves.length],
    [textOf(b), textOf(a)],
    [a.edits ?? 0, b.edits ?? 0],
    [a.draft ?? "", b.draft ?? ""],
  ];
  const [ofA = 0, ofB = 0] = measures.find(([left, right]) => left !== right) ?? [];
  return ofA >= ofB;
}

/**
 * Whether two plays would show the same game.
 * @param {Play} a
 * @param {Play} b
 */
export function isAtSamePlace(a, b) {
  const [first, second] = [a, b].map(upgradePlay).map((play) => [play.boards, play.moves, play.draft || ""]);
  return isSame(first, second);
}

/**
 * Two lists of moves cannot be blended, so the further is kept, with what both have gained.
 * @param {Play} a
 * @param {Play} b
 * @returns {Play}
 */
export function mergePlays(a, b) {
  if (isSame(a, b)) return a;
  // A new deal is the player's own choice to start again.
  if (a.round !== b.round) return (a.round ?? 0) > (b.round ?? 0) ? a : b;
  [a, b] = [upgradePlay(a), upgradePlay(b)];
  return isFurther(a, b) ? withGains(a, b) : withGains(b, a);
}

/**
 * @param {Result} a
 * @param {Result} b
 * @returns {Result}
 */
const mergeResults = (a, b) => ({ stars: Math.max(a.stars, b.stars), onTime: a.onTime || b.onTime });

/**
 * @param {Partial<Day>} a
 * @param {Partial<Day>} b
 * @returns {Required<Day>}
 */
export const mergeDays = (a, b) => ({
  plays: joinTables(a.plays, b.plays, mergePlays),
  results: joinTables(a.results, b.results, mergeResults),
  help: joinTables(a.help, b.help, joinHelp),
  opened: Boolean(a.opened || b.opened),
});
