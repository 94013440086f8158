// The card of times and points, which appears once there are any.
import { h, setChildren } from "../../lib/dom.js";
import { countedRounds, roundsOf } from "../../progress/rounds.js";
import { sum } from "../../progress/totals.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { timesSection } from "./times.js";

/** @typedef {import("../../progress/rounds.js").Round} Round */

const card = h("section", { class: "card scores" });

/**
 * @param {Element | null} previous The card goes after this, if there is anything to show.
 * @param {Map<string, import("../../progress/format.js").Day>} saved
 */
export function drawScores(previous, saved) {
  const rounds = [...saved.values()].flatMap(roundsOf);
  const names = new Set([...site.rulesets, ...rounds].map(({ name }) => name));
  const levels = [...names].flatMap((name) => levelSection(rounds.filter((round) => round.name === name)) ?? []);
  const times = timesSection(saved);
  if (!times && levels.length === 0) return card.remove();
  const title = t(levels.length > 0 ? "progress.rounds.title" : "progress.times.title");
  previous?.after(setChildren(card, h("h2", {}, title), times, ...levels));
}

/**
 * @param {Round[]} played All of one level.
 * @returns {HTMLElement | null} Null if there are no points and nothing to note.
 */
function levelSection(played) {
  const rounds = countedRounds(played);
  const leftOut = played.length - rounds.length;
  const points = rounds.flatMap(({ score }) => score.points ?? []);
  const notes = [...clockNotes(rounds), ...(leftOut > 0 ? [t("progress.rounds.left_out", { count: leftOut })] : [])];
  if (points.length === 0 && notes.length === 0) return null;
  return h(
    "section",
    {},
    h("h3", {}, played[0].level, " ", h("small", {}, t("progress.rounds.count", { count: rounds.length }))),
    points.length > 0 && pointFigures(points),
    points.length > 0 && pointsDistribution(rounds.flatMap(({ boardPoints }) => boardPoints)),
    notes.length > 0 && h("p", { class: "muted" }, notes.join(" ")),
  );
}

/** @param {number[]} points Of each round. */
function pointFigures(points) {
  const figures = Object.entries({ total: sum(points), average: sum(points) / points.length }).map(([key, figure]) =>
    h("div", {}, h("dt", {}, t(`progress.rounds.${key}`)), h("dd", {}, figure.toLocaleString(site.language, { maximumFractionDigits: 1 }))),
  );
  return h("dl", { class: "figures" }, ...figures);
}

/**
 * How often each number of points was scored on a board.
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
const clockNotes = (rounds) =>
  ["doubled", "off"].flatMap((clock) => {
    const count = rounds.filter(({ score }) => score.clock === clock).length;
    return count > 0 ? t(`progress.rounds.${clock}`, { count }) : [];
  });
