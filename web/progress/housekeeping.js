// Keeps space free in localStorage by moving old days to IndexedDB. Play is always saved to localStorage first, because
// only its synchronous writes survive a tab being killed.
import { addDays, today } from "../lib/calendar.js";
import { scoreExpiredRounds } from "./expired-rounds.js";
import { isSame, monthOf } from "./format.js";
import { mergeDays } from "./merge.js";
import { addToMonth, readMonth, storedMonths } from "./old-days.js";
import { addToMonthSummary, summariseDays, withoutMoves } from "./month-summaries.js";
import { createQueue } from "../lib/queue.js";
import { hasRecord, isUnstored, mayReplace, notifyChange, readRecord, readStored, removeRecord, replaceRecord, reportProblem, retryUnstored } from "./storage.js";
import { DAY, DAY_RECORD, MONTH_RECORD, openDays } from "./store.js";
import { recordedDates } from "./history.js";

/** @typedef {import("./format.js").Day} Day */

/** At least a month, so that the database never has a day of the current month, and today's game never waits for it. */
const RECENT_DAYS = 31;

/** Days before this date belong in the database. */
export const firstRecentDate = () => addDays(today(), -RECENT_DAYS);

const enqueue = createQueue();

/** @param {string} end */
const closedDatesBefore = (end) => recordedDates().filter((date) => date < end && !openDays.has(date));

/**
 * @param {string} month
 * @param {string[]} dates
 */
async function moveToDatabase(month, dates) {
  const records = dates.map((date) => /** @type {const} */ ([date, readStored(DAY_RECORD + date, DAY)])).filter(([, day]) => day);
  if (records.length === 0) return;
  const days = await addToMonth(month, Object.fromEntries(records.map(([date, day = {}]) => [date, mergeDays(day, {})])));
  addToMonthSummary(month, { days: summariseDays(days), inDatabase: true });
  for (const [date, day] of records) {
    // A day that changed during the move keeps its record, and is moved again next time.
    if (!openDays.has(date) && isSame(readStored(DAY_RECORD + date, DAY), day)) removeRecord(DAY_RECORD + date);
  }
  retryUnstored();
}

/**
 * Where the database cannot be used, the days stay as they are.
 * @param {string} end
 */
async function moveDaysBefore(end) {
  const dates = closedDatesBefore(end);
  for (const month of new Set(dates.map(monthOf))) {
    await moveToDatabase(month, dates.filter((date) => monthOf(date) === month)).catch(console.warn);
  }
}

/** Rebuilds missing month summaries from the database. One is lost if its record is damaged, or if a tab closes during an import. */
async function restoreSummaries() {
  const missing = (await storedMonths()).filter((month) => !hasRecord(MONTH_RECORD + month));
  for (const month of missing) addToMonthSummary(month, { days: summariseDays(await readMonth(month)), inDatabase: true });
  if (missing.length > 0) notifyChange();
}

/** Runs after each page load: repairs summaries, scores expired rounds, and moves old days to the database. */
export const runHousekeeping = () =>
  enqueue(async () => {
    await restoreSummaries().catch(console.warn);
    // A day that is open on this page scores its own rounds.
    for (const date of recordedDates().filter((date) => !openDays.has(date))) await scoreExpiredRounds(date).catch(console.warn);
    await moveDaysBefore(firstRecentDate());
  });

/**
 * @param {Day} day
 * @returns {Day}
 */
function withRoutesOnly(day) {
  const plays = Object.entries(day.plays).map(([name, { rules, boards, help, found, shown, seconds }]) => [name, { rules, boards, moves: [], help, found, shown, seconds }]);
  return { ...day, plays: Object.fromEntries(plays) };
}

/** @param {Day} day */
const withResultsOnly = (day) => ({ ...day, ...withoutMoves(day) });

/**
 * Replaces a day's stored record with a smaller one. Changes that are only in memory stay there.
 * @param {string} date
 * @param {(day: Day) => Day} reduce
 */
function shrink(date, reduce) {
  const name = DAY_RECORD + date;
  if (mayReplace(name, DAY)) replaceRecord(name, reduce(mergeDays(readRecord(name, DAY) ?? {}, {})));
}

/**
 * The last resort, when the database is also full or is unavailable. Drops moves and then routes, oldest day first,
 * and stops as soon as everything fits. Results are never dropped.
 * @returns Whether all that was held in memory is now stored.
 */
function shrinkDays() {
  const past = closedDatesBefore(today());
  for (const reduce of [withRoutesOnly, withResultsOnly]) {
    for (const date of past) {
      shrink(date, reduce);
      if (retryUnstored()) return true;
    }
  }
  for (const date of recordedDates()) {
    if (isUnstored(DAY_RECORD + date)) shrink(date, withResultsOnly);
  }
  return false;
}

/** Frees space for the records that did not fit in localStorage. If that fails, tells the player. */
export const freeUpStorage = () =>
  enqueue(async () => {
    for (const end of [firstRecentDate(), today()]) {
      if (!retryUnstored()) await moveDaysBefore(end);
    }
    if (!retryUnstored() && !shrinkDays()) reportProblem("progress.problem.full");
  });
