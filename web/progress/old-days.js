// Stores old days with all their moves in IndexedDB, one record for each month. localStorage has only about 5 MB, which is
// two years of play in WebKit.
import { loadEngine } from "../engine/engine.js";
import { MONTHS, runTransaction, UNREADABLE } from "./database.js";
import { isDay, isObject, isReadable, monthOf, VERSION } from "./format.js";
import { mergeByKey } from "./play-updates.js";
import { mergeDays } from "./merge.js";
import { loadMonthSummary } from "./month-summaries.js";
import { parseJson, readRecord, recordNamesAfter, reportProblem } from "./storage.js";
import { DAY, DAY_RECORD } from "./store.js";
import { isDate } from "../lib/calendar.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {Record<string, Day>} DaysByDate By date. */

/** @type {(a: DaysByDate, b: DaysByDate) => DaysByDate} */
const mergeByDate = (a, b) => mergeByKey(a, b, /** @type {(a: Day, b: Day) => Day} */ (mergeDays));

/**
 * @param {string} [text] A month's record.
 * @returns {DaysByDate | undefined} Nothing, if the record is damaged.
 * @throws If a newer release wrote it.
 */
function daysIn(text) {
  if (text === undefined) return {};
  const record = parseJson(text);
  if (record?.version > VERSION) throw new Error("A newer version of the site saved this month.");
  if (isReadable(record?.version) && isObject(record.days) && Object.values(record.days).every(isDay)) return record.days;
  reportProblem("progress.problem.unreadable");
}

export async function storedMonths() {
  const keys = await runTransaction({ mode: "readonly", work: (transaction) => transaction.objectStore(MONTHS).getAllKeys() });
  return keys.map(String);
}

/**
 * @param {string} month
 * @param {string} [path] Another site's.
 */
export async function readMonth(month, path) {
  const text = await runTransaction({ mode: "readonly", path, work: (transaction) => transaction.objectStore(MONTHS).get(month) });
  return daysIn(text) ?? {};
}

/**
 * Resolves once the change is on the disk, so that the caller may delete its own copy.
 * @param {string} month
 * @param {(stored: DaysByDate) => DaysByDate} change
 */
const updateMonth = (month, change) =>
  runTransaction({
    mode: "readwrite",
    async work(transaction) {
      const text = await transaction.objectStore(MONTHS).get(month);
      const stored = daysIn(text);
      if (!stored) await transaction.objectStore(UNREADABLE).add(text);
      const days = change(stored ?? {});
      await transaction.objectStore(MONTHS).put(JSON.stringify({ version: VERSION, days }), month);
      return days;
    },
  });

/**
 * Loads the engine if the merge will need it, which is when it involves a play of version 1.
 * @param {DaysByDate} a
 * @param {DaysByDate} b
 */
async function prepareToMerge(a, b) {
  const shared = Object.keys(a).filter((date) => b[date]);
  const plays = shared.flatMap((date) => Object.entries(a[date].plays).flatMap(([name, play]) => (b[date].plays[name] ? [play, b[date].plays[name]] : [])));
  if (plays.some((play) => !play.help)) await loadEngine();
}

/**
 * @param {DaysByDate} a
 * @param {DaysByDate} b
 * @returns {Promise<DaysByDate>}
 */
export async function mergeHistories(a, b) {
  await prepareToMerge(a, b);
  return mergeByDate(a, b);
}

/**
 * @param {string} month
 * @param {DaysByDate} days
 * @returns {Promise<DaysByDate>} All that the database then holds of the month.
 */
export async function addToMonth(month, days) {
  await prepareToMerge(await readMonth(month), days);
  return updateMonth(month, (stored) => mergeByDate(stored, days));
}

/**
 * A month's days with their plays, wherever each part of them is kept.
 * @param {string} month
 */
export async function loadWholeMonth(month) {
  const summary = loadMonthSummary(month);
  /** @type {DaysByDate} */
  const recorded = {};
  // These are read before the database is, because another tab may be moving them there.
  for (const date of recordNamesAfter(DAY_RECORD + month).map((rest) => month + rest).filter(isDate)) {
    recorded[date] = mergeDays(readRecord(DAY_RECORD + date, DAY) ?? {}, {});
  }
  const old = mergeByDate(summary.inDatabase ? await readMonth(month) : {}, summary.days);
  return mergeHistories(old, recorded);
}

/**
 * If the database cannot be read, the day still has its results and help, and the player is told.
 * @param {string} date
 * @returns {Promise<Partial<Day>>}
 */
export async function loadOldDay(date) {
  const days = await loadWholeMonth(monthOf(date)).catch(() => {
    reportProblem("progress.problem.old_days");
    return loadMonthSummary(monthOf(date)).days;
  });
  return days[date] ?? {};
}

/**
 * Deletes a play from the database, after the play has been set aside as unreadable.
 * @param {string} date
 * @param {string} ruleset
 */
export const removeOldPlay = (date, ruleset) =>
  updateMonth(monthOf(date), (days) => {
    delete days[date]?.plays[ruleset];
    return days;
  }).catch(console.warn);
