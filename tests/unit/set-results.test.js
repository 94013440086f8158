// How a set's results and a level's time are stored, merged and added up.
import { readStorage, setTime, TODAY, useStorage } from "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { site } from "../../web/lib/site.js";
import { scoreExpiredRounds } from "../../web/progress/expired-rounds.js";
import { boardKey, isDay, newPlay } from "../../web/progress/format.js";
import { dayOutcome, savedDays, unfinishedLevels } from "../../web/progress/history.js";
import { roundsOf } from "../../web/progress/rounds.js";
import { loadDay, recordBoardResult, recordResult, resultsOn, savePlay } from "../../web/progress/store.js";
import { totalsOf } from "../../web/progress/totals.js";
import { exportFile, exportLink, importFile, importLink, REACH_BOARD } from "./support/player.js";

const SET = "reach-ladder";
const EXACT = { stars: 3, isExact: true, seconds: 20, steps: { taken: 4, fewest: 3 }, score: { points: 10, seconds: null, clock: null } };
const NEAR = { stars: 2, isExact: false, seconds: 30, score: { points: 7, seconds: null, clock: null } };
const GIVEN_UP = { stars: 0, isExact: false, seconds: 2 };

/** @param {Record<number, object>} outcomes By the board's index. */
function endBoards(outcomes, count = 5) {
  for (const [index, outcome] of Object.entries(outcomes)) recordBoardResult(TODAY, SET, { index: Number(index), count }, outcome);
}

const outcomeToday = () => dayOutcome(loadDay(TODAY));
const totalsToday = (name = SET) => totalsOf(resultsOn(TODAY)[name]);

for (const [what, outcomes, state, stars] of [
  ["one exact board", { 3: EXACT }, "won", 1],
  ["14 stars of 15", [EXACT, EXACT, EXACT, EXACT, NEAR], "won", 2],
  ["every star", Array(5).fill(EXACT), "won", 3],
  ["near misses and a board to go", Array(4).fill(NEAR), "begun", 0],
  ["only near misses", Array(5).fill(NEAR), "lost", 0],
]) {
  test(`a set with ${what} is ${state}, with ${stars} of three stars`, () => {
    endBoards(outcomes);
    assert.deepEqual(outcomeToday(), { state, stars });
  });
}

test("a near miss on the day does not make the next day's exact board on time", () => {
  endBoards([NEAR]);
  setTime("2027-03-21T12:00Z");
  endBoards({ 1: EXACT });
  assert.equal(outcomeToday().state, "late");
});

for (const [way, send, receive] of [
  ["file", exportFile, importFile],
  ["link", exportLink, importLink],
]) {
  test(`two boards on a phone and two on a laptop make four, by ${way}`, async () => {
    const help = { hints: 1, routeShown: false };
    endBoards([EXACT, NEAR]);
    savePlay(TODAY, boardKey(SET, 4), { ...REACH_BOARD, help });
    const sent = await send();
    useStorage();
    endBoards({ 2: EXACT, 3: EXACT });
    assert.equal((await receive(sent)).days, 1);
    assert.deepEqual(totalsToday(), { stars: 11, maxStars: 15, isFinished: false });
    const day = loadDay(TODAY);
    assert.deepEqual(day.help[boardKey(SET, 4)] ?? day.plays[boardKey(SET, 4)].help, help);
    assert.equal((await receive(sent)).days, 0);

    endBoards({ 4: GIVEN_UP });
    assert.equal(totalsToday().seconds, 92);
    assert.equal(roundsOf(savedDays().get(TODAY))[0].score.points, 37);
  });
}

test("a win keeps its stars when its level becomes a set", () => {
  recordResult(TODAY, SET, { stars: 3 });
  endBoards([GIVEN_UP]);
  assert.deepEqual(outcomeToday(), { state: "won", stars: 3 });
});

test("a set is unfinished until its last board has ended", () => {
  savePlay(TODAY, boardKey(SET, 1), { ...REACH_BOARD, draft: "4" });
  savePlay(TODAY, "only-opened", { ...REACH_BOARD, seconds: 9 });
  assert.deepEqual(unfinishedLevels(loadDay(TODAY)), [SET]);
  endBoards({ 1: EXACT }, 2);
  assert.deepEqual(unfinishedLevels(loadDay(TODAY)), [SET]);
  endBoards([GIVEN_UP], 2);
  assert.deepEqual(unfinishedLevels(loadDay(TODAY)), []);
});

test("a quick loss does not lend its time to a replay, alone or in a set", () => {
  recordResult(TODAY, "forge-normal", GIVEN_UP);
  recordResult(TODAY, "forge-normal", { stars: 3, seconds: 2 });
  endBoards([GIVEN_UP, EXACT], 2);
  endBoards([{ ...EXACT, seconds: 2 }], 2);
  assert.deepEqual([totalsToday("forge-normal").seconds, totalsToday().seconds], [undefined, undefined]);
});

test("a win keeps its time and steps through a replay, and through a quicker win on another device", async () => {
  recordResult(TODAY, "forge-normal", { stars: 3, seconds: 5 });
  const quicker = exportLink();
  useStorage();
  const first = { stars: 3, seconds: 90, steps: { taken: 34, fewest: 30 } };
  recordResult(TODAY, "forge-normal", first);
  recordResult(TODAY, "forge-normal", { ...first, steps: { taken: 30, fewest: 30 } });
  await importLink(quicker);
  assert.deepEqual(resultsOn(TODAY)["forge-normal"], { ...first, onTime: true });
});

test("a timed round's time is that of its clock", () => {
  recordResult(TODAY, "timed", { stars: 3, seconds: 41, score: { points: 10, seconds: 24, clock: "standard" } });
  assert.equal(totalsToday("timed").seconds, 24);
});

test("each board of a timed set runs out by its own clock", async (context) => {
  const rules = `${REACH_BOARD.rules}.nearest.t30`;
  site.rulesets.push({ name: SET, game: "reach", rules: `${rules}~~~` });
  context.after(() => site.rulesets.pop());
  const started = (move) => ({ ...newPlay(rules, REACH_BOARD.boards), moves: [`Sstandard ${Date.now() - 60_000}`, move] });
  savePlay(TODAY, boardKey(SET, 0), started("N4*6+2"));
  savePlay(TODAY, boardKey(SET, 1), started("N4*6-2"));
  await scoreExpiredRounds(TODAY, (key) => key === boardKey(SET, 1));
  assert.deepEqual(resultsOn(TODAY)[SET].boards, [{ stars: 2, isExact: false, score: { points: 7, seconds: 30, clock: "standard" } }, null, null]);
  assert.equal(outcomeToday().state, "begun");

  await scoreExpiredRounds(TODAY);
  assert.equal(roundsOf(loadDay(TODAY))[0].score.points, 14);
  const stored = readStorage();
  await scoreExpiredRounds(TODAY);
  assert.deepEqual(readStorage(), stored);
});

test("a damaged time, step count or board makes a day unreadable", () => {
  for (const damage of [{ seconds: -1 }, { seconds: "9" }, { steps: null }, { steps: { taken: 3 } }, { boards: [] }, { boards: {} }, { boards: [{ stars: 3 }] }, { plainStars: 4 }]) {
    assert.ok(!isDay({ plays: {}, results: { level: { stars: 1, onTime: true, ...damage } } }), JSON.stringify(damage));
  }
});
