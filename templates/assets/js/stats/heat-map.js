// A year at a glance: a row for each month, and a mark for each day that grows with its stars.
import { formatDate, today } from "../calendar.js";
import { monthDates, monthStart } from "../days.js";
import { fill, h, set } from "../dom.js";
import { MAX_STARS } from "../progress/format.js";
import { roundsOf, withRounds } from "../progress/rounds.js";
import { dayOutcome } from "../progress/summary.js";
import { site } from "../site.js";
import { t } from "../strings.js";
import { addDayReader } from "./day-reader.js";

/** @typedef {import("../progress/format.js").Day} Day */

const MONTHS = 12;
const HOTTEST = 4;

/** @type {ReturnType<typeof addDayReader> | undefined} */
let updateReader;

/**
 * @param {Element} map
 * @param {Map<string, Day>} saved
 */
export function drawHeatMap(map, saved) {
  // A young site shows its first year, with room to fill, rather than months that had no puzzles.
  const yearAgo = monthStart(today(), 1 - MONTHS);
  const from = yearAgo > site.start ? yearAgo : monthStart(site.start);
  const firsts = Array.from({ length: MONTHS }, (_, index) => monthStart(from, index));
  const open = firsts.flatMap(monthDates).filter((date) => site.start <= date && date <= today());
  const marks = new Map(open.map((date) => [date, mark(date, saved.get(date))]));
  const wins = open.filter((date) => dayOutcome(saved.get(date)).stars > 0);
  set(map, { "aria-label": t("progress.year.summary", { count: wins.length, month: formatDate(from, "month") }) });
  const rows = firsts.flatMap((first) => [
    h("span", {}, formatDate(first, "monthName")),
    ...monthDates(first).map((date) => marks.get(date) ?? h("i", { class: "closed" })),
  ]);
  fill(map, ...rows);
  updateReader ??= addDayReader(map);
  updateReader(marks);
}

/**
 * @param {string} date
 * @param {Day} [day]
 */
function mark(date, day) {
  const { state, stars } = dayOutcome(day);
  // A step for each board's worth of stars, so that one clean win a day already shows.
  const heat = Math.min(HOTTEST, Math.ceil(stars / MAX_STARS));
  const words = t("progress.year.day", { date: formatDate(date, "long"), stars: t("progress.stars", { count: stars }) });
  return h("i", { class: state, "data-heat": heat || null, title: withRounds(words, roundsOf(day)) });
}
