// Points and times in the archive: in brief on a day, and in full under its month.
import { formatDate, formatSeconds } from "../../lib/calendar.js";
import { h } from "../../lib/dom.js";
import { MAX_STARS } from "../../progress/format.js";
import { countedRounds, roundParts, roundsOf, totalPoints } from "../../progress/rounds.js";
import { t } from "../../lib/strings.js";

/** @typedef {import("../../progress/rounds.js").Round} Round */

/** The months whose lists are expanded, so that a redraw keeps them so. */
const opened = new Set();

/**
 * A day has room for one figure: its points, or else its best winning time.
 * @param {Round[]} rounds
 */
export function briefScore(rounds) {
  const count = totalPoints(rounds);
  const times = rounds.flatMap(({ stars, score }) => (stars > 0 ? (score.seconds ?? []) : []));
  const figure = count === null ? times.length > 0 && formatSeconds(Math.min(...times)) : t("progress.rounds.brief", { count });
  return figure && h("span", { class: "brief" }, figure);
}

/**
 * @param {string[]} dates A month's.
 * @param {Map<string, import("../../progress/format.js").Day>} saved
 */
export function scoreList(dates, saved) {
  const rounds = dates.flatMap((date) => roundsOf(saved.get(date)).map((round) => ({ ...round, date })));
  if (rounds.length === 0) return null;
  const count = totalPoints(countedRounds(rounds));
  const total = count !== null && h("b", {}, t("result.score.points", { count }));
  const [month] = dates;
  return h(
    "details",
    { class: "rounds", open: opened.has(month), ontoggle: ({ target }) => (target.open ? opened.add(month) : opened.delete(month)) },
    h("summary", {}, t("progress.rounds.title"), " ", total),
    h("ul", {}, ...rounds.map(row)),
  );
}

/** @param {Round & {date: string}} round */
function row(round) {
  const { date, level, stars } = round;
  return h(
    "li",
    {},
    h("b", { role: "img", "aria-label": formatDate(date, "long") }, String(new Date(date).getUTCDate())),
    h("span", {}, h("small", {}, level), " ", roundParts(round).join(" · ")),
    h("span", { role: "img", "aria-label": t("progress.stars", { count: stars }) }, "★".repeat(stars).padEnd(MAX_STARS, "☆")),
  );
}
