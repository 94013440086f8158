// Merges another device's days into this one's, and reports what changed.
import { ask, EngineError, gameOf, loadEngine } from "../engine/engine.js";
import { BackupError } from "./backup-error.js";
import { isBegun, isObject, isSame, monthOf } from "./format.js";
import { withMoves } from "./play-updates.js";
import { isAtSamePlace, mergeDays, mergePlays } from "./merge.js";
import { addToMonth, loadWholeMonth } from "./old-days.js";
import { addToMonthSummary, loadMonthSummary, summariseDays, withoutMoves } from "./month-summaries.js";
import { firstRecentDate, freeUpStorage, runHousekeeping } from "./housekeeping.js";
import { isUnstored, mayReplace, replaceRecord } from "./storage.js";
import { addToDay, DAY, DAY_RECORD, loadDay, MONTH_RECORD } from "./store.js";
import { upgradePlay } from "./version-1.js";

/** @typedef {import("./backup.js").Days} Days */
/** @typedef {import("./format.js").Day} Day */
/** @typedef {import("./format.js").Play} Play */

/**
 * @typedef {object} ImportReport
 * @property {boolean} isStored Whether everything was stored.
 * @property {number} days How many days changed.
 * @property {number} furtherThere How many games were begun on both devices, and had got further on the other one. Each board of a set is a game.
 * @property {number} furtherHere How many had got further on this one.
 */

/**
 * Saves before version 4 do not say that a run was lost, which the merge must know.
 * @param {Play} saved
 */
function withLossNoted(saved) {
  const play = upgradePlay(saved);
  if (gameOf(play.rules) !== "forge") return play;
  try {
    return { ...play, lost: withMoves(play, play.moves, ask("forge", { rules: play.rules, boards: play.boards, moves: play.moves })).lost };
  } catch (error) {
    if (error instanceof EngineError) return play;
    throw error;
  }
}

/**
 * The imported day, with each play that differs from this device's replaced by the merge of the two.
 * @param {Day} ours
 * @param {Day} theirs
 * @returns {Promise<Day>}
 */
async function withPlaysCompared(ours, theirs) {
  const day = mergeDays(theirs, {});
  for (const [name, play] of Object.entries(day.plays)) {
    const own = ours.plays[name];
    if (!own || isSame(own, play)) continue;
    await loadEngine().catch(() => Promise.reject(new BackupError("unreachable")));
    day.plays[name] = mergePlays(withLossNoted(own), withLossNoted(play));
  }
  return day;
}

/**
 * What the player can see of a day, as text that is the same for equal days.
 * @param {Day} day
 */
function visibleState(day) {
  const visible = { ...day, help: withoutMoves(day).help };
  return JSON.stringify(visible, (key, value) => {
    if (!isObject(value)) return value;
    const fields = "moves" in value ? { ...value, run: undefined, seconds: undefined, lost: undefined, forks: undefined } : value;
    return Object.fromEntries(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/**
 * Counts what the merge of one day will change.
 * @param {ImportReport} report
 * @param {Day} ours
 * @param {Day} theirs
 * @param {Day} both
 */
function addToReport(report, ours, theirs, both) {
  if (visibleState(both) !== visibleState(ours)) report.days += 1;
  for (const [name, play] of Object.entries(theirs.plays)) {
    const own = ours.plays[name];
    if (!own || !isBegun(own) || !isBegun(play) || isSame(own, play)) continue;
    if (!isAtSamePlace(own, both.plays[name])) report.furtherThere += 1;
    else if (!isAtSamePlace(own, play)) report.furtherHere += 1;
  }
}

/**
 * @param {Days} days
 * @returns {Map<string, Days>} By month, in the same order.
 */
function byMonth(days) {
  const months = new Map();
  for (const entry of days) months.set(monthOf(entry[0]), [...(months.get(monthOf(entry[0])) ?? []), entry]);
  return months;
}

/**
 * Stores a day in localStorage when the database has failed, but only if it fits without dropping anything.
 * @param {Days[number]} entry
 */
const storeIfRoom = ([date, day]) => mayReplace(DAY_RECORD + date, DAY) && replaceRecord(DAY_RECORD + date, mergeDays(loadDay(date), day));

/**
 * Where storage is short, results are stored before old moves, and later days before earlier ones.
 * @param {Days} days The latest first.
 * @returns Whether all was stored.
 */
async function storeDays(days) {
  const firstRecent = firstRecentDate();
  const recent = days.filter(([date]) => date >= firstRecent);
  /** @type {Map<string, import("./month-summaries.js").MonthSummary>} */
  const summaries = new Map();
  /** @type {Days} */
  const leftOver = [];
  for (const [month, old] of byMonth(days.filter(([date]) => date < firstRecent))) {
    const stored = await addToMonth(month, Object.fromEntries(old)).catch(() => void leftOver.push(...old));
    summaries.set(month, { days: summariseDays(stored ?? Object.fromEntries(old)), inDatabase: Boolean(stored) });
  }
  // These writes have no `await` between them, so that other tabs redraw only once.
  for (const [date, day] of recent) addToDay(date, day);
  for (const [month, summary] of summaries) addToMonthSummary(month, summary);
  await freeUpStorage();
  const names = [...recent.map(([date]) => DAY_RECORD + date), ...[...summaries.keys()].map((month) => MONTH_RECORD + month)];
  return !names.some(isUnstored) && leftOver.filter(([, day]) => Object.keys(day.plays).length > 0).every(storeIfRoom);
}

/**
 * Works out what an import would change, without storing anything.
 * @param {Days} days
 */
async function planImport(days) {
  const report = { isStored: true, days: 0, furtherThere: 0, furtherHere: 0 };
  /** @type {Days} */
  const changes = [];
  for (const [month, theirDays] of byMonth(days.toSorted(([a], [b]) => (a < b ? 1 : -1)))) {
    const ourDays = await loadWholeMonth(month).catch(() => loadMonthSummary(month).days);
    for (const [date, theirs] of theirDays) {
      const ours = mergeDays(ourDays[date] ?? {}, {});
      const change = await withPlaysCompared(ours, theirs);
      addToReport(report, ours, theirs, mergeDays(ours, change));
      changes.push([date, change]);
    }
  }
  return { report, changes };
}

/**
 * Whether a merge would change anything that the player can see.
 * @param {Days} days
 */
export const wouldChangeProgress = async (days) => (await planImport(days)).report.days > 0;

/**
 * Adds days to this device's progress.
 * @param {Days} days
 * @returns {Promise<ImportReport>}
 * @throws {BackupError} Before anything has changed.
 */
export async function importDays(days) {
  await runHousekeeping();
  const { report, changes } = await planImport(days);
  const isStored = await storeDays(changes);
  // The other device may have left a round that has run out since.
  await runHousekeeping();
  return { ...report, isStored };
}
