// Adds another device's days to this one's, and gives an account of what changed.
import { ask, EngineError, gameOf, loadEngine } from "../engine/engine.js";
import { BackupError } from "./backup-error.js";
import { isBegun, isObject, isSame, monthOf } from "./format.js";
import { withMoves } from "./play-updates.js";
import { isAtSamePlace, mergeDays, mergePlays } from "./merge.js";
import { addToMonth, loadWholeMonth } from "./old-days.js";
import { addToOutline, loadOutline, outlinesOf, withoutMoves } from "./month-summaries.js";
import { firstRecentDate, freeUpStorage, runHousekeeping } from "./housekeeping.js";
import { isHeld, mayReplace, replaceRecord } from "./storage.js";
import { addToDay, DAY, DAY_RECORD, loadDay, MONTH_RECORD } from "./store.js";
import { upgradePlay } from "./version-1.js";

/** @typedef {import("./backup.js").Days} Days */
/** @typedef {import("./format.js").Day} Day */
/** @typedef {import("./format.js").Play} Play */

/**
 * @typedef {object} Merged
 * @property {boolean} isStored Whether all of it will outlast the page.
 * @property {number} days Those that gained something.
 * @property {number} carriedOn Games begun here that had got further there.
 * @property {number} kept Games begun on both that had got further here.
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
 * Their day, with each play that differs from ours replaced by the merge of the two.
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
function appearanceOf(day) {
  const visible = { ...day, help: withoutMoves(day).help };
  return JSON.stringify(visible, (key, value) => {
    if (!isObject(value)) return value;
    const fields = "moves" in value ? { ...value, run: undefined, lost: undefined, forks: undefined } : value;
    return Object.fromEntries(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/**
 * Counts what the merge of one day will change.
 * @param {Merged} merged
 * @param {Day} ours
 * @param {Day} theirs
 * @param {Day} both
 */
function count(merged, ours, theirs, both) {
  if (appearanceOf(both) !== appearanceOf(ours)) merged.days += 1;
  for (const [name, play] of Object.entries(theirs.plays)) {
    const own = ours.plays[name];
    if (!own || !isBegun(own) || !isBegun(play) || isSame(own, play)) continue;
    if (!isAtSamePlace(own, both.plays[name])) merged.carriedOn += 1;
    else if (!isAtSamePlace(own, play)) merged.kept += 1;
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
 * Stores a day that the database would not take, if that needs nothing else to give way.
 * @param {Days[number]} entry
 */
const storeIfRoom = ([date, day]) => mayReplace(DAY_RECORD + date, DAY) && replaceRecord(DAY_RECORD + date, mergeDays(loadDay(date), day));

/**
 * Where storage is short, results are stored before old moves, and later days before earlier ones.
 * @param {Days} days The latest first.
 * @returns Whether all was stored.
 */
async function store(days) {
  const firstRecent = firstRecentDate();
  const recent = days.filter(([date]) => date >= firstRecent);
  /** @type {Map<string, import("./month-summaries.js").MonthOutline>} */
  const outlines = new Map();
  /** @type {Days} */
  const leftOver = [];
  for (const [month, old] of byMonth(days.filter(([date]) => date < firstRecent))) {
    const stored = await addToMonth(month, Object.fromEntries(old)).catch(() => void leftOver.push(...old));
    outlines.set(month, { days: outlinesOf(stored ?? Object.fromEntries(old)), inDatabase: Boolean(stored) });
  }
  // With no wait between these writes, other tabs redraw once.
  for (const [date, day] of recent) addToDay(date, day);
  for (const [month, outline] of outlines) addToOutline(month, outline);
  await freeUpStorage();
  const names = [...recent.map(([date]) => DAY_RECORD + date), ...[...outlines.keys()].map((month) => MONTH_RECORD + month)];
  return !names.some(isHeld) && leftOver.filter(([, day]) => Object.keys(day.plays).length > 0).every(storeIfRoom);
}

/**
 * Works out a merge without storing it.
 * @param {Days} days
 */
async function compare(days) {
  const merged = { isStored: true, days: 0, carriedOn: 0, kept: 0 };
  /** @type {Days} */
  const changes = [];
  for (const [month, theirDays] of byMonth(days.toSorted(([a], [b]) => (a < b ? 1 : -1)))) {
    const ourDays = await loadWholeMonth(month).catch(() => loadOutline(month).days);
    for (const [date, theirs] of theirDays) {
      const ours = mergeDays(ourDays[date] ?? {}, {});
      const change = await withPlaysCompared(ours, theirs);
      count(merged, ours, theirs, mergeDays(ours, change));
      changes.push([date, change]);
    }
  }
  return { merged, changes };
}

/**
 * Whether a merge would change anything that the player can see.
 * @param {Days} days
 */
export const hasNews = async (days) => (await compare(days)).merged.days > 0;

/**
 * Adds days to this device's progress.
 * @param {Days} days
 * @returns {Promise<Merged>}
 * @throws {BackupError} Before anything has changed.
 */
export async function merge(days) {
  await runHousekeeping();
  const { merged, changes } = await compare(days);
  const isStored = await store(changes);
  // The other device may have left a round that has run out since.
  await runHousekeeping();
  return { ...merged, isStored };
}
