// Packs one level of one day into a short text, for the month summaries. Twenty years of them must fit in localStorage.
//
// A cell is numbers between commas, in the order of `packEntry`. What is absent or false is left blank, and commas at the end are
// left off, so a clean win in 74 seconds and 3 steps of 3 is "3,1,74,3,3". A set's boards follow its own numbers, each after a semicolon.
import { CLOCKS, NO_HELP } from "./format.js";

/** @import { Attempt, BoardResult, Help, Result } from "./format.js" */

/** @typedef {string | (number | null)[]} Cell Version 4 stored an array. */
/** @typedef {(number | undefined)[]} Numbers */

/** @param {boolean} [flag] */
const packFlag = (flag) => (flag ? 1 : undefined);

/**
 * @param {Partial<Attempt & Result>} attempt
 * @param {boolean} [isWin] `onTime` for a level, and `isExact` for a board.
 * @param {Help} help
 */
function packEntry({ stars, seconds, steps, score, afterRoute, plainStars }, isWin, help = NO_HELP) {
  const attempt = [stars, packFlag(isWin), seconds, steps?.taken, steps?.fewest, score?.points, score && CLOCKS.indexOf(score.clock), score?.seconds];
  return [...attempt, help.hints || undefined, packFlag(help.routeShown), packFlag(afterRoute), plainStars].join().replace(/,+$/, "");
}

/**
 * @param {Result} [result]
 * @param {Help} [help]
 */
export function packCell(result, help) {
  const boards = result?.boards?.map((board) => packEntry(board ?? {}, board?.isExact)) ?? [];
  return [packEntry(result ?? {}, result?.onTime, help), ...boards].join(";");
}

/**
 * The numbers of a level, and then those of each of its boards.
 * @param {Cell} cell
 * @returns {Numbers[]}
 */
function numbersIn(cell) {
  if (typeof cell === "string") return cell.split(";").map((entry) => entry.split(",").map((text) => (text ? Number(text) : undefined)));
  const [stars, onTime, hints, routeShown, afterRoute, clock, points, clockSeconds] = cell.map((value) => value ?? undefined);
  return [[stars, onTime, undefined, undefined, undefined, points, clock, clockSeconds, hints, routeShown, afterRoute]];
}

/**
 * @param {Numbers} numbers
 * @returns {any} Unchecked, and null if there is no attempt.
 */
function unpackAttempt([stars, , seconds, taken, fewest, points, clock, clockSeconds, , , afterRoute, plainStars]) {
  if (stars === undefined) return null;
  /** @type {Record<string, unknown>} */
  const attempt = { stars };
  if (seconds !== undefined) attempt.seconds = seconds;
  if (taken !== undefined) attempt.steps = { taken, fewest };
  if (clock !== undefined) attempt.score = { points: points ?? null, seconds: clockSeconds ?? null, clock: CLOCKS[clock] };
  if (afterRoute) attempt.afterRoute = true;
  if (plainStars) attempt.plainStars = plainStars;
  return attempt;
}

/**
 * @param {Numbers} numbers
 * @returns {BoardResult | null}
 */
function unpackBoard(numbers) {
  const [, isExact] = numbers;
  const attempt = unpackAttempt(numbers);
  return attempt && { ...attempt, isExact: Boolean(isExact) };
}

/**
 * @param {Cell} cell
 * @returns {{result: Result | null, help: Help | null}} For the caller to check.
 */
export function unpackCell(cell) {
  const [level, ...boards] = numbersIn(cell);
  const [, onTime, , , , , , , hints = 0, routeShown] = level;
  const result = unpackAttempt(level);
  if (result) result.onTime = Boolean(onTime);
  if (boards.length > 0) result.boards = boards.map(unpackBoard);
  return { result, help: hints || routeShown ? { hints, routeShown: Boolean(routeShown) } : null };
}
