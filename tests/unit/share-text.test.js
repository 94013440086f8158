import "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { addStrings } from "../../web/lib/strings.js";
import { shareText } from "../../web/result/share-text.js";

addStrings({
  "progress.share.heading": "{title} No. {number}",
  "progress.share.result": "{stars} {game} · {level}",
  "progress.share.streak": "🔥 {count} days in a row",
  "result.score.doubled": "clock doubled",
  "result.score.points": "{count} points",
  "result.shared.day": "★ {stars} in {count} levels",
  "result.shared.extra_steps": "{count} extra steps",
  "result.shared.fewest_steps": "fewest steps",
  "rules.game.reach": "Reach",
});

const LEVEL = { name: "hard", title: "Hard", game: "reach" };
const WIN = { stars: 3, onTime: true, seconds: 84, steps: { taken: 3, fewest: 3 } };
const lines = (result, { others, ...day } = {}) => shareText({ title: "Sums", number: 20, level: LEVEL, results: { hard: result, ...others }, ...day }).split("\n");

test("two wins with three stars differ in their time and their steps", () => {
  assert.deepEqual(lines(WIN), ["Sums No. 20", "★★★ Reach · Hard", "⏱ 1:24 · fewest steps"]);
  assert.equal(lines({ ...WIN, seconds: 9, steps: { taken: 5, fewest: 3 } })[2], "⏱ 0:09 · 2 extra steps");
});

test("the text does not depend on how many steps the board needs", () => {
  for (const extra of [0, 2]) {
    const needing = (fewest) => lines({ ...WIN, steps: { taken: fewest + extra, fewest } });
    assert.deepEqual(needing(2), needing(3));
  }
});

test("a day of six levels is four lines", () => {
  const others = Object.fromEntries([..."abcde"].map((name) => [name, WIN]));
  assert.deepEqual(lines(WIN, { others, streak: 12, picture: "🟧🟧" }).slice(2), ["🟧🟧 · ⏱ 1:24 · fewest steps", "🔥 12 days in a row · ★ 18 in 6 levels"]);
});

test("a set has its total and a square for each board, finished or not", () => {
  const board = (stars) => ({ stars, isExact: stars === 3, seconds: 30, ...(stars === 3 && { steps: { taken: 4, fewest: 3 } }) });
  const set = (boards) => ({ stars: 2, onTime: true, boards });
  assert.deepEqual(lines(set([3, 3, 2, 1, 0].map(board))), ["Sums No. 20", "★ 9/15 Reach · Hard", "🟩🟩🟨🟧⬛ · ⏱ 2:30"], "the steps of only some boards would flatter");
  assert.equal(lines(set([3, 3].map(board)))[2], "🟩🟩 · ⏱ 1:00 · 2 extra steps");
  const timed = (clock) => ({ ...board(3), score: { points: 10, seconds: 10, clock } });
  assert.equal(lines(set([timed("standard"), timed("doubled")]))[2], "🟩🟩 · ⏱ 0:20 · 2 extra steps · clock doubled");
  const twelve = lines(set([board(3), ...Array(11).fill(null)]), { streak: 2 });
  assert.equal(twelve.length, 4);
  assert.ok(twelve[2].startsWith(`🟩${"⬜".repeat(11)}`));
});

test("a timed round has one time, which is its clock's", () => {
  assert.equal(lines({ ...WIN, score: { points: 10, seconds: 41, clock: "doubled" } })[2], "⏱ 0:41 · fewest steps · 10 points · clock doubled");
});

test("a loss, and a result from before times were kept, have no figures", () => {
  assert.deepEqual(lines({ stars: 0, onTime: false, seconds: 2 }), ["Sums No. 20", "☆☆☆ Reach · Hard"]);
  assert.deepEqual(lines({ stars: 2, onTime: true }), ["Sums No. 20", "★★☆ Reach · Hard"]);
});

test("a line break in a title adds no line", () => {
  assert.equal(lines(WIN, { title: "Daily\r\n Sums" })[0], "Daily Sums No. 20");
});
