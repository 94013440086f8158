// Month summaries keep all of a day's results and help, in little space.
import { readStorage, TODAY, useStorage } from "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { monthDates } from "../../web/lib/days.js";
import { boardKey } from "../../web/progress/format.js";
import { addToMonthSummary, loadMonthSummary, summariseDays, unpackMonth } from "../../web/progress/month-summaries.js";
import { addToDay, loadDay, recordBoardResult, recordResult } from "../../web/progress/store.js";
import { seededRandom } from "./support/random.js";

const MONTH = "2027-03";

const plain = (value) => JSON.parse(JSON.stringify(value));

test("any results and help come back from a summary as they went in", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { below, oneOf } = seededRandom(seed);
    useStorage();
    for (let step = 0; step < 8; step++) {
      const score = oneOf([null, { points: oneOf([null, 0, 10]), seconds: oneOf([null, 0, 24]), clock: oneOf([null, "off", "standard"]) }]);
      const steps = oneOf([null, { taken: 0, fewest: 0 }, { taken: 5, fewest: 3 }]);
      const outcome = { stars: below(4), isExact: below(2) === 0, seconds: oneOf([undefined, 0, 75]), afterRoute: below(3) === 0, score, steps };
      if (below(2)) recordResult(TODAY, oneOf(["a", "b"]), outcome);
      else recordBoardResult(TODAY, oneOf(["b", "c"]), { index: below(3), count: 3 + below(2) }, outcome);
    }
    addToDay(TODAY, { help: { [oneOf(["a", "c", "d"])]: { hints: 0, routeShown: true }, [boardKey("c", below(3))]: { hints: 2, routeShown: false } } });
    const day = loadDay(TODAY);
    addToMonthSummary(MONTH, { days: summariseDays({ [TODAY]: day }), inDatabase: false });
    const { results, help } = loadMonthSummary(MONTH).days[TODAY];
    assert.deepEqual(plain([results, help]), plain([day.results, day.help]), `seed ${seed}`);
  }
});

test("a summary of version 4 still opens", () => {
  const { days } = unpackMonth({ levels: ["a", "b", "c"], days: { [TODAY]: [1, [3, 1], [null, 0, 2], [1, 0, 0, 1, 1, 2, 10, null]] }, inDatabase: true });
  assert.deepEqual(plain(days[TODAY]), {
    plays: {},
    results: { a: { stars: 3, onTime: true }, c: { stars: 1, onTime: false, afterRoute: true, score: { points: 10, seconds: null, clock: "doubled" } } },
    help: { b: { hints: 2, routeShown: false }, c: { hints: 0, routeShown: true } },
    begun: true,
  });
});

test("a summary with a damaged cell is unreadable", () => {
  for (const cell of ["9", "x", "3,1,-4", "3,1,20,3", ";3,1", "3,1;7", "3,1,,,,10,9", 3, null]) {
    assert.equal(unpackMonth({ levels: ["a"], days: { [TODAY]: [0, cell] } }), undefined, String(cell));
  }
});

test("twenty years of six levels and a set of five take under two million characters", (context) => {
  for (const name of ["forge-easy", "forge-normal", "forge-hard"]) recordResult(TODAY, name, { stars: 3, seconds: 300, steps: { taken: 34, fewest: 30 } });
  const outcome = { stars: 3, isExact: true, seconds: 100, steps: { taken: 4, fewest: 3 } };
  for (const name of ["reach-beginner", "reach-standard", "reach-hard"]) recordResult(TODAY, name, outcome);
  for (let index = 0; index < 5; index++) recordBoardResult(TODAY, "reach-ladder", { index, count: 5 }, { ...outcome, score: { points: 10, seconds: null, clock: null } });
  const dates = monthDates(`${MONTH}-01`);
  addToMonthSummary(MONTH, { days: summariseDays(Object.fromEntries(dates.map((date) => [date, loadDay(TODAY)]))), inDatabase: true });
  const perDay = readStorage()[`sumsmith /sums/ month ${MONTH}`].length / dates.length;
  context.diagnostic(`${Math.round(perDay)} characters a day`);
  assert.ok(perDay * 20 * 365.25 < 2_000_000);
});
