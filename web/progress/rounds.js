// The results that have points or a time, for the archive and the statistics.
import { scoreParts } from "../lib/score-text.js";
import { site } from "../lib/site.js";
import { t } from "../lib/strings.js";

/** @typedef {{name: string, level: string, stars: number, score: import("../engine/types.js").RoundScore, afterRoute?: boolean}} Round */

/**
 * @param {import("./format.js").Day} [day]
 * @returns {Round[]}
 */
export const roundsOf = (day) =>
  Object.entries(day?.results ?? {}).flatMap(([name, { stars, score, afterRoute }]) => {
    const level = site.rulesets.find((ruleset) => ruleset.name === name)?.title ?? name;
    return score ? [{ name, level, stars, score, afterRoute }] : [];
  });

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
  return points.length > 0 ? points.reduce((sum, more) => sum + more) : null;
}

/**
 * @param {string} description A day's description, to which the scores are added.
 * @param {Round[]} rounds That day's.
 */
export const describeWithRounds = (description, rounds) =>
  rounds.reduce((day, round) => t("progress.rounds.day", { day, level: round.level, score: roundParts(round).join(", ") }), description);
