// The format of saved progress. Every later release must be able to read it; see docs/saves.md.

/** @typedef {{hints: number, routeShown: boolean}} Help */

/**
 * @typedef {object} Play The boards of one ruleset and all that the player did with them.
 * @property {string} rules
 * @property {string} boards
 * @property {string[]} moves
 * @property {Help} [help] All help taken, on any device. Missing only in a play of version 1 that has not been upgraded.
 * @property {number} [reached] The engine's measure of how far the moves got.
 * @property {number} [run] A random id for a day's run of Forge, which tells it from a run with the same moves on another device.
 * @property {boolean} [lost] Whether the moves end in a lost run, with no win before it.
 * @property {Play[]} [forks] Other lists of moves, played on another device, that these moves do not continue.
 * @property {Record<string, string[]>} [found] The correct answers to each board.
 * @property {string[]} [shown] What cannot be found any more: a board whose routes have been listed, or a board, a space and the route
 *   that its review showed.
 * @property {string} [draft] The text typed so far.
 * @property {string} [taps] In Steps, the places of the two tiles tapped for each line of the draft, such as "1453".
 * @property {number} [edits] How often the draft has changed.
 * @property {number} [seconds] The whole seconds that the play was on screen and not paused, up to its first result.
 * @property {number} [round] In practice, how many deals came before this one.
 * @property {string} [idea] In practice, the idea that the boards were dealt for.
 */

/**
 * @typedef {object} Attempt How one playthrough ended.
 * @property {number} stars Zero means lost or given up.
 * @property {number} [seconds] The play's time. A replay has none, because the time stops at the first result.
 * @property {{taken: number, fewest: number}} [steps]
 * @property {import("../engine/types.js").RoundScore} [score] Where the ruleset has points or a clock.
 * @property {boolean} [afterRoute] Whether the score was made after a route had been shown. Totals leave such a score out.
 */

/** @typedef {Attempt & {isExact: boolean}} BoardResult The best attempt at one board of a set. `isExact` is true if any attempt was exact. */

/**
 * A level's best attempt. A set has `boards` instead, with null for each board that has not ended, and its `stars` follow from them.
 * `plainStars` keeps the stars that were won under a set's name on a build in which that level was not a set.
 * @typedef {Attempt & {onTime: boolean, boards?: (BoardResult | null)[], plainStars?: number}} Result
 */

/**
 * @typedef {object} Outcome What a game reports when a play ends.
 * @property {number} stars
 * @property {boolean} [isExact]
 * @property {number} [seconds]
 * @property {Attempt["steps"] | null} [steps]
 * @property {Attempt["score"] | null} [score]
 * @property {boolean} [afterRoute] Whether a route had been shown before the move that ended the play.
 * @property {number} [endedAt] When the play ended, if that was before now.
 */

/**
 * @typedef {object} Day `results` is keyed by ruleset name. So are `plays` and `help`, except that a set's boards each have a `boardKey`.
 * @property {Record<string, Play>} plays
 * @property {Record<string, Result>} results
 * @property {Record<string, Help>} [help] The help taken in plays whose moves are not here.
 * @property {boolean} [opened] Whether it was opened on the day itself.
 * @property {string} [timezone] The site's time zone when the day was opened, if it had one.
 */

export const VERSION = 5;
export const MAX_STARS = 3;

/**
 * The clock settings, from the most lenient to the strictest.
 * @type {unknown[]}
 */
export const CLOCKS = [null, "off", "doubled", "standard"];

/** @type {Help} */
export const NO_HELP = { hints: 0, routeShown: false };

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {any} version */
export const isReadable = (version) => [1, 2, 3, 4, VERSION].includes(version);

/** @param {unknown} value */
const isString = (value) => typeof value === "string";

/** @param {unknown} value */
const isStringArray = (value) => Array.isArray(value) && value.every(isString);

/** @param {unknown} value */
const isFlag = (value = false) => typeof value === "boolean";

/** @param {any} value */
const isCount = (value = 0) => value >>> 0 === value;

/**
 * @param {unknown} value
 * @param {(entry: any) => boolean} isEntry
 */
const isRecordOf = (value, isEntry) => isObject(value) && Object.values(value).every(isEntry);

