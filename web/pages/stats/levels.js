// How often each ruleset ended with three stars, two, one and none.
import { today } from "../../lib/calendar.js";
import { h, setChildren } from "../../lib/dom.js";
import { publishedLevel, site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { isFinished } from "../../progress/format.js";

/** @import { Day, Result } from "../../progress/format.js" */

const COLUMNS = [3, 2, 1, 0];

/**
 * Whether a level has begun and has not ended. Before the site opens, that is judged on its first day.
 * @param {string} name
 */
function isCurrent(name) {
  const date = today() < site.start ? site.start : today();
  const { from = date, until = date } = publishedLevel(name) ?? {};
  return from <= date && date <= until;
}

/**
 * Each current or played level's name with its results. A ruleset that the site no longer publishes comes last.
 * @param {Map<string, Day>} saved
 */
export function resultsByLevel(saved) {
  /** @type {Map<string, Result[]>} */
  const levels = new Map(site.rulesets.map(({ name }) => [name, []]));
  for (const [name, result] of [...saved.values()].flatMap((day) => Object.entries(day.results))) {
    if (!levels.has(name)) levels.set(name, []);
    levels.get(name)?.push(result);
  }
  return [...levels].filter(([name, results]) => results.length > 0 || isCurrent(name));
}

/**
 * @param {Element} tableBody
 * @param {Map<string, Day>} saved
 */
export function drawLevels(tableBody, saved) {
  const rows = resultsByLevel(saved).map(([name, results]) => {
    // An unfinished set without a win is not lost yet.
    const decided = results.filter((result) => result.stars > 0 || isFinished(result));
    const counts = COLUMNS.map((column) => decided.filter(({ stars }) => stars === column).length);
    return h("tr", {}, levelHeading(name), ...counts.map((count) => bar(count, decided.length)));
  });
  setChildren(tableBody, ...rows);
}

/** @param {string} name */
export function levelHeading(name) {
  const ruleset = publishedLevel(name);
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
