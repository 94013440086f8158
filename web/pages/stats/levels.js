// How often each ruleset ended with three stars, two, one and none.
import { h, setChildren } from "../../lib/dom.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";

const COLUMNS = [3, 2, 1, 0];

/**
 * @param {Element} tableBody
 * @param {Map<string, import("../../progress/format.js").Day>} saved
 */
export function drawLevels(tableBody, saved) {
  const results = [...saved.values()].flatMap((day) => Object.entries(day.results));
  // A ruleset that the site no longer publishes keeps its row.
  const names = new Set([...site.rulesets.map(({ name }) => name), ...results.map(([name]) => name)]);
  const rows = [...names].map((name) => {
    const stars = results.filter(([played]) => played === name).map(([, result]) => result.stars);
    const counts = COLUMNS.map((column) => stars.filter((earned) => earned === column).length);
    return h("tr", {}, heading(name), ...counts.map((count) => bar(count, stars.length)));
  });
  setChildren(tableBody, ...rows);
}

/** @param {string} name */
function heading(name) {
  const ruleset = site.rulesets.find((published) => published.name === name);
  const game = ruleset && h("small", {}, t(`rules.game.${ruleset.game}`));
  return h("th", { scope: "row" }, game, " ", ruleset?.title ?? name);
}

/**
 * @param {number} count
 * @param {number} total
 */
function bar(count, total) {
  const cell = h("td", { class: count === 0 && "muted" }, String(count));
  cell.style.setProperty("--share", `${(100 * count) / (total || 1)}%`);
  return cell;
}
