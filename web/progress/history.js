// The player's history as a whole: every saved day, streaks and totals. Streaks and totals are computed, never stored.
import { addDays, isDate, today } from "../lib/calendar.js";
import { isBegun, isFinished, parsePlayKey } from "./format.js";
import { isWonOnTime, loadMonthSummary, mergeSummaries, wonDatesIn } from "./month-summaries.js";
import { recordNamesAfter } from "./storage.js";
import { DAY_RECORD, isOnTime, loadDay, MONTH_RECORD } from "./store.js";
import { sum } from "./totals.js";

/** @typedef {import("./month-summaries.js").DaySummary} DaySummary */

/** Each seventh day of a streak earns a rest day. */
export const DAYS_TO_EARN_REST = 7;
const MAX_REST_DAYS = 2;

/** The dates that have a record of their own in localStorage, oldest first. */
export const recordedDates = () => recordNamesAfter(DAY_RECORD).filter(isDate);

/**
 * Every saved day by its date, oldest first. An old day has its results and help, but not its plays.
 * @returns {Map<string, DaySummary>}
 */
export function savedDays() {
  const days = new Map(recordNamesAfter(MONTH_RECORD).flatMap((month) => Object.entries(loadMonthSummary(month).days)));
  for (const date of recordedDates()) days.set(date, mergeSummaries(days.get(date) ?? {}, loadDay(date)));
  return new Map([...days].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * How a day went, over all its rulesets. "won" is a win on time, which is what a streak needs.
 * @param {DaySummary} [day]
 * @returns {{state: "won" | "late" | "lost" | "begun" | "unplayed", stars: number}}
 */
export function dayOutcome(day = { plays: {}, results: {} }) {
  const results = Object.values(day.results);
  const stars = sum(results.map((result) => result.stars));
  if (results.some(isWonOnTime)) return { state: "won", stars };
  if (stars > 0) return { state: "late", stars };
  if (results.some(isFinished)) return { state: "lost", stars };
  return { state: day.begun || results.length > 0 || Object.values(day.plays).some(isBegun) ? "begun" : "unplayed", stars };
}

/**
 * The names of the levels that were begun and have not ended.
 * @param {import("./format.js").Day} day
 */
export function unfinishedLevels({ plays, results }) {
  const begun = Object.keys(plays).filter((key) => isBegun(plays[key]));
  const names = new Set([...begun.map((key) => parsePlayKey(key).name), ...Object.keys(results)]);
  return [...names].filter((name) => !isFinished(results[name]));
}

/**
 * Whether a day that has not been won can still be won for the streak.
 * @param {string} date
 */
export const isUndecided = (date) => isOnTime(date) && dayOutcome(loadDay(date)).state !== "won";

/**
 * Follows the streak through a history. A missed day uses up a rest day, or ends the streak if none is held.
 * @param {string[]} wonDates Oldest first.
 * @returns `rested` has the dates that a rest day covered.
 */
function followStreak(wonDates) {
  const won = new Set(wonDates);
  // If the site's time zone has changed, tomorrow may already be won.
  let last = today();
  while (won.has(addDays(last, 1))) last = addDays(last, 1);
  // A day is not missed while it can still be won on time.
  let firstOpen = today();
  while (isOnTime(addDays(firstOpen, -1))) firstOpen = addDays(firstOpen, -1);

  /** @type {Set<string>} */
  const rested = new Set();
  let [streak, restDays, bestStreak] = [0, 0, 0];
  let current = { streak, restDays };
  for (const date of won) {
    streak += 1;
    if (streak % DAYS_TO_EARN_REST === 0) restDays = Math.min(restDays + 1, MAX_REST_DAYS);
    bestStreak = Math.max(bestStreak, streak);
    for (let next = addDays(date, 1); streak > 0 && !won.has(next) && next < firstOpen; next = addDays(next, 1)) {
      if (restDays === 0) streak = 0;
      else {
        restDays -= 1;
        rested.add(next);
      }
    }
    if (date <= last) current = { streak, restDays };
  }
  return { ...current, bestStreak, rested };
}

/** @param {Map<string, DaySummary>} days Oldest first. */
export const streakOf = (days) => followStreak([...days.keys()].filter((date) => dayOutcome(days.get(date)).state === "won"));

/** The same as `streakOf(savedDays())`, and several times quicker over years of history. */
export function currentStreak() {
  const recent = recordedDates().filter((date) => dayOutcome(loadDay(date)).state === "won");
  return followStreak([...recordNamesAfter(MONTH_RECORD).flatMap(wonDatesIn), ...recent].sort());
}

/** @param {Map<string, DaySummary>} days */
export function daysAndStars(days) {
  const played = [...days.values()].map((day) => dayOutcome(day)).filter(({ state }) => state !== "begun" && state !== "unplayed");
  return { daysPlayed: played.length, stars: sum(played.map(({ stars }) => stars)) };
}
