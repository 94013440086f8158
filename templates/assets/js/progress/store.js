// The player's progress: a record for each day, and slots for what belongs to none.
import { addDays, clockAt, today } from "../calendar.js";
import { site } from "../site.js";
import { isDay } from "./format.js";
import { mergeDays } from "./merge.js";
import { mergeRecord, readRecord, setAside } from "./storage.js";
import { upgradeDay } from "./version-1.js";

export { onChangeElsewhere, onProblem } from "./storage.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {import("./format.js").Play} Play */

export const DAY_RECORD = "day ";
export const SLOT_RECORD = "slot ";

const GRACE_ENDS = "03:00";

/**
 * @param {any} day
 * @param {unknown} version One that this release can read.
 * @returns {Day | undefined} Nothing, if it is damaged.
 */
export function readDay(day, version) {
  if (isDay(day)) return version === 1 ? upgradeDay(day) : day;
}

/** @type {import("./storage.js").Kind<Partial<Day>>} */
const DAY = { read: (record) => readDay(record, record.version), merge: (older = {}, newer) => mergeDays(older, newer) };

/** @param {string} date */
export const loadDay = (date) => mergeDays(readRecord(DAY_RECORD + date, DAY) ?? {}, {});

/**
 * @param {string} date
 * @param {Partial<Day>} change
 * @returns {boolean} Whether the change will outlast the page.
 */
export const addToDay = (date, change) => mergeRecord(DAY_RECORD + date, DAY, change);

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
export const savePlay = (date, ruleset, play) => addToDay(date, { plays: { [ruleset]: play } });

/**
 * Makes way for a new play, where the engine refuses the saved one.
 * @param {string} date
 * @param {string} ruleset
 */
export function setPlayAside(date, ruleset) {
  const day = loadDay(date);
  setAside(`${DAY_RECORD}${date} ${ruleset}`, JSON.stringify(day.plays[ruleset]));
  delete day.plays[ruleset];
  mergeRecord(DAY_RECORD + date, { ...DAY, merge: () => day }, day);
}

/** @param {string} date */
export function noteOpened(date) {
  if (date === today() && !loadDay(date).opened) addToDay(date, { opened: true, timezone: site.timezone });
}

/**
 * Whether a win now counts for the streak. A day that was opened before its midnight lasts until three.
 * If the site's midnight has moved since that day or the one before was opened, the old one holds too.
 * @param {string} date
 */
export function isOnTime(date) {
  const days = [loadDay(date), loadDay(addDays(date, -1))];
  const end = `${addDays(date, 1)} ${days[0].opened ? GRACE_ENDS : "00"}`;
  return [site, ...days.filter((day) => day.opened)].some(({ timezone }) => clockAt(Date.now(), timezone) < end);
}

/**
 * @param {string} date
 * @param {string} ruleset
 * @param {number} stars None for a lost run or for giving up.
 * @param {import("../engine.js").RoundScore | null} [score]
 */
export const recordResult = (date, ruleset, stars, score) =>
  addToDay(date, { results: { [ruleset]: { stars, onTime: stars > 0 && isOnTime(date), ...(score && { score }) } } });

/** @param {string} date */
export const resultsOn = (date) => loadDay(date).results;

/**
 * @param {(older: any, newer: any) => unknown} [merge] Without one, as for a choice, the newer value stands.
 * @returns {import("./storage.js").Kind<{value: any}>}
 */
const slot = (merge = (_, newer) => newer) => ({
  read: (record) => ("value" in record ? record : undefined),
  merge: (older, newer) => ({ value: merge(older?.value, newer.value) }),
});

/**
 * @param {string} name
 * @returns {any} Null if the slot is empty.
 */
export const loadSlot = (name) => readRecord(SLOT_RECORD + name, slot())?.value ?? null;

/**
 * @template Value
 * @param {string} name
 * @param {Value} value
 * @param {(older: unknown, newer: Value) => Value} [merge]
 */
export const saveSlot = (name, value, merge) => mergeRecord(SLOT_RECORD + name, slot(merge), { value });
