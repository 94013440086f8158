// Points and times, for each level that has been played for them.
import { h, setChildren } from "../../lib/dom.js";
import { MAX_STARS } from "../../progress/format.js";
import { countedRounds, roundsOf, totalPoints } from "../../progress/rounds.js";
import { formatSeconds } from "../../lib/calendar.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";

/** @typedef {import("../../progress/rounds.js").Round} Round */

const card = h("section", { class: "card scores" });

/**
 * @param {Element | null} previous The card goes after this, if there is anything to show.
 * @param {Map<string, import("../../progress/format.js").Day>} saved
 */
export function drawScores(previous, saved) {
  const rounds = [...saved.values()].flatMap(roundsOf);
  if (rounds.length === 0) return card.remove();
  const names = new Set([...site.rulesets, ...rounds].map(({ name }) => name));
  const levels = [...names].map((name) => rounds.filter((round) => round.name === name)).filter((played) => played.length > 0);
  previous?.after(setChildren(card, h("h2", {}, t("progress.rounds.title")), ...levels.map(level)));
}

/** @param {Round[]} played All of one level. */
function level(played) {
  const rounds = countedRounds(played);
  const leftOut = played.length - rounds.length;
  const points = rounds.flatMap(({ score }) => score.points ?? []);
  const isTimed = rounds.some(({ score }) => score.clock);
  const figures = Object.entries({ ...(points.length > 0 && pointFigures(totalPoints(rounds) ?? 0, points.length)), ...(isTimed && timeFigures(rounds)) });
  return h(
    "section",
    {},
    h("h3", {}, played[0].level, " ", h("small", {}, t("progress.rounds.count", { count: rounds.length }))),
    figures.length > 0 && h("dl", { class: "figures" }, ...figures.map(([key, figure]) => h("div", {}, h("dt", {}, t(`progress.rounds.${key}`)), h("dd", {}, figure)))),
    points.length > 0 && pointsDistribution(points),
    isTimed && h("p", { class: "muted" }, clockNotes(rounds)),
    leftOut > 0 && h("p", { class: "muted" }, t("progress.rounds.left_out", { count: leftOut })),
  );
}

/**
 * @param {number} total
 * @param {number} count
 */
const pointFigures = (total, count) => ({
  total: total.toLocaleString(site.language),
  average: (total / count).toLocaleString(site.language, { maximumFractionDigits: 1 }),
});

/**
 * The best and the median time. Only three-star results count, since help or an inexact answer makes a time shorter.
 * @param {Round[]} rounds
 */
function timeFigures(rounds) {
  const times = rounds.flatMap(({ stars, score }) => (stars === MAX_STARS ? (score.seconds ?? []) : [])).sort((a, b) => a - b);
  if (times.length === 0) return { best_time: "–", typical_time: "–" };
  const middle = (times.length - 1) / 2;
  const median = (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2;
  return { best_time: formatSeconds(times[0]), typical_time: formatSeconds(Math.round(median)) };
}

/**
 * How often each number of points was scored.
 * @param {number[]} points
 */
function pointsDistribution(points) {
  const rows = [...new Set(points)].sort((a, b) => b - a).map((scored) => {
    const count = points.filter((other) => other === scored).length;
    const row = h("div", { class: scored === 0 && "pointless" }, h("dt", {}, t("result.score.points", { count: scored })), h("dd", {}, String(count)));
    row.style.setProperty("--share", `${(100 * count) / points.length}%`);
    return row;
  });
  return h("dl", { class: "spread" }, ...rows);
}

/** @param {Round[]} rounds */
function clockNotes(rounds) {
  const changes = ["doubled", "off"].flatMap((clock) => {
    const count = rounds.filter(({ score }) => score.clock === clock).length;
    return count > 0 ? t(`progress.rounds.${clock}`, { count }) : [];
  });
  return [t("progress.rounds.times"), ...changes].join(" ");
}
