// The player's progress. Each change rereads its day first, so that tabs never undo each other.
import { addDays, msUntil, today } from "../calendar.js";
import { bestResult, isBegun, isDay } from "./format.js";
import { readRecord, setAside, writeRecord } from "./storage.js";

export { onChangeElsewhere, onProblem } from "./storage.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {import("./format.js").Play} Play */
/** @typedef {import("./format.js").Result} Result */

export const DAY_RECORD = "day ";
export const SLOT_RECORD = "slot ";

/** A player who had the page open before midnight may think this long after it before a first move. */
const THINKING_MS = 900_000;
const openedOn = today();

/**
 * @param {string} date
 * @returns {Day}
 */
export function loadDay(date) {
  const day = readRecord(DAY_RECORD + date, isDay);
  // Without a prototype, a ruleset may be called anything, "constructor" included.
  return {
    plays: { __proto__: null, ...day?.plays },
    results: { __proto__: null, ...day?.results },
  };
}

/**
 * @param {string} date
 * @param {(day: Day) => void} change
 * @returns {boolean} Whether the change will outlast the page.
 */
export function changeDay(date, change) {
  const day = loadDay(date);
  change(day);
  return writeRecord(DAY_RECORD + date, isDay, day);
}

/**
 * @param {string} date
 * @param {string} ruleset
 * @returns {Play | null}
 */
export const loadPlay = (date, ruleset) => loadDay(date).plays[ruleset] ?? null;

/**
 * @param {string} date
 * @param {string} ruleset
 * @param {Play} play
 */
export function savePlay(date, ruleset, play) {
  changeDay(date, ({ plays }) => {
    const inTime = openedOn <= date && msUntil(addDays(date, 1)) > -THINKING_MS;
    const begunOnTime = plays[ruleset]?.begunOnTime || (isBegun(play) && inTime);
    plays[ruleset] = { ...play, begunOnTime };
  });
}

/**
 * Makes way for a new play, where the engine refuses the saved one.
 * @param {string} date
 * @param {string} ruleset
 */
export function setPlayAside(date, ruleset) {
  changeDay(date, ({ plays }) => {
    setAside(`${DAY_RECORD}${date} ${ruleset}`, JSON.stringify(plays[ruleset]));
    delete plays[ruleset];
  });
}

/**
 * Keeps the best result. A win is on time on the day itself, and on the next if it ends a first
 * attempt that was begun before midnight.
 * @param {string} date
 * @param {string} ruleset
 * @param {number} stars None for a lost run or for giving up.
 */
export function recordResult(date, ruleset, stars) {
  changeDay(date, ({ plays, results }) => {
    const overran = plays[ruleset]?.begunOnTime && !results[ruleset];
    const onTime = stars > 0 && today() <= addDays(date, overran ? 1 : 0);
    results[ruleset] = bestResult({ stars, onTime }, results[ruleset]);
  });
}

/** @param {string} date */
export const resultsOn = (date) => loadDay(date).results;

/** @param {object} record */
const isSlot = (record) => "value" in record;

/**
 * A slot holds something that belongs to no day, such as a practice run.
 * @param {string} name
 * @returns {any} Null if the slot is empty.
 */
export const loadSlot = (name) => readRecord(SLOT_RECORD + name, isSlot)?.value ?? null;

/**
 * @param {string} name
 * @param {unknown} value
 */
export function saveSlot(name, value) {
  writeRecord(SLOT_RECORD + name, isSlot, { value: value ?? null });
}
