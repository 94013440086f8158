// What is saved for a day. Every later release must read this; see docs/saves.md.

/**
 * @typedef {object} Play The boards of one ruleset and all that the player did with them.
 * @property {string} rules
 * @property {string} boards
 * @property {string[]} moves
 * @property {string} [draft] The text typed so far.
 * @property {Record<string, string[]>} [found] The correct answers to each board.
 * @property {boolean} [begunOnTime] Set by the store.
 */
/** @typedef {{stars: number, onTime: boolean}} Result No stars means lost or given up. */
/** @typedef {{plays: Record<string, Play>, results: Record<string, Result>}} Day By ruleset. */

export const VERSION = 1;
export const MAX_STARS = 3;

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isObject = (value) => value instanceof Object && !Array.isArray(value);

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every(isText);

/**
 * @param {unknown} value
 * @param {(entry: any) => boolean} isEntry
 */
const isTable = (value, isEntry) => isObject(value) && Object.values(value).every(isEntry);

/**
 * @param {any} play
 * @returns {play is Play}
 */
export const isPlay = (play) =>
  isTexts([play?.rules, play?.boards, play?.draft ?? ""]) &&
  isTexts(play.moves) &&
  isTable(play.found ?? {}, isTexts);

/** @param {any} result */
const isResult = (result) =>
  [0, 1, 2, MAX_STARS].includes(result?.stars) && typeof result.onTime === "boolean";

/**
 * @param {any} day
 * @returns {day is Day}
 */
export const isDay = (day) => isTable(day?.plays, isPlay) && isTable(day.results, isResult);

/** @param {Play} play */
export const isBegun = (play) => Boolean(play.moves.join("") || play.draft);

/**
 * The best of two results, in whichever order they come.
 * @param {Result} result
 * @param {Result} [other]
 * @returns {Result}
 */
export const bestResult = (result, other = result) => ({
  stars: Math.max(result.stars, other.stars),
  onTime: result.onTime || other.onTime,
});
