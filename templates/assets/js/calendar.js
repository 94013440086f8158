// The player's calendar. A date is text such as "2027-01-01", so dates compare as text and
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

/** The date on the player's own clock. */
export function today() {
  const now = new Date();
  return utcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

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
 * Milliseconds until `date` begins on the player's clock, or until a time of that day.
 * @param {string} date
 */
export const msUntil = (date, time = "00:00") => Date.parse(`${date}T${time}`) - Date.now();

/**
 * Calls back with the new date each time the player's day turns.
 * @param {(date: string) => void} callback
 */
export function onNewDay(callback) {
  let known = today();
  const check = () => {
    if (known !== today()) callback((known = today()));
  };
  // One timer set for midnight would miss sleep, travel and a corrected clock.
  setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
  addEventListener("focus", check);
}
