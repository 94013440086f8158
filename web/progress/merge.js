// The one rule for writing progress: more is never replaced with less. Each merge gives the same in
// either order, in any grouping, and however often it is repeated.
import { CLOCKS, isSame } from "./format.js";
import { mergeHelp, mergeByKey, withHelpAndRoutes } from "./play-updates.js";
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
 * The text of a play starts with the text of each earlier stage of that play.
 * @param {Play} play
 */
const textOf = ({ rules, boards, run, moves }) => [rules, boards, ...(moves.length > 0 ? [run, ...moves] : []), ""].join("\t");

/**
 * Orders plays by their text, so that each comes just before those that continue it. Of the same moves, the latest draft is last.
 * @param {Play} play
 */
const placeOf = (play) => [textOf(play), play.reached ?? 0, play.edits ?? 0, play.draft ?? "", play.taps ?? "", play.run ?? -1];

/**
 * The plays that no other continues, in the order of their text.
 * @param {Play[]} plays
 */
function latestStages(plays) {
  const lost = new Set(plays.filter((play) => play.lost).map(textOf));
  return plays
    .toReversed()
    .sort((a, b) => Number(isAhead(placeOf(a), placeOf(b))) - Number(isAhead(placeOf(b), placeOf(a))))
    .filter((play, index, sorted) => !sorted[index + 1] || !textOf(sorted[index + 1]).startsWith(textOf(play)))
    .map((play) => ({ ...play, lost: lost.has(textOf(play)) || undefined, forks: undefined }));
}

/**
 * A run that can still be won is shown before one that is lost, however far the lost run got.
 * @param {Play} play
 */
const claimToBeShown = (play) => [Number(!play.lost), play.reached ?? 0, play.moves.length];

/**
 * Whether two plays would show the same game.
 * @param {Play} a
 * @param {Play} b
 */
export function isAtSamePlace(a, b) {
  const [first, second] = [a, b].map(upgradePlay).map((play) => [play.boards, play.moves, play.draft || "", play.taps || ""]);
  return isSame(first, second);
}

/**
 * Two lists of moves cannot be blended, so one is shown, with what both have gained. The others are kept as forks,
 * because the play that is shown may yet be lost.
 * @param {Play} a
 * @param {Play} b
 * @returns {Play}
 */
export function mergePlays(a, b) {
  if (isSame(a, b)) return a;
  // A new deal is the player's own choice to start again.
  if (a.round !== b.round) return (a.round ?? 0) > (b.round ?? 0) ? a : b;
  [a, b] = [upgradePlay(a), upgradePlay(b)];
  const plays = latestStages([a, b].flatMap((play) => [play, ...(play.forks ?? [])]));
  const shown = plays.reduce((best, play) => (isAhead(claimToBeShown(best), claimToBeShown(play)) ? best : play));
  const forks = plays.filter((play) => play !== shown).map((play) => ({ ...play, help: undefined, found: undefined, shown: undefined }));
  return [a, b].reduce(withHelpAndRoutes, { ...shown, forks: forks.length > 0 ? forks : undefined });
}

/** @param {Result} result */
const meritOf = ({ stars, score, afterRoute }) => [stars, Number(!afterRoute), score?.points ?? -1, CLOCKS.indexOf(score?.clock), -(score?.seconds ?? Infinity)];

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
  plays: mergeByKey(a.plays, b.plays, mergePlays),
  results: mergeByKey(a.results, b.results, mergeResults),
  help: mergeByKey(a.help, b.help, mergeHelp),
  opened: Boolean(a.opened || b.opened),
  timezone: [a.timezone, b.timezone].sort()[0],
});
