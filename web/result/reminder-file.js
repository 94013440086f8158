// A daily reminder as an iCalendar file (RFC 5545).
import { addDays, localTimeAt } from "../lib/calendar.js";

const MAX_LINE_OCTETS = 75;
const QUARTER_HOUR_MS = 15 * 60_000;

/**
 * A value of type TEXT, which may hold no control characters (section 3.3.11).
 * @param {string} text
 */
const escapeText = (text) => text.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n").replace(/\p{Cc}/gu, " ");

/**
 * Breaks a long line between characters, and starts each later part with a space (section 3.1).
 * @param {string} line
 */
function fold(line) {
  const encoder = new TextEncoder();
  const parts = [];
  let part = "";
  for (const character of line) {
    if (encoder.encode(part + character).length > MAX_LINE_OCTETS) {
      parts.push(part);
      part = " ";
    }
    part += character;
  }
  return [...parts, part].join("\r\n");
}

/**
 * Such as "20270321T081500".
 * @param {string} date
 * @param {string} time Such as "08:15:00".
 */
const dateTime = (date, time) => `${date}T${time}`.replace(/[-:]/g, "");

/**
 * An event that repeats every day from tomorrow, at the quarter of an hour in which `now` falls. Its time has no zone,
 * so that it stays at the same hour when the clocks change or the player travels.
 * @param {object} reminder
 * @param {string} reminder.summary
 * @param {string} reminder.url The page to open.
 * @param {string} reminder.id The same for every reminder of a site, so that a calendar can tell a second copy from a new event.
 * @param {number} reminder.now In milliseconds since 1970.
 */
export function reminderFile({ summary, url, id, now }) {
  const local = localTimeAt(now - (now % QUARTER_HOUR_MS));
  const utc = new Date(now).toISOString();
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Sumsmith//Daily reminder//EN",
    "BEGIN:VEVENT",
    `UID:${escapeText(id)}`,
    `DTSTAMP:${dateTime(utc.slice(0, 10), utc.slice(11, 19))}Z`,
    `DTSTART:${dateTime(addDays(local.slice(0, 10), 1), local.slice(11, 19))}`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    `SUMMARY:${escapeText(summary)}`,
    // Some calendars do not show URL, so the description has the address too.
    `DESCRIPTION:${escapeText(url)}`,
    `URL:${url}`,
    "TRANSP:TRANSPARENT",
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${escapeText(summary)}`,
    "TRIGGER:PT0S",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join("");
}
