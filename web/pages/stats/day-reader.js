// Describes the selected day of the heat map in words. A mark is too small to tap, so a tap selects the nearest,
// and two buttons step from there.
import { addDays } from "../../lib/calendar.js";
import { monthDates, monthStart } from "../../lib/days.js";
import { h, setAttributes, setChildren } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";
import { stepButton } from "./step-button.js";

/**
 * @typedef {Map<string, HTMLElement>} Marks The marks of the days so far, by date, oldest first. Each mark's `title` is its description.
 */

/** @type {Record<string, (date: string) => string>} */
const ARROWS = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addMonths(date, -1),
  ArrowDown: (date) => addMonths(date, 1),
};

/**
 * Puts the reader under the map.
 * @param {Element} map
 * @returns {(marks: Marks) => void} To be called each time the map is drawn.
 */
export function addDayReader(map) {
  /** @type {Marks} */
  let marks = new Map();
  let picked = "";
  const words = h("p", { "aria-live": "polite" });
  const previous = stepButton("back", t("progress.year.previous"), () => pick(addDays(picked, -1)));
  const next = stepButton("forward", t("progress.year.next"), () => pick(addDays(picked, 1)));
  const reader = h("div", { class: "stepper day-reader", onkeydown: followArrow }, previous, words, next);
  setAttributes(map, { tabindex: 0, onkeydown: followArrow, onclick: (click) => pick(nearest(marks, click)) }).after(reader);

  /** @param {string} date A date outside the map selects the nearest end. */
  function pick(date) {
    const dates = [...marks.keys()];
    marks.get(picked)?.classList.remove("picked");
    picked = dates.find((open) => open >= date) ?? dates.at(-1) ?? "";
    const mark = marks.get(picked);
    mark?.classList.add("picked");
    if (words.textContent !== mark?.title) setChildren(words, mark?.title);
    setAttributes(previous, { "aria-disabled": picked === dates[0] });
    setAttributes(next, { "aria-disabled": picked === dates.at(-1) });
  }

  /** @param {KeyboardEvent} event */
  function followArrow(event) {
    const move = ARROWS[event.key];
    if (!move || !picked || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    pick(move(picked));
  }

  return (drawn) => {
    marks = drawn;
    reader.hidden = marks.size === 0;
    pick(picked || ([...marks.keys()].at(-1) ?? ""));
  };
}

/**
 * The same day of another month, or its last if it is shorter.
 * @param {string} date
 * @param {number} months
 */
function addMonths(date, months) {
  const dates = monthDates(monthStart(date, months));
  return dates[Math.min(new Date(date).getUTCDate(), dates.length) - 1];
}

/**
 * @param {Marks} marks
 * @param {MouseEvent} click
 */
function nearest(marks, { clientX, clientY }) {
  let best = { date: "", distance: Infinity };
  for (const [date, mark] of marks) {
    const { x, y, width, height } = mark.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    if (distance < best.distance) best = { date, distance };
  }
  return best.date;
}
