// The moments at which days begin and end, for telling the player how long is left.
import { localTimeAt } from "../lib/calendar.js";
import { site } from "../lib/site.js";
import { streakCutoff } from "./store.js";

/** Every time zone's offset from UTC is a whole number of quarter hours, and at most 15 hours. */
const QUARTER_HOUR_MS = 900_000;
const WIDEST_OFFSET_MS = 54_000_000;

/**
 * The first moment at which the local time in a zone is `clock` or later. This uses a binary search,
 * because a change to summer time may skip that exact time.
 * @param {string} clock A date, for its midnight, or a date and a quarter hour, such as "2027-01-01 03:00".
 * @param {string} [timeZone]
 * @returns {number} Milliseconds since 1970.
 */
export function timestampOf(clock, timeZone) {
  const [date, time = "00:00"] = clock.split(" ");
  const atGreenwich = Date.parse(`${date}T${time}Z`);
  let [early, late] = [atGreenwich - WIDEST_OFFSET_MS, atGreenwich + WIDEST_OFFSET_MS];
  while (late - early > QUARTER_HOUR_MS) {
    const middle = early + Math.floor((late - early) / QUARTER_HOUR_MS / 2) * QUARTER_HOUR_MS;
    if (localTimeAt(middle, timeZone) < clock) early = middle;
    else late = middle;
  }
  return late;
}

/**
 * The moment from which a win on that day is late, in milliseconds since 1970.
 * @param {string} date
 */
export function deadlineOf(date) {
  const { clock, zones } = streakCutoff(date);
  return Math.max(...zones.map((zone) => timestampOf(clock, zone)));
}

/**
 * Formats a moment in the player's time zone, not the site's: "7:00 PM", or "19:00" in French.
 * @param {number} moment
 */
export const formatTime = (moment) => new Date(moment).toLocaleTimeString(site.language, { hour: "numeric", minute: "2-digit" });
