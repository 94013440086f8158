// The days on which a level runs before and after a date. The first board needs only schedule.js, so these are kept apart.
import { addDays } from "./calendar.js";
import { runsOn } from "./schedule.js";
import { site } from "./site.js";

/** @import { NamedRuleset } from "./site.js" */

/**
 * Searches a week, since a level that runs at all runs within a week of its first day and of its last.
 * @param {NamedRuleset} level
 * @param {string} start
 * @param {1 | -1} direction
 */
const searchWeek = (level, start, direction) =>
  Array.from({ length: 7 }, (_, days) => addDays(start, days * direction)).find((date) => date >= site.start && runsOn(level, date));

/**
 * The first day after `date` on which a level runs, if there is one.
 * @param {NamedRuleset} level
 * @param {string} date
 */
export function nextDateOf(level, date) {
  const [latest] = [addDays(date, 1), site.start, level.from ?? date].sort().reverse();
  return searchWeek(level, latest, 1);
}

/**
 * The last day on which a level ran, up to and including `date`, if there is one.
 * @param {NamedRuleset} level
 * @param {string} date
 */
export const latestDateOf = (level, date) => searchWeek(level, level.until && level.until < date ? level.until : date, -1);
