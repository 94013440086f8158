// Summaries of old days: their results and help, without moves. Each month is one small record in localStorage, so
// streaks, the archive and the statistics can read years of history without waiting for the database.
import { isDate } from "../lib/calendar.js";
import { isBegun, isDay, isSame, NO_HELP } from "./format.js";
import { mergeByKey, mergeHelp } from "./play-updates.js";
import { mergeDays } from "./merge.js";
import { isUnstored, mergeRecord, readRecord, readStored } from "./storage.js";
import { MONTH_RECORD } from "./store.js";
import { packCell, unpackCell } from "./summary-cells.js";

/** @typedef {import("./format.js").Day} Day */

/** @typedef {Day & {begun?: boolean}} DaySummary A day that may lack its plays. `begun` is true if any of them had a move. */

/**
 * @typedef {object} MonthSummary
 * @property {Record<string, DaySummary>} days By date.
 * @property {boolean} inDatabase Whether the month's plays are in the database. If not, they never reached this device.
 */

/**
 * @typedef {object} Packed
 * @property {string[]} levels The keys of the days' `results` and `help`.
 * @property {Record<string, [begun: number, ...cells: import("./summary-cells.js").Cell[]]>} days Each day has one cell for each of `levels`.
 * @property {boolean} inDatabase
 */

/**
 * Whether a result counts for the streak.
 * @param {import("./format.js").Result | null} result
 */
export const isWonOnTime = (result) => Boolean(result?.onTime && result.stars > 0);

/**
 * @param {Day} day
 * @returns {Day} The day without its plays. The help taken in them moves to the day's `help`.
 */
export function withoutMoves({ plays, results, help }) {
  const taken = Object.entries(plays).flatMap(([name, play]) => (isSame(mergeHelp(play.help), NO_HELP) ? [] : [[name, play.help]]));
  return { plays: {}, results, help: mergeByKey(help, Object.fromEntries(taken), mergeHelp) };
}

/**
 * @param {Partial<DaySummary>} a
 * @param {Partial<DaySummary>} b
 * @returns {DaySummary}
 */
export const mergeSummaries = (a, b) => ({ ...mergeDays(a, b), begun: a.begun || b.begun });

/**
 * @param {MonthSummary} month
 * @returns {Packed}
 */
function packMonth({ days, inDatabase }) {
  const levels = [...new Set(Object.values(days).flatMap(({ results, help }) => Object.keys({ ...results, ...help })))];
  const rows = Object.entries(days).map(([date, day]) => {
    const { results, help } = mergeDays(day, {});
    return [date, [Number(day.begun ?? 0), ...levels.map((name) => packCell(results[name], help[name]))]];
  });
  return { levels, days: Object.fromEntries(rows), inDatabase };
}

/**
 * @param {string[]} levels
 * @param {Packed["days"][string]} row
 * @returns {DaySummary}
 */
function unpackDay(levels, [begun, ...cells]) {
  const [results, help] = [Object.create(null), Object.create(null)];
  cells.forEach((packed, index) => {
    const cell = unpackCell(packed);
    if (cell.result) results[levels[index]] = cell.result;
    if (cell.help) help[levels[index]] = cell.help;
  });
  return { plays: {}, results, help, begun: Boolean(begun) };
}

/**
 * @param {Packed} record
 * @returns {MonthSummary | undefined} Nothing, if the record is damaged.
 */
export function unpackMonth({ levels, days, inDatabase }) {
  try {
    const rows = Object.entries(days).map(([date, row]) => /** @type {const} */ ([date, unpackDay(levels, row)]));
    return rows.every(([date, day]) => Date.parse(date) >= 0 && isDay(day)) ? { days: Object.fromEntries(rows), inDatabase } : undefined;
  } catch {
    return undefined;
  }
}

/** @type {import("./storage.js").Kind<MonthSummary>} */
const MONTH = {
  read: unpackMonth,
  write: packMonth,
  merge: (older, newer) => ({ days: mergeByKey(older?.days, newer.days, mergeSummaries), inDatabase: older?.inDatabase || newer.inDatabase }),
};

/**
 * @param {string} month Such as "2027-03".
 * @returns {MonthSummary}
 */
export const loadMonthSummary = (month) => readRecord(MONTH_RECORD + month, MONTH) ?? { days: {}, inDatabase: false };

/**
 * @param {Packed} record
 * @returns {string[] | undefined} Nothing, if the record is damaged.
 */
function unpackWonDates({ days }) {
  try {
    return Object.keys(days).filter((date) => isDate(date) && days[date].some((cell) => typeof cell !== "number" && isWonOnTime(unpackCell(cell).result)));
  } catch {
    return undefined;
  }
}

/**
 * The month's dates that were won on time. Every visit shows the streak, so only as much is unpacked as the streak needs.
 * @param {string} month
 */
export function wonDatesIn(month) {
  const name = MONTH_RECORD + month;
  return (isUnstored(name) ? unpackWonDates(packMonth(loadMonthSummary(month))) : readStored(name, { read: unpackWonDates })) ?? [];
}

/**
 * @param {Record<string, Day>} days By date.
 * @returns {Record<string, DaySummary>}
 */
export const summariseDays = (days) =>
  Object.fromEntries(Object.entries(days).map(([date, day]) => [date, { ...withoutMoves(day), begun: Object.values(day.plays).some(isBegun) }]));

/**
 * @param {string} month
 * @param {MonthSummary} summary
 */
export const addToMonthSummary = (month, summary) => mergeRecord(MONTH_RECORD + month, MONTH, summary);
