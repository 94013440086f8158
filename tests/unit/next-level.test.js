import assert from "node:assert/strict";
import { test } from "node:test";
import { nextLevel } from "../../web/result/next-level.js";

const levels = (...names) => names.map((name) => ({ name, title: name, game: name.split("-")[0], rules: "" }));
const SIX = levels("forge-easy", "forge-normal", "forge-hard", "reach-beginner", "reach-standard", "reach-hard");

/** The level just played is the first in `stars`. */
function offered(stars, rulesets = SIX) {
  const results = Object.fromEntries(Object.entries(stars).map(([name, count]) => [name, { stars: count }]));
  return nextLevel(rulesets, results, Object.keys(stars)[0])?.name;
}

test("three stars lead one level up, past any level that has three already", () => {
  assert.equal(offered({ "forge-easy": 3 }), "forge-normal");
  assert.equal(offered({ "reach-beginner": 3, "reach-standard": 3 }), "reach-hard");
  assert.equal(offered({ "reach-beginner": 3, "reach-standard": 0 }), "forge-easy");
});

test("the top of one game leads to the top of the other, and never to its bottom", () => {
  assert.equal(offered({ "forge-hard": 3 }), "reach-hard");
  assert.equal(offered({ "forge-hard": 3, "reach-hard": 3 }), "reach-standard");
  assert.equal(offered({ "forge-hard": 3, "reach-hard": 3, "reach-standard": 3 }), undefined);
});

test("a helped win leads to the same rank, and a loss to an easier level", () => {
  assert.equal(offered({ "reach-standard": 2 }), "forge-normal");
  assert.equal(offered({ "reach-hard": 0 }), "reach-standard");
  assert.equal(offered({ "forge-easy": 0 }), "reach-beginner");
  assert.equal(offered({ "forge-easy": 0, "reach-beginner": 3 }), undefined);
});

test("on any day, the offer is unplayed, is harder only after three stars, and is within one rank in the other game", () => {
  const STATES = [undefined, 0, 2, 3];
  for (let day = 0; day < STATES.length ** SIX.length; day++) {
    const stars = SIX.map((_, index) => STATES[Math.floor(day / STATES.length ** index) % STATES.length]);
    const results = Object.fromEntries(SIX.flatMap(({ name }, index) => (stars[index] === undefined ? [] : [[name, { stars: stars[index] }]])));
    for (const played of SIX.filter(({ name }) => results[name])) {
      const next = nextLevel(SIX, results, played.name);
      if (!next) continue;
      const rise = (SIX.indexOf(next) % 3) - (SIX.indexOf(played) % 3);
      assert.equal(results[next.name], undefined);
      assert.ok(rise <= 0 || results[played.name].stars === 3);
      assert.ok(next.game === played.game || Math.abs(rise) <= 1);
    }
  }
});

test("the publisher's order counts within each game, however the games are mixed", () => {
  const mixed = levels("reach-a", "forge-only", "reach-b");
  assert.equal(offered({ "reach-a": 3 }, mixed), "reach-b");
  assert.equal(offered({ "reach-b": 3 }, mixed), "forge-only");
  assert.equal(offered({ "forge-only": 1 }, mixed), "reach-a");
  assert.equal(offered({ "reach-a": 3 }, levels("reach-a")), undefined);
});
