// How rest days are earned and used.
import { setTime, TODAY, useStorage } from "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays } from "../../web/lib/calendar.js";
import { currentStreak, savedDays, streakOf } from "../../web/progress/history.js";
import { streaksAndTotals } from "./support/history.js";
import { monthOf } from "../../web/progress/format.js";
import { addToMonthSummary } from "../../web/progress/month-summaries.js";
import { addToDay, noteOpened } from "../../web/progress/store.js";
import { seededRandom } from "./support/random.js";

const RESULTS = { W: { stars: 3, onTime: true }, l: { stars: 3, onTime: false }, x: { stars: 0, onTime: false } };
const WEEK = "WWWWWWW";

/** @param {string} letters One for each day, ending today: "W" is won, "l" won late, "x" lost and "." not played. */
function daysOf(letters) {
  const entries = [...letters].map((letter, index) => [addDays(TODAY, index + 1 - letters.length), { plays: {}, results: { level: RESULTS[letter] } }]);
  return new Map(entries.filter(([, day]) => day.results.level));
}

/** @param {string} letters */
function figuresOf(letters) {
  const { streak, restDays, bestStreak } = streaksAndTotals(daysOf(letters));
  return [streak, restDays, bestStreak];
}

for (const [what, letters, expected] of [
  ["six days earn no rest day", "WWWWWW.W", [1, 0, 6]],
  ["the seventh day earns one", WEEK, [7, 1, 7]],
  ["today is not missed yet", `${WEEK}x`, [7, 1, 7]],
  ["a missed day uses one, and does not add to the streak", `${WEEK}.W`, [8, 0, 8]],
  ["a lost day uses one", `${WEEK}xW`, [8, 0, 8]],
  ["a day won late uses one", `${WEEK}lW`, [8, 0, 8]],
  ["the streak stands the day after a rest day", `${WEEK}..`, [7, 0, 7]],
  ["a second missed day ends the streak", `${WEEK}..W`, [1, 0, 7]],
  ["the next is earned on the streak's fourteenth day", `${WEEK}WWW.WWWW`, [14, 1, 14]],
  ["two cover two days", `${WEEK.repeat(2)}..W`, [15, 0, 15]],
  ["a third is not held", `${WEEK.repeat(3)}...W`, [1, 0, 21]],
]) {
  test(what, () => assert.deepEqual(figuresOf(letters), expected));
}

test("yesterday uses no rest day while it still counts", () => {
  setTime("2027-03-19T22:00Z");
  noteOpened("2027-03-19");
  setTime(`${TODAY}T02:59Z`);
  assert.deepEqual(figuresOf(`${WEEK}..`), [7, 1, 7]);
  setTime(`${TODAY}T03:00Z`);
  assert.deepEqual(figuresOf(`${WEEK}..`), [7, 0, 7]);
  assert.deepEqual([...streakOf(daysOf(`${WEEK}..`)).rested], ["2027-03-19"]);
});

test("no history has a shorter streak, or best streak, than it had without rest days", () => {
  let longer = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const { below, oneOf } = seededRandom(seed);
    const letters = Array.from({ length: 1 + below(80) }, () => (below(7) ? "W" : oneOf([".", "..", "l", "x"]))).join("");
    const runs = letters.replace(/[^W]$/, "").split(/[^W]/).map((run) => run.length);
    const [streak, restDays, bestStreak] = figuresOf(letters);
    assert.ok(streak >= runs.at(-1) && bestStreak >= Math.max(streak, ...runs) && restDays <= 2, letters);
    longer += streak > runs.at(-1);
  }
  assert.ok(longer > 30, `rest days helped only ${longer} times`);
});

test("the play screen's streak is that of the statistics, whether days are in summaries, their own records or both", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { below, oneOf } = seededRandom(seed);
    useStorage();
    for (const [date, day] of daysOf(Array.from({ length: 50 }, () => (below(7) ? "W" : oneOf([".", "l", "x"]))).join(""))) {
      const place = oneOf(["summary", "record", "both"]);
      if (place !== "record") addToMonthSummary(monthOf(date), { days: { [date]: day }, inDatabase: false });
      if (place !== "summary") addToDay(date, day);
    }
    assert.deepEqual(currentStreak(), streakOf(savedDays()), `seed ${seed}`);
  }
});
