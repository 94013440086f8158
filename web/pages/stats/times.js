// The best and the median time of each level.
import { formatSeconds } from "../../lib/calendar.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";
import { totalsOf } from "../../progress/totals.js";
import { levelHeading, resultsByLevel } from "./levels.js";

/**
 * Only three-star results count, since help, a skip or an inexact answer makes a time shorter.
 * @param {import("../../progress/format.js").Result[]} results
 * @returns {string[] | null} Null if no result has a time.
 */
function bestAndMedian(results) {
  const timed = results.map(totalsOf).filter(({ seconds }) => seconds !== undefined);
  if (timed.length === 0) return null;
  const times = timed.flatMap(({ stars, maxStars, seconds = 0 }) => (stars === maxStars ? seconds : [])).sort((a, b) => a - b);
  if (times.length === 0) return ["–", "–"];
  const middle = (times.length - 1) / 2;
  const median = (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2;
  return [times[0], Math.round(median)].map(formatSeconds);
}

/**
 * @param {Map<string, import("../../progress/format.js").Day>} saved
 * @returns {HTMLElement | null} Null if no level has a time.
 */
export function timesSection(saved) {
  const rows = resultsByLevel(saved).flatMap(([name, results]) => {
    const figures = bestAndMedian(results);
    return figures ? h("tr", {}, levelHeading(name), ...figures.map((figure) => h("td", {}, figure))) : [];
  });
  if (rows.length === 0) return null;
  const columns = [t("progress.levels.level"), t("progress.times.best"), t("progress.times.typical")].map((text) => h("th", { scope: "col" }, text));
  const table = h("table", { class: "levels times", "aria-label": t("progress.times.title") }, h("thead", {}, h("tr", {}, ...columns)), h("tbody", {}, ...rows));
  return h("section", {}, table, h("p", { class: "muted" }, t("progress.times.note")));
}
