// The publisher's `[schedule]`, as the page follows it. The site starts on Monday 2027-03-01.
import assert from "node:assert/strict";
import { test } from "node:test";
import "./support/browser.js";
import { seededRandom } from "./support/random.js";
import { addDays } from "../../web/lib/calendar.js";
import { latestDateOf, nextDateOf } from "../../web/lib/level-dates.js";
import { runsOn, scheduledLevels } from "../../web/lib/schedule.js";
import { site } from "../../web/lib/site.js";
import { resultsByLevel } from "../../web/pages/stats/levels.js";
import { fetchDay } from "../../web/play/day-boards.js";
import { firstPick } from "../../web/play/picker.js";

site.last = "2027-03-25";
site.rulesets = [
  { name: "old", game: "forge", until: "2027-03-10" },
  { name: "new", game: "forge", from: "2027-03-11" },
  { name: "daily", game: "reach" },
  { name: "weekend", game: "reach", weekdays: [6, 7] },
  { name: "one-off", game: "reach", from: "2027-04-01", until: "2027-04-01" },
];

const namesOf = (levels) => levels.map(({ name }) => name).join(" ");

test("a level runs on its weekdays, and on its first and last day", () => {
  assert.equal(namesOf(scheduledLevels("2027-03-10")), "old daily");
  assert.equal(namesOf(scheduledLevels("2027-03-11")), "new daily");
  assert.equal(namesOf(scheduledLevels("2027-03-14")), "new daily weekend");
  assert.equal(namesOf(scheduledLevels("2027-04-01")), "new daily one-off");
  assert.equal(namesOf(scheduledLevels("2027-04-02")), "new daily");
});

test("a day past the last built one has the schedule's levels", async () => {
  assert.equal(namesOf((await fetchDay("2031-03-02")).rulesets), "new daily weekend");
});

test("a level's next and latest days are those that a walk through the calendar finds", () => {
  const { below } = seededRandom(24);
  const dates = Array.from({ length: 120 }, (_, index) => addDays(site.start, index));
  const someDate = () => addDays(site.start, below(80) - 20);
  const maybe = (value) => (below(2) === 0 ? value : undefined);
  for (let round = 0; round < 300; round += 1) {
    const level = { weekdays: maybe([1, 2, 3, 4, 5, 6, 7].filter(() => below(3) === 0)), from: maybe(someDate()), until: maybe(someDate()) };
    const date = someDate();
    const days = dates.filter((day) => runsOn(level, day));
    const expected = [days.find((day) => day > date), days.findLast((day) => day <= date)];
    assert.deepEqual([nextDateOf(level, date), latestDateOf(level, date)], expected, JSON.stringify({ level, date }));
  }
});

test("a level that does not run is replaced by one of the same game", () => {
  const monday = scheduledLevels("2027-03-15");
  assert.equal(firstPick(monday, "weekend").name, "daily");
  assert.equal(firstPick(monday, "unknown").name, "new");
  location.hash = "#old";
  assert.equal(firstPick(monday, "daily").name, "new");
  location.hash = "";
});

test("the statistics list the current levels, and any other that has a result", () => {
  const listed = (results) => resultsByLevel(new Map([["2027-03-02", { results }]])).map(([name]) => name);
  assert.deepEqual(listed({}), ["new", "daily", "weekend"]);
  assert.deepEqual(listed({ old: { stars: 3 }, removed: { stars: 1 } }), ["old", "new", "daily", "weekend", "removed"]);
});
