// Adds up a result, so that a set and a single board can be shown alike.
import { CLOCKS, isFinished, MAX_STARS } from "./format.js";

/** @import { Attempt, Result } from "./format.js" */

/**
 * @typedef {object} Totals
 * @property {number} stars For a set, the sum over its boards.
 * @property {number} maxStars
 * @property {number} [seconds] A timed round's time is that of its clock. A set has none unless every board has one, since a part would flatter.
 * @property {Attempt["steps"]} [steps] A set has none unless every board was solved exactly, for the same reason.
 * @property {import("../engine/types.js").RoundScore["clock"]} [clock] The most lenient setting that any board was played under.
 * @property {boolean} isFinished
 */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * A result's attempts: one for each board of a set that has ended, or else the result itself.
 * @param {Result} result
 * @returns {Attempt[]}
 */
export const attemptsOf = (result) => result.boards?.filter((board) => board !== null) ?? [result];

/**
 * @param {Result} result
 * @returns {Totals}
 */
export function totalsOf(result) {
  const attempts = attemptsOf(result);
  const count = result.boards?.length ?? 1;
  const times = attempts.flatMap(({ score, seconds }) => score?.seconds ?? seconds ?? []);
  const steps = attempts.flatMap((attempt) => attempt.steps ?? []);
  const clocks = attempts.flatMap(({ score }) => score?.clock ?? []);
  const [clock] = clocks.sort((a, b) => CLOCKS.indexOf(a) - CLOCKS.indexOf(b));
  return {
    stars: sum(attempts.map(({ stars }) => stars)),
    maxStars: count * MAX_STARS,
    ...(times.length === count && { seconds: sum(times) }),
    ...(steps.length === count && { steps: { taken: sum(steps.map(({ taken }) => taken)), fewest: sum(steps.map(({ fewest }) => fewest)) } }),
    ...(clock && { clock }),
    isFinished: isFinished(result),
  };
}
