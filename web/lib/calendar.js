// The site's calendar. A date is text such as "2027-01-01", so dates compare as text and
// never carry a time zone. Arithmetic runs in UTC, where every day has 24 hours.
import { site } from "./site.js";

const DAY_MS = 86_400_000;

/** @satisfies {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  short: { weekday: "short", day: "numeric", month: "short" },
  long: { weekday: "long", day: "numeric", month: "long", year: "numeric" },
  month: { month: "long", year: "numeric" },
  monthName: { month: "short" },
  weekday: { weekday: "short" },
};

/** @param {number} time */
const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/**
 * The local date and time at a moment, such as "2027-01-01 23:59:00". Like dates, these compare as text.
 * @param {number} time
 * @param {string} [timeZone] If omitted, or unknown to the browser, the player's own zone is used.
 */
export function localTimeAt(time, timeZone) {
  const moment = new Date(time);
  try {
    // The Swedish locale has exactly this format.
    if (timeZone) return moment.toLocaleString("sv", { timeZone });
  } catch {
    // An unknown zone: fall back to the player's own.
  }
  return new Date(time - moment.getTimezoneOffset() * 60_000).toJSON().replace("T", " ");
}

export const today = () => localTimeAt(Date.now(), site.timezone).slice(0, 10);

/**
 * Days since 1970-01-01.
 * @param {string} date
 */
export const dayNumber = (date) => Date.parse(date) / DAY_MS;

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) => utcDate((dayNumber(date) + days) * DAY_MS);

/**
 * From 1 for Monday to 7 for Sunday.
 * @param {string} date
 */
export const weekdayOf = (date) => new Date(date).getUTCDay() || 7;

/**
 * Whether text is a real date, from 1970 on, in the form "2027-01-01".
 * @param {string} text
 */
export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0 && addDays(text, 0) === text;

/**
 * When a timed round runs out, in milliseconds since 1970.
 * @param {number} startedAt In milliseconds since 1970.
 * @param {number} limit In seconds.
 */
export const roundEndsAt = (startedAt, limit) => startedAt + limit * 1000;

/**
 * The site's start date is No. 1.
 * @param {string} date
 */
export const puzzleNumber = (date) => dayNumber(date) - dayNumber(site.start) + 1;

/** @type {Record<string, Intl.DateTimeFormat>} */
const formats = {};

/**
 * @param {string} date
 * @param {keyof typeof DATE_STYLES} style
 */
export function formatDate(date, style) {
  // The built pages put the day before the month, which plain "en" would not.
  const locale = site.language === "en" ? "en-GB" : site.language;
  formats[style] ??= new Intl.DateTimeFormat(locale, { ...DATE_STYLES[style], timeZone: "UTC" });
  return formats[style].format(new Date(date));
}

/**
 * Such as "0:24".
 * @param {number} seconds Whole.
 */
export const formatSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
