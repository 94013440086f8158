// The merge's properties, checked on seeded random play with the real store and engine.
import "./support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { interleave } from "./support/interleaving.js";

const SEEDS = 60;

test("two tabs on each of two devices agree in any order, and lose nothing", async () => {
  const seen = { overtaken: 0, wins: 0, routes: 0, scores: 0, lostRuns: 0, sets: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { losses, orders, again, counts } = await interleave(seed);
    assert.deepEqual(losses, [], `seed ${seed}`);
    for (const merged of [...orders, again]) assert.deepEqual(merged, orders[0], `seed ${seed}`);
    for (const name of Object.keys(seen)) seen[name] += counts[name];
  }
  // The random play must reach each of these cases often, or the checks above prove little.
  for (const [name, count] of Object.entries(seen)) assert.ok(count > SEEDS, `only ${count} of ${name}`);
});