/** @param {any} help */
const isHelp = (help = NO_HELP) => typeof help?.routeShown === "boolean" && isCount(help.hints ?? null);

/**
 * @param {any} play
 * @returns {play is Play}
 */
export const isPlay = (play) =>
  isStringArray([play?.rules, play?.boards, play?.draft ?? "", play?.taps ?? "", play?.idea ?? ""]) &&
  [play.moves, play.shown ?? []].every(isStringArray) &&
  [play.reached, play.edits, play.round, play.run, play.seconds].every(isCount) &&
  isHelp(play.help) &&
  isFlag(play.lost) &&
  isRecordOf(play.found ?? {}, isStringArray) &&
  (play.forks === undefined || (Array.isArray(play.forks) && play.forks.every((/** @type {any} */ fork) => !fork?.forks && isPlay(fork))));

/** @param {any} score */
const isScore = (score) => CLOCKS.includes(score?.clock) && [score.points, score.seconds].every((part) => part === null || isCount(part ?? null));

/** @param {any} stars */
const isStars = (stars) => [0, 1, 2, MAX_STARS].includes(stars);

/** @param {any} attempt */
const isAttempt = (attempt) =>
  isStars(attempt?.stars) &&
  isCount(attempt.seconds) &&
  isFlag(attempt.afterRoute) &&
  (attempt.steps === undefined || [attempt.steps?.taken ?? null, attempt.steps?.fewest ?? null].every(isCount)) &&
  (attempt.score === undefined || isScore(attempt.score));

/**
 * @param {any} board
 * @returns {board is BoardResult | null}
 */
export const isBoardResult = (board) => board === null || (isAttempt(board) && typeof board.isExact === "boolean");

/** @param {any} result */
const isResult = (result) =>
  isAttempt(result) &&
  typeof result.onTime === "boolean" &&
  isStars(result.plainStars ?? 0) &&
  (result.boards === undefined || (Array.isArray(result.boards) && result.boards.length > 0 && result.boards.every(isBoardResult)));

/**
 * @param {any} day
 * @returns {day is Day}
 */
export const isDay = (day) => isRecordOf(day?.plays, isPlay) && isRecordOf(day.results, isResult) && isRecordOf(day.help ?? {}, isHelp);

/**
 * @param {string} rules
 * @param {string} boards
 * @returns {Play}
 */
export const newPlay = (rules, boards) => ({ rules, boards, moves: [], help: NO_HELP, reached: 0 });

/**
 * A date's month, such as "2027-03".
 * @param {string} date
 */
export const monthOf = (date) => date.slice(0, 7);

/**
 * The key of one board of a set in a day's `plays` and `help`. Help under the set's own name applies to every board.
 * @param {string} name
 * @param {number} index
 */
export const boardKey = (name, index) => `${name}/${index}`;

/**
 * Reads a key of a day's `plays`, which is a level's name or a `boardKey`.
 * @param {string} key
 * @returns {{name: string, index?: number}} The level's name, and for a set the board's index.
 */
export function parsePlayKey(key) {
  const [name, index] = key.split("/");
  return index === undefined ? { name } : { name, index: Number(index) };
}

/**
 * The result of one play: a level's, or that of one board of a set.
 * @param {Day["results"]} results
 * @param {string} key The play's.
 */
export function resultOfPlay(results, key) {
  const { name, index } = parsePlayKey(key);
  return index === undefined ? results[name] : results[name]?.boards?.[index];
}

/**
 * Whether a level has ended. A set has a result from its first board on, but ends with its last.
 * @param {Result} [result]
 */
export const isFinished = (result) => Boolean(result && !result.boards?.includes(null));

/** @param {({stars: number} | null)[]} boards A set's results. */
export const totalStars = (boards) => boards.reduce((sum, board) => sum + (board?.stars ?? 0), 0);

/**
 * A set's stars out of three: none without an exact board, and otherwise the mean, rounded down, and at least one.
 * @param {(BoardResult | null)[]} boards
 */
export function setStars(boards) {
  return boards.some((board) => board?.isExact) ? Math.max(Math.floor(totalStars(boards) / boards.length), 1) : 0;
}

/** @param {Play} play */
export const isBegun = (play) => Boolean(play.moves.join("") || play.draft);

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
