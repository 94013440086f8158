// Which wins are on time, and the streaks and totals that follow.
import { setPlayerTimeZone, setSiteTimeZone, setTime, TODAY } from "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { deadlineOf } from "../../web/progress/deadlines.js";
import { dayOutcome, isUndecided } from "../../web/progress/history.js";
import { streaksAndTotals } from "./support/history.js";
import { loadDay, noteOpened, recordResult } from "../../web/progress/store.js";

/**
 * @param {string} date
 * @param {string} time
 */
function openAt(date, time) {
  setTime(time);
  noteOpened(date);
}

/**
 * Opens a day and finishes one of its levels.
 * @param {string} date
 * @param {string} time
 */
function finishAt(date, time, stars = 3) {
  openAt(date, time);
  recordResult(date, "reach-beginner", { stars });
}

/** @param {string} time */
function streakAt(time) {
  setTime(time);
  return streaksAndTotals().streak;
}

/** @param {string} date */
const stateOf = (date) => dayOutcome(loadDay(date)).state;

test("a streak counts the player's calendar days, and a missed day can only be won late", () => {
  setPlayerTimeZone("America/New_York");
  finishAt("2027-05-01", "2027-05-01T00:05-04:00");
  finishAt("2027-05-02", "2027-05-02T23:55-04:00");
  assert.equal(streakAt("2027-05-03T23:59-04:00"), 2);
  assert.equal(streakAt("2027-05-04T00:00-04:00"), 0);

  finishAt("2027-05-04", "2027-05-04T12:00-04:00");
  finishAt("2027-05-03", "2027-05-04T12:05-04:00");
  assert.deepEqual(streaksAndTotals(), { streak: 1, restDays: 0, bestStreak: 2, daysPlayed: 4, stars: 12 });
  assert.deepEqual(["2027-05-03", "2027-05-04"].map(stateOf), ["late", "won"]);
});

for (const [opened, finished, state] of [
  ["20T12:00", "21T02:59", "won"],
  ["20T12:00", "21T03:00", "late"],
  ["20T12:00", "21T23:00", "late"],
  ["20T23:58", "21T00:05", "won"],
  ["20T23:50", "21T00:20", "won"],
  ["21T00:01", "21T00:05", "late"],
]) {
  test(`20 March, opened at ${opened} and solved at ${finished}, is ${state}`, () => {
    openAt(TODAY, `2027-03-${opened}Z`);
    finishAt(TODAY, `2027-03-${finished}Z`);
    assert.equal(stateOf(TODAY), state);
    assert.equal(streaksAndTotals().bestStreak, state === "won" ? 1 : 0);
  });
}

test("a loss counts as a day played, but starts no streak", () => {
  finishAt(TODAY, `${TODAY}T12:00Z`, 0);
  assert.deepEqual(streaksAndTotals(), { streak: 0, restDays: 0, bestStreak: 0, daysPlayed: 1, stars: 0 });
});

test("a day that was given up cannot be won for the streak the next morning", () => {
  finishAt(TODAY, `${TODAY}T12:00Z`, 0);
  finishAt(TODAY, "2027-03-21T08:00Z", 1);
  assert.deepEqual(streaksAndTotals(), { streak: 0, restDays: 0, bestStreak: 0, daysPlayed: 1, stars: 1 });
});

test("a day that was opened keeps the streak alive until three the next morning", () => {
  finishAt("2027-03-19", "2027-03-19T12:00Z");
  openAt(TODAY, `${TODAY}T12:00Z`);
  assert.equal(deadlineOf(TODAY), Date.parse("2027-03-21T03:00Z"));
  assert.equal(streakAt("2027-03-21T02:59Z"), 1);
  assert.equal(streakAt("2027-03-21T03:00Z"), 0);
});

test("a day that is over in the site's time zone is late, though it is still the player's date", () => {
  setPlayerTimeZone("America/Los_Angeles");
  setSiteTimeZone("Pacific/Auckland");
  finishAt(TODAY, `${TODAY}T19:00Z`);
  assert.equal(stateOf(TODAY), "late");
});

for (const oldZone of [undefined, "America/Denver"]) {
  test(`when the site's time zone moves east from ${oldZone ?? "the player's own"}, the day that was cut short can still be won`, () => {
    setPlayerTimeZone("America/Los_Angeles");
    setSiteTimeZone(oldZone);
    finishAt("2027-03-19", "2027-03-19T18:00-07:00");

    setSiteTimeZone("Pacific/Auckland");
    const evening = `${TODAY}T18:00-07:00`;
    assert.equal(streakAt(evening), 1);
    finishAt("2027-03-21", evening);
    assert.ok(isUndecided(TODAY));
    finishAt(TODAY, evening);
    assert.deepEqual(streaksAndTotals(), { streak: 3, restDays: 0, bestStreak: 3, daysPlayed: 3, stars: 9 });
  });
}

test("when the site's time zone moves west, a day that had already been opened counts", () => {
  setSiteTimeZone("Pacific/Auckland");
  finishAt(TODAY, "2027-03-19T19:00Z");
  openAt("2027-03-21", `${TODAY}T12:00Z`);
  setSiteTimeZone("America/New_York");
  finishAt("2027-03-21", `${TODAY}T13:00Z`);
  assert.equal(streaksAndTotals().streak, 2);
});
