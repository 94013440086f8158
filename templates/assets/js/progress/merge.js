// The one rule for writing progress: more is never replaced with less. Each merge gives the same in
// either order, in any grouping, and however often it is repeated.
import { CLOCKS, isSame } from "./format.js";
import { joinHelp, joinTables, withGains } from "./gains.js";
import { upgradePlay } from "./version-1.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {import("./format.js").Play} Play */
/** @typedef {import("./format.js").Result} Result */

/**
 * Compares by the first measure in which two differ.
 * @param {(number | string)[]} a
 * @param {(number | string)[]} b
 */
function isAhead(a, b) {
  const first = a.findIndex((measure, index) => measure !== b[index]);
  return first < 0 || a[first] > b[first];
}

/**
 * Any move takes a play further by this measure, even an undo. The texts only settle a tie, for the first in their order.
 * @param {Play} play
 * @param {Play} rival
 */
const progressOf = (play, rival) => [play.reached ?? 0, play.moves.length, [rival.rules, rival.boards, ...rival.moves].join("\t"), play.edits ?? 0, play.draft ?? ""];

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
  return isAhead(progressOf(a, b), progressOf(b, a)) ? withGains(a, b) : withGains(b, a);
}

/** @param {Result} result */
const meritOf = ({ stars, score }) => [stars, score?.points ?? -1, CLOCKS.indexOf(score?.clock), -(score?.seconds ?? Infinity)];

/**
 * The better is kept whole, so that a score stays with its own stars.
 * @param {Result} a
 * @param {Result} b
 * @returns {Result}
 */
const mergeResults = (a, b) => ({ ...(isAhead(meritOf(a), meritOf(b)) ? a : b), onTime: a.onTime || b.onTime });

/**
 * @param {Partial<Day>} a
 * @param {Partial<Day>} b
 * @returns {Day & Required<Omit<Day, "timezone">>}
 */
export const mergeDays = (a, b) => ({
  plays: joinTables(a.plays, b.plays, mergePlays),
  results: joinTables(a.results, b.results, mergeResults),
  help: joinTables(a.help, b.help, joinHelp),
  opened: Boolean(a.opened || b.opened),
  timezone: [a.timezone, b.timezone].sort()[0],
});
