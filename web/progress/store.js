// Reads and writes the player's progress: one record for each day, and named slots for everything else.
import { addDays, localTimeAt, today } from "../lib/calendar.js";
import { site } from "../lib/site.js";
import { isDay, setStars } from "./format.js";
import { mergeDays } from "./merge.js";
import { mergeRecord, readRecord } from "./storage.js";
import { upgradeDay } from "./version-1.js";

/** @import { Attempt, Day, Outcome, Play } from "./format.js" */

export const DAY_RECORD = "day ";
export const MONTH_RECORD = "month ";
export const SLOT_RECORD = "slot ";

/** The slot that stores this site's seed and start date, so that another site on the origin can tell if it has the same puzzles. */
export const SITE_SLOT = "site";

const GRACE_ENDS = "03:00";

/**
 * @param {any} day
 * @param {unknown} version A version that this release can read.
 * @returns {Day | undefined} Nothing, if it is damaged.
 */
export function readDay(day, version) {
  if (isDay(day)) return version === 1 ? upgradeDay(day) : day;
}

/** @type {import("./storage.js").Kind<Partial<Day>>} */
export const DAY = { read: (record) => readDay(record, record.version), merge: (older = {}, newer) => mergeDays(older, newer) };

/**
 * The days being played on this page, each with the parts of it that are in the database. See old-days.js.
 * @type {Map<string, Partial<Day>>}
 */
export const openDays = new Map();

/**
 * A recent day, or one that is open on this page. For the results of any day, see `savedDays`.
 * @param {string} date
 */
export const loadDay = (date) => mergeDays(readRecord(DAY_RECORD + date, DAY) ?? {}, openDays.get(date) ?? {});

/**
 * @param {string} date
 * @param {Partial<Day>} change
 * @returns {boolean} Whether the change was stored, rather than only kept in memory.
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

/** @param {string} date */
export function noteOpened(date) {
  if (date !== today() || loadDay(date).opened) return;
  addToDay(date, { opened: true, timezone: site.timezone });
  noteSite();
}

export const noteSite = () => saveSlot(SITE_SLOT, { seed: site.seed, start: site.start });

/**
 * The local time at which a day stops counting for the streak, and the time zones in which that time may be read.
 * A day that was opened before its midnight counts until 3 a.m. If the site's time zone has changed since that
 * day or the day before was opened, the old zone is included too.
 * @param {string} date
 */
export function streakCutoff(date) {
  const days = [loadDay(date), loadDay(addDays(date, -1))];
  return {
    clock: `${addDays(date, 1)} ${days[0].opened ? GRACE_ENDS : "00:00"}`,
    zones: [site, ...days.filter((day) => day.opened)].map(({ timezone }) => timezone),
  };
}

/**
 * Whether a win counts for the streak.
 * @param {string} date
 * @param {number} [moment] When it was won, in milliseconds since 1970.
 */
export function isOnTime(date, moment = Date.now()) {
  const { clock, zones } = streakCutoff(date);
  return zones.some((zone) => localTimeAt(moment, zone) < clock);
}

/**
 * What is stored of an outcome.
 * @param {Outcome} outcome
 * @param {Attempt | null} [earlier] A replay gets no time: a quick loss would otherwise lend its seconds to a later win.
 * @returns {Attempt}
 */
export const attemptOf = ({ stars, seconds, steps, score, afterRoute }, earlier) => ({
  stars,
  ...(!earlier && seconds !== undefined && { seconds }),
  ...(steps && { steps }),
  ...(score && { score }),
  ...(score && afterRoute && { afterRoute }),
});

/**
 * @param {string} date
 * @param {string} ruleset
 * @param {Outcome} outcome
 */
export function recordResult(date, ruleset, outcome) {
  const onTime = outcome.stars > 0 && isOnTime(date, outcome.endedAt);
  return addToDay(date, { results: { [ruleset]: { ...attemptOf(outcome, resultsOn(date)[ruleset]), onTime } } });
}

/**
 * Records how one board of a set ended. Only an exact board wins the day.
 * @param {string} date
 * @param {string} ruleset
 * @param {{index: number, count: number}} place
 * @param {Outcome} outcome
 */
export function recordBoardResult(date, ruleset, { index, count }, outcome) {
  const isExact = Boolean(outcome.isExact);
  const board = { ...attemptOf(outcome, resultsOn(date)[ruleset]?.boards?.[index]), isExact };
  const boards = Array(count).fill(null).with(index, board);
  return addToDay(date, { results: { [ruleset]: { stars: setStars(boards), onTime: isExact && isOnTime(date, outcome.endedAt), boards } } });
}

/** @param {string} date */
export const resultsOn = (date) => loadDay(date).results;

/**
 * @param {(older: any, newer: any) => unknown} [merge] By default the newer value wins, which suits a setting.
 * @returns {import("./storage.js").Kind<{value: any}>}
 */
const slotKind = (merge = (_, newer) => newer) => ({
  read: (record) => ("value" in record ? record : undefined),
  merge: (older, newer) => ({ value: merge(older?.value, newer.value) }),
});

/**
 * @param {string} name
 * @returns {any} Null if the slot is empty.
 */
export const loadSlot = (name) => readRecord(SLOT_RECORD + name, slotKind())?.value ?? null;

/**
 * @template Value
 * @param {string} name
 * @param {Value} value
 * @param {(older: unknown, newer: Value) => Value} [merge]
 */
export const saveSlot = (name, value, merge) => mergeRecord(SLOT_RECORD + name, slotKind(merge), { value });
