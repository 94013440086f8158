// How two versions of progress are merged. Every write goes through a merge, so progress is never lost. Each merge is
// commutative, associative and idempotent: the order of writes does not matter, and repeating one changes nothing.
import { CLOCKS, isSame, setStars } from "./format.js";
import { mergeByKey, mergeHelp, withHelpAndRoutes } from "./play-updates.js";
import { upgradePlay } from "./version-1.js";

/** @import { Attempt, BoardResult, Day, Play, Result } from "./format.js" */

/**
 * Whether `a` is greater than or equal to `b`, in lexicographic order.
 * @param {(number | string)[]} a
 * @param {(number | string)[]} b
 */
function isAtLeast(a, b) {
  const first = a.findIndex((value, index) => value !== b[index]);
  return first < 0 || a[first] > b[first];
}

/**
 * A play as text, built so that every earlier stage of the play is a prefix of it.
 * @param {Play} play
 */
const textOf = ({ rules, boards, run, moves }) => [rules, boards, ...(moves.length > 0 ? [run, ...moves] : []), ""].join("\t");

/**
 * Sorts each play just before those that continue it. Among plays with the same moves, the latest draft comes last.
 * @param {Play} play
 */
const sortKey = (play) => [textOf(play), play.reached ?? 0, play.edits ?? 0, play.draft ?? "", play.taps ?? "", play.run ?? -1];

/**
 * Drops each play that another one continues. The rest are returned in sorted order.
 * @param {Play[]} plays
 */
function latestStages(plays) {
  const lost = new Set(plays.filter((play) => play.lost).map(textOf));
  return plays
    .toReversed()
    .sort((a, b) => Number(isAtLeast(sortKey(a), sortKey(b))) - Number(isAtLeast(sortKey(b), sortKey(a))))
    .filter((play, index, sorted) => !sorted[index + 1] || !textOf(sorted[index + 1]).startsWith(textOf(play)))
    .map((play) => ({ ...play, lost: lost.has(textOf(play)) || undefined, forks: undefined }));
}

/**
 * Ranks the candidates for the play to show. A run that can still be won beats a lost one, however far the lost run got.
 * @param {Play} play
 */
const displayRank = (play) => [Number(!play.lost), play.reached ?? 0, play.moves.length];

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
 * Two different lists of moves cannot be combined. One is chosen to be shown, and gets the help and routes of both, and the longer time.
 * The others are kept as forks, because the shown run may be lost later.
 * @param {Play} a
 * @param {Play} b
 * @returns {Play}
 */
export function mergePlays(a, b) {
  if (isSame(a, b)) return a;
  // In practice, the later deal wins outright: the player chose to start again.
  if (a.round !== b.round) return (a.round ?? 0) > (b.round ?? 0) ? a : b;
  [a, b] = [upgradePlay(a), upgradePlay(b)];
  const plays = latestStages([a, b].flatMap((play) => [play, ...(play.forks ?? [])]));
  const shown = plays.reduce((best, play) => (isAtLeast(displayRank(best), displayRank(play)) ? best : play));
  const forks = plays.filter((play) => play !== shown).map((play) => ({ ...play, help: undefined, found: undefined, shown: undefined, seconds: undefined }));
  const { seconds } = (a.seconds ?? -1) > (b.seconds ?? -1) ? a : b;
  return [a, b].reduce(withHelpAndRoutes, { ...shown, seconds, forks: forks.length > 0 ? forks : undefined });
}

/**
 * Of two attempts that are equally good, the one with the longer time ranks higher, since the other may have known the answer.
 * @param {Attempt} attempt
 */
const attemptRank = ({ stars, score, afterRoute, seconds, steps }) => [
  ...[stars, Number(!afterRoute), score?.points ?? -1, CLOCKS.indexOf(score?.clock), -(score?.seconds ?? Infinity)],
  ...[seconds ?? -1, steps?.taken ?? -1, steps?.fewest ?? -1],
];

/**
 * The better attempt is kept whole, so that a score, a time and steps stay with the stars that they earned.
 * @template {Attempt} Kept
 * @param {Kept} a
 * @param {Kept} b
 */
const betterAttempt = (a, b) => (isAtLeast(attemptRank(a), attemptRank(b)) ? a : b);

/**
 * @param {BoardResult | null} [a]
 * @param {BoardResult | null} [b]
 * @returns {BoardResult | null}
 */
export const mergeBoardResults = (a, b) => (a && b ? { ...betterAttempt(a, b), isExact: a.isExact || b.isExact } : (a ?? b ?? null));

/**
 * A set is merged board by board. The two may differ in their number of boards, or one may be no set, if the ruleset was changed.
 * @param {Result} a
 * @param {Result} b
 * @returns {Result}
 */
function mergeResults(a, b) {
  const onTime = a.onTime || b.onTime;
  const length = Math.max(a.boards?.length ?? 0, b.boards?.length ?? 0);
  if (length === 0) return { ...betterAttempt(a, b), onTime };
  const boards = Array.from({ length }, (_, index) => mergeBoardResults(a.boards?.[index], b.boards?.[index]));
  const plainStars = Math.max(...[a, b].map((result) => (result.boards ? (result.plainStars ?? 0) : result.stars)));
  return { stars: Math.max(setStars(boards), plainStars), onTime, boards, ...(plainStars > 0 && { plainStars }) };
}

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
