// What earlier versions stored and exported still opens. See tests/stored/README.md.
import { readStorage, TODAY, useStorage } from "./support/browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { savedDays } from "../../web/progress/history.js";
import { streaksAndTotals } from "./support/history.js";
import { catchUpMoves, withMoves } from "../../web/progress/play-updates.js";
import { addToDay, loadPlay, resultsOn } from "../../web/progress/store.js";
import { upgradePlay } from "../../web/progress/version-1.js";
import { dayKey, importFile, importLink, REACH_BOARD, viewOf } from "./support/player.js";

const YESTERDAY = "2027-03-19";

/** @param {string} name */
const fixture = (name) => readFileSync(new URL(`../stored/saves/${name}`, import.meta.url), "utf8").trim();

/** Each version's files hold the same results. */
const TOTALS = {
  1: { streak: 1, restDays: 0, bestStreak: 1, daysPlayed: 1, stars: 10 },
  2: { streak: 2, restDays: 0, bestStreak: 2, daysPlayed: 2, stars: 20 },
  3: { streak: 3, restDays: 0, bestStreak: 3, daysPlayed: 3, stars: 22 },
};

/** The ingots of today's Forge Normal, after any further moves. */
function ingotsAfter(...moves) {
  const play = upgradePlay(loadPlay(TODAY, "forge-normal"));
  return viewOf({ ...play, moves: [...play.moves, ...moves] }).ingots.map(Number);
}

/** @param {number} version */
function checkResults(version) {
  assert.deepEqual(streaksAndTotals(), TOTALS[version]);
  assert.doesNotMatch(Object.keys(readStorage()).join(), /unreadable/);
  if (version < 3) return;
  assert.deepEqual(
    { ...resultsOn("2027-03-18") },
    {
      "countdown-timed": { stars: 2, onTime: true, score: { points: 7, seconds: 24, clock: "doubled" } },
      "against-the-clock": { stars: 0, onTime: false, score: { points: null, seconds: 30, clock: "standard" } },
    },
  );
}

/** @param {number} version */
function checkGamesInProgress(version) {
  const [now, afterUndo] = version === 1 ? [[12, 11, 2], [10, 2, 11, 2]] : [[17, 3, 2], [6, 11, 3, 2]];
  assert.deepEqual([ingotsAfter(), ingotsAfter("z")], [now, afterUndo]);
  assert.equal(loadPlay(TODAY, "reach-standard").draft.trim(), "(6 +");
  assert.equal(viewOf(loadPlay(version === 1 ? YESTERDAY : TODAY, "reach-standard")).help.hints, 1);
}

for (const version of [1, 2, 3]) {
  test(`the storage of version ${version} still opens`, () => {
    useStorage(JSON.parse(fixture(`storage-v${version}.json`)));
    checkGamesInProgress(version);
    checkResults(version);
  });

  test(`a file that version ${version} exported still opens`, async () => {
    await importFile(fixture(`export-v${version}.json`));
    checkGamesInProgress(version);
    checkResults(version);
  });

  test(`a link that version ${version} made still opens`, async () => {
    await importLink(fixture(`link-v${version}.txt`));
    checkResults(version);
  });
}

// Version 4's storage and file need the database, so tests/browser opens them.
test("a link that version 4 made still opens", async () => {
  await importLink(fixture("link-v4.txt"));
  const { daysPlayed, stars } = streaksAndTotals();
  assert.deepEqual({ daysPlayed, stars }, { daysPlayed: 3, stars: 19 });
  assert.ok(Object.values(savedDays().get(YESTERDAY).results).some((result) => result.afterRoute));
});

test("a day of version 2 keeps its help, and that it was opened, when it is rewritten as version 5", () => {
  const day = { plays: {}, results: {}, help: { "reach-hard": { hints: 2, routeShown: false } }, opened: true };
  useStorage({ [dayKey(YESTERDAY)]: JSON.stringify({ ...day, version: 2 }) });
  addToDay(YESTERDAY, {});
  assert.deepEqual(JSON.parse(readStorage()[dayKey(YESTERDAY)]), { ...day, version: 5 });
});

test("a play keeps the help and stars that were saved, whatever its hints would cost today", () => {
  for (const [hints, help, stars] of [
    [["I ", "I ", "I "], { hints: 3, routeShown: false }, 2],
    [["I ", "I "], { hints: 3, routeShown: true }, 1],
  ]) {
    const play = { ...REACH_BOARD, moves: [...hints, "A4*6"], help, reached: 1 + stars };
    const moves = [...play.moves, ...catchUpMoves(play, viewOf(play))];
    const view = viewOf({ ...play, moves });
    assert.deepEqual([view.help, view.stars], [help, stars]);
    assert.deepEqual(catchUpMoves(withMoves(play, moves, view), view), []);
  }
});
