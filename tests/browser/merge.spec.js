// The rule for writing progress, over seeded random play. It runs in a page, on the real store and wasm.
import { expect, test, TODAY } from "./support/fixtures.js";
import { interleave } from "./support/interleaving.js";

const SEEDS = 60;

test("two tabs on each of two devices agree in any order, and lose nothing", async ({ page }) => {
  await page.goto("./questions/");
  const seen = { overtaken: 0, wins: 0, routes: 0, scores: 0, lostRuns: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { losses, orders, again, counts } = await page.evaluate(interleave, { seed, date: TODAY });
    expect(losses, `seed ${seed}`).toEqual([]);
    for (const merged of [...orders, again]) expect(merged, `seed ${seed}`).toEqual(orders[0]);
    for (const name of Object.keys(seen)) seen[name] += counts[name];
  }
  // Or the play was too tame to prove anything.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(SEEDS);
});
