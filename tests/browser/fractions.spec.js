// A board that cannot be solved without a fraction says so wherever it is offered.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, TODAY } from "./support/fixtures.js";
import { click, expectIngots, tiles } from "./support/player.js";

const NOTICE = "You need a fraction.";
const TOMORROW = "2027-03-21";
const dayFile = (board) => `+++\n[boards]\ntwenty-four = ["${board}"]\n+++`;

const SITE = {
  config: 'rulesets = ["twenty-four"]',
  files: { [`content/days/${TODAY}.md`]: dayFile("3,3,8,8=24"), [`content/days/${TOMORROW}.md`]: dayFile("5,6,7,8=24") },
};

test("a day's page says so before the wasm has arrived, and only of such a board", async ({ page, host, buildSite }) => {
  const address = host.serve("/fractions/", buildSite(SITE));
  await page.route("**/*.wasm", () => {});
  for (const path of ["", "embed/"]) {
    await page.goto(address + path);
    await expect(page.locator(".meta")).toContainText(NOTICE);
  }
  await page.clock.setFixedTime(`${TOMORROW}T12:00Z`);
  await page.goto(address);
  await expect(page.locator(".meta")).toContainText("Fractions are allowed.");
});

test("a linked board says so on screen, on its cover and on paper", async ({ page }) => {
  await page.goto("./board/#reach.4.1-13.asmd.any.all.24-24.t30/3,3,8,8=24/");
  await expect(page.locator(".meta")).toContainText(NOTICE);
  await click(page, "Start");
  await expect(tiles(page)).toHaveCount(4);
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await page.locator(".day-sheet .exercises").allTextContents()).toEqual([expect.stringContaining(NOTICE)]);
  }).toPass();
});

test("the projector says so under the board", async ({ page }) => {
  await page.goto("./projector/#twenty-four/3,3,8,8=24");
  await expect(page.locator(".caption")).toHaveText(NOTICE);
  await page.goto("./projector/#twenty-four/5,6,7,8=24");
  await expect(page.locator(".caption")).toHaveText("");
});

test("a run of Forge says so of each such board in turn", async ({ page, host, buildSite }) => {
  const config = 'rulesets = ["loose"]\n[ruleset.loose]\nextends = "forge-normal"\nstep_results = "any"';
  const files = { [`content/days/${TODAY}.md`]: '+++\n[boards]\nloose = ["5,6,7,8=24", "3,3,8,8=24"]\n+++' };
  await page.goto(host.serve("/run/", buildSite({ config, files })));
  await expectIngots(page, [5, 6, 7, 8]);
  await expect(page.locator(".meta")).not.toContainText(NOTICE);
  await click(page, "Skip");
  await expect(page.locator(".meta")).toContainText(NOTICE);
});

test("a worksheet marks such a board, on the page and from the command", async ({ page, host, buildSite }) => {
  const site = buildSite({ config: 'practice_rulesets = ["fives"]\n[ruleset.fives]\nextends = "twenty-four"\ndeck = [1, 5, 5, 5]' });
  await page.goto(`${host.serve("/sheet/", site)}worksheet/#ruleset=fives&count=1`);
  await expect(page.locator(".exercises .working")).toHaveText([NOTICE]);
  site.run("worksheet", "--ruleset", "fives", "--count", "1", "--seed", "a", "--output", "sheet.html");
  expect(readFileSync(join(site.folder, "sheet.html"), "utf8")).toContain(NOTICE);
});
