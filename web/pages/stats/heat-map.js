// A year at a glance: a row for each month, and a mark for each day that grows with its stars.
import { formatDate, today } from "../../lib/calendar.js";
import { monthDates, monthStart } from "../../lib/days.js";
import { byId, h, setAttributes, setChildren } from "../../lib/dom.js";
import { MAX_STARS } from "../../progress/format.js";
import { describeWithRounds, roundsOf } from "../../progress/rounds.js";
import { dayOutcome } from "../../progress/history.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { addDayReader } from "./day-reader.js";
import { stepButton } from "./step-button.js";

/** @typedef {import("../../progress/format.js").Day} Day */

/**
 * @typedef {object} History
 * @property {Map<string, Day>} saved By date.
 * @property {Set<string>} rested The dates that a rest day covered.
 */

const MONTHS = 12;
const HOTTEST = 4;

/**
 * The first month of each year that the map can show, the latest year first. The earliest is the site's own first year,
 * so that a new site shows empty months to come, rather than months from before it had puzzles.
 */
function yearStarts() {
  const earliest = monthStart(site.start);
  const starts = [];
  for (let from = monthStart(today(), 1 - MONTHS); from > earliest; from = monthStart(from, -MONTHS)) starts.push(from);
  return [...starts, earliest];
}

/**
 * Puts the buttons for other years above the map, and the reader of days below.
 * @param {Element} map
 * @returns {(history: History) => void} Draws the year that the player has chosen.
 */
export function addHeatMap(map) {
  /** @type {History} */
  let history;
  let yearsBack = 0;
  const months = h("p", { "aria-live": "polite" });
  const earlier = stepButton("back", t("progress.year.earlier"), () => show(yearsBack + 1));
  const later = stepButton("forward", t("progress.year.later"), () => show(yearsBack - 1));
  const picker = h("div", { class: "stepper year-picker" }, earlier, months, later);
  map.before(picker);
  const updateReader = addDayReader(map);

  /** @param {number} wanted Years before this one. A number out of range shows the nearest end. */
  function show(wanted) {
    const starts = yearStarts();
    yearsBack = Math.max(0, Math.min(wanted, starts.length - 1));
    const from = starts[yearsBack];
    const words = t("progress.year.months", { from: formatDate(from, "month"), to: formatDate(monthStart(from, MONTHS - 1), "month") });
    if (months.textContent !== words) setChildren(months, words);
    picker.hidden = starts.length === 1;
    setAttributes(earlier, { "aria-disabled": yearsBack === starts.length - 1 });
    setAttributes(later, { "aria-disabled": yearsBack === 0 });
    updateReader(drawYear(map, from, history));
  }

  return (latest) => {
    history = latest;
    show(yearsBack);
  };
}

/**
 * @param {Element} map
 * @param {string} from The first day of the first month.
 * @param {History} history
 * @returns The marks, by date.
 */
function drawYear(map, from, { saved, rested }) {
  const firsts = Array.from({ length: MONTHS }, (_, index) => monthStart(from, index));
  const last = today();
  const open = firsts.flatMap(monthDates).filter((date) => site.start <= date && date <= last);
  byId("rest-key").hidden = !open.some((date) => rested.has(date));
  const marks = new Map(open.map((date) => [date, mark(date, saved.get(date), rested.has(date))]));
  const wins = open.filter((date) => dayOutcome(saved.get(date)).stars > 0);
  setAttributes(map, { "aria-label": t("progress.year.summary", { count: wins.length, month: formatDate(from, "month") }) });
  const rows = firsts.flatMap((first) => [
    h("span", {}, formatDate(first, "monthName")),
    ...monthDates(first).map((date) => marks.get(date) ?? h("i", { class: "closed" })),
  ]);
  setChildren(map, ...rows);
  return marks;
}

/**
 * @param {string} date
 * @param {Day | undefined} day
 * @param {boolean} isRestDay Whether a rest day kept the streak going.
 */
function mark(date, day, isRestDay) {
  const { state, stars } = dayOutcome(day);
  // One level of heat for every three stars, so that a single perfect win a day is already visible.
  const heat = Math.min(HOTTEST, Math.ceil(stars / MAX_STARS));
  const words = t(`progress.year.days.${state}`, { date: formatDate(date, "long"), stars: t("progress.stars", { count: stars }) });
  const title = describeWithRounds(isRestDay ? t("progress.rest.day", { day: words }) : words, roundsOf(day));
  return h("i", { class: isRestDay ? `${state} rested` : state, "data-heat": heat || null, title });
}
