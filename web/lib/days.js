// Days other than today: yesterday, a day's URL, and the dates of a month.
import { addDays, today } from "./calendar.js";
import { site, siteUrl } from "./site.js";

export const yesterday = () => addDays(today(), -1);

/**
 * The URL at which a day is played. Only the built days have pages, and the home page takes any other.
 * @param {string} date
 * @param {string} [ruleset] The level to open.
 */
export function dayUrl(date, ruleset) {
  const page = site.start <= date && date <= (site.last ?? date) ? `${date}/` : `?day=${date}`;
  return siteUrl(ruleset ? `${page}#${encodeURIComponent(ruleset)}` : page);
}

/**
 * The first day of a date's month, or of a month so many before or after it.
 * @param {string} date
 */
export function monthStart(date, monthsLater = 0) {
  const day = new Date(date);
  day.setUTCMonth(day.getUTCMonth() + monthsLater, 1);
  return day.toISOString().slice(0, 10);
}

/**
 * Every date of the month that begins on `first`.
 * @param {string} first
 */
export function monthDates(first) {
  const next = monthStart(first, 1);
  return Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter((date) => date < next);
}
