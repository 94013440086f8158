// Points and times in the statistics and the archive.
import { expect, expectAccessible, expectLargeTargets, test } from "./support/fixtures.js";
import { overflow } from "./support/layout.js";
import { button, click, confirm, giveUp, solve } from "./support/player.js";
import { expectTotals, MIXED_HISTORY, plant, SCORED_HISTORY, scoredHistory, storedDay } from "./support/progress.js";

test.use({ viewport: { width: 320, height: 568 } });

const day = (page, number) => page.getByRole("link", { name: new RegExp(` ${number} March 2027`) });

test("the statistics give each level's points, and its times for exact answers with no help", async ({ page }) => {
  await plant(page, SCORED_HISTORY);
  await page.goto("./stats/");
  const levels = page.locator(".scores section:has(h3)");
  await expect(levels.getByRole("heading")).toHaveText(["Beginner 1 round", "Hard 7 rounds"]);
  await expect(levels.nth(0).locator(".figures *:is(dt, dd)")).toHaveText(["Points in all", "5", "Points a round", "5"]);
  await expect(page.locator(".times tbody :is(th, td)")).toHaveText(["Reach Standard", "1:05", "1:05", "Reach Hard", "0:12", "0:20"]);
  await expect(levels.nth(1).locator(".figures dd")).toHaveText(["52", "7.4"]);
  await expect(levels.nth(1).locator(".spread *:is(dt, dd)")).toHaveText(["10 points", "4", "7 points", "1", "5 points", "1", "0 points", "1"]);
  await expect(levels.nth(1)).toContainText("The clock was doubled in 2 rounds. 1 round had the clock off.");

  await button(page, "Previous day").click();
  await expect(page.locator(".day-reader")).toContainText("2 stars. Hard: 7 points, 0:24, clock doubled");
  expect((await overflow(page))[0]).toBe(0);
  await expectAccessible(page);
});

test("the archive marks a day with its points or its time, and lists the month's rounds", async ({ page }) => {
  await plant(page, SCORED_HISTORY);
  await page.goto("./archive/");
  await expect(day(page, 14)).toContainText("15 pts");
  await expect(day(page, 17)).toContainText("1:05");
  await expect(day(page, 18)).toHaveAccessibleName(/1 star\. Hard: 5 points, clock off$/);
  await page.getByText("Points and times 57 points").click();
  const last = page.locator(".rounds li").last();
  await expect(last).toContainText("Hard 7 points · 0:24 · clock doubled");
  expect((await overflow(page))[0]).toBe(0);
  await expectLargeTargets(page);
  await expectAccessible(page);

  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await expect(last).toBeVisible();
});

test.describe("a timed round", () => {
  const [LEVEL, YESTERDAY] = ["countdown-timed", "2027-03-19"];
  const figures = (page) => page.locator(".scores :is(.figures dd, .times td)");

  test.use({ site: ({ buildSite }, use) => use(buildSite({ config: `rulesets = ["${LEVEL}"]`, start: "2027-03-18" })) });
  test.beforeEach(({ page }) => plant(page, scoredHistory({ "2027-03-18": { [LEVEL]: [1, 5, 30, "standard"] } })));

  test("that is played after its answer was read keeps its points, and the totals leave them out", async ({ page, site }) => {
    await page.goto("./");
    await click(page, "Menu", "Yesterday’s answers");
    await confirm(page, "Show the answers");
    await page.goto(`./${YESTERDAY}/`);
    await click(page, "Start");
    await solve(page, site.boards(LEVEL, YESTERDAY)[0].solution);
    await expect(page.getByRole("main")).toContainText("10 points");

    await page.goto("./stats/");
    await expect(figures(page)).toHaveText(["–", "–", "5", "5"]);
    await expect(page.locator(".scores")).toContainText("1 round came after a route was shown, and is left out.");
    await page.goto("./archive/");
    await expect(day(page, 19)).toHaveAccessibleName(/10 points.*after a route was shown$/);
    await expect(page.getByText("Points and times 5 points")).toBeVisible();
  });

  test("that is given up counts in the average, though giving up shows a route", async ({ page }) => {
    await page.goto("./");
    await click(page, "Start");
    await giveUp(page);
    await expect.poll(async () => (await storedDay(page)).results).toHaveProperty([LEVEL]);
    await page.goto("./stats/");
    await expect(figures(page)).toHaveText(["–", "–", "5", "2.5"]);
  });
});

test("with no scores, neither page speaks of them", async ({ page }) => {
  await plant(page, MIXED_HISTORY);
  await expectTotals(page, { stars: 25 });
  await expect(page.getByRole("main")).not.toContainText(/points/i);
  await page.goto("./archive/");
  await expect(day(page, 19)).toHaveAccessibleName(/2 stars$/);
  await expect(page.locator(".brief, .rounds")).toHaveCount(0);
});
