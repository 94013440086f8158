// The results that have points or a time, for the archive and the statistics.
import { scoreParts } from "../lib/score-text.js";
import { publishedLevel } from "../lib/site.js";
import { t } from "../lib/strings.js";
import { attemptsOf, sum, totalsOf } from "./totals.js";

/** @import { RoundScore } from "../engine/types.js" */

/**
 * @typedef {object} Round A whole set is one round.
 * @property {string} name
 * @property {string} level The level's title.
 * @property {number} stars
 * @property {RoundScore} score
 * @property {number[]} boardPoints The points of each board.
 * @property {boolean} afterRoute Whether any board was scored after a route had been shown.
 */

/** @param {string} name A ruleset that the site no longer publishes has no title, and goes by its name. */
const levelTitle = (name) => publishedLevel(name)?.title ?? name;

/**
 * A set's score is the sum of its boards' scores, under the most lenient clock that was used. It has a time once every board has one.
 * @param {string} name
 * @param {import("./format.js").Result} result
 * @returns {Round | null} Null if the result has no score.
 */
function roundOf(name, result) {
  const attempts = attemptsOf(result);
  const scores = attempts.flatMap(({ score }) => score ?? []);
  if (scores.length === 0) return null;
  const boardPoints = scores.flatMap(({ points }) => points ?? []);
  const times = scores.flatMap(({ seconds }) => seconds ?? []);
  const score = {
    points: boardPoints.length > 0 ? sum(boardPoints) : null,
    seconds: times.length === (result.boards?.length ?? 1) ? sum(times) : null,
    clock: totalsOf(result).clock ?? null,
  };
  return { name, level: levelTitle(name), stars: result.stars, score, boardPoints, afterRoute: attempts.some(({ afterRoute }) => afterRoute) };
}

/** @param {import("./format.js").Day} [day] */
export const roundsOf = (day) => Object.entries(day?.results ?? {}).flatMap(([name, result]) => roundOf(name, result) ?? []);

/**
 * The rounds that count towards totals, averages and best times.
 * @param {Round[]} rounds
 */
export const countedRounds = (rounds) => rounds.filter((round) => !round.afterRoute);

/**
 * @param {Round} round
 * @returns {string[]} Its points and time, and whether a route had been shown.
 */
export const roundParts = ({ score, afterRoute }) => [...scoreParts(score), ...(afterRoute ? [t("progress.rounds.after_route")] : [])];

/**
 * @param {Round[]} rounds
 * @returns {number | null} Null if none of them was for points.
 */
export function totalPoints(rounds) {
  const points = rounds.flatMap(({ score }) => score.points ?? []);
  return points.length > 0 ? sum(points) : null;
}

/**
 * @param {string} description A day's description, to which the scores are added.
 * @param {Round[]} rounds That day's.
 */
export const describeWithRounds = (description, rounds) =>
  rounds.reduce((day, round) => t("progress.rounds.day", { day, level: round.level, score: roundParts(round).join(", ") }), description);
