// Which levels run on which dates, by the publisher's `[schedule]`. A day that was built has its own list of levels,
// which wins: the schedule may have been edited since that day began.
import { weekdayOf } from "./calendar.js";
import { site } from "./site.js";

/** @import { NamedRuleset } from "./site.js" */

/**
 * @param {NamedRuleset} level
 * @param {string} date
 */
export const runsOn = ({ weekdays, from, until }, date) => (from ?? date) <= date && date <= (until ?? date) && (weekdays?.includes(weekdayOf(date)) ?? true);

/**
 * In the publisher's order.
 * @param {string} date
 */
export const scheduledLevels = (date) => site.rulesets.filter((level) => runsOn(level, date));
