// Records that cannot be read are kept, and do no harm to the others.
import { readStorage, TODAY, useStorage } from "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { streaksAndTotals } from "./support/history.js";
import { loadDay, recordResult } from "../../web/progress/store.js";
import { dayKey } from "./support/player.js";

const SET_ASIDE_KEY = `sumsmith /sums/ unreadable day ${TODAY}`;

for (const junk of [
  '{"days":',
  "null",
  "[]",
  '{"version":1,"plays":{"reach-beginner":7},"results":{}}',
  '{"version":3,"plays":{},"results":{"a":{"stars":1,"onTime":true,"score":7}}}',
]) {
  test(`a record of ${junk} is set aside, and other days are unharmed`, () => {
    useStorage({ [dayKey("2027-03-19")]: '{"version":4,"plays":{},"results":{"a":{"stars":2,"onTime":true}}}', [dayKey(TODAY)]: junk });
    assert.ok(recordResult(TODAY, "reach-beginner", { stars: 3 }));
    assert.deepEqual(streaksAndTotals(), { streak: 2, restDays: 0, bestStreak: 2, daysPlayed: 2, stars: 5 });
    assert.equal(readStorage()[SET_ASIDE_KEY], junk);
  });
}

test("a second unreadable record does not replace the first", () => {
  for (const junk of ["first", "second"]) {
    localStorage.setItem(dayKey(TODAY), junk);
    loadDay(TODAY);
  }
  assert.deepEqual(readStorage(), { [SET_ASIDE_KEY]: "first", [`${SET_ASIDE_KEY}+`]: "second" });
});
