// A year at a glance: a row for each month, and a mark for each day that grows with its stars.
import { formatDate, today } from "../calendar.js";
import { monthDates, monthStart } from "../days.js";
import { fill, h, set } from "../dom.js";
import { MAX_STARS } from "../progress/format.js";
import { dayOutcome } from "../progress/summary.js";
import { site } from "../site.js";
import { t } from "../strings.js";

/** @typedef {import("../progress/format.js").Day} Day */

const MONTHS = 12;
const HOTTEST = 4;

/**
 * @param {Element} map
 * @param {Map<string, Day>} saved
 */
export function drawHeatMap(map, saved) {
  // A young site shows its first year, with room to fill, rather than months that had no puzzles.
  const yearAgo = monthStart(today(), 1 - MONTHS);
  const from = yearAgo > site.start ? yearAgo : monthStart(site.start);
  const firsts = Array.from({ length: MONTHS }, (_, index) => monthStart(from, index));
  const wins = firsts.flatMap(monthDates).filter((date) => dayOutcome(saved.get(date)).stars > 0);
  set(map, { "aria-label": t("progress.year.summary", { count: wins.length, month: formatDate(from, "month") }) });
  const rows = firsts.flatMap((first) => [
    h("span", {}, formatDate(first, "monthName")),
    ...monthDates(first).map((date) => mark(date, saved.get(date))),
  ]);
  fill(map, ...rows);
}

/**
 * @param {string} date
 * @param {Day} [day]
 */
function mark(date, day) {
  if (date < site.start || date > today()) return h("i", { class: "closed" });
  const { state, stars } = dayOutcome(day);
  // A step for each board's worth of stars, so that one clean win a day already shows.
  const heat = Math.min(HOTTEST, Math.ceil(stars / MAX_STARS));
  const title = t("progress.year.day", { date: formatDate(date, "long"), stars: t("progress.stars", { count: stars }) });
  return h("i", { class: state, "data-heat": heat || null, title });
}
