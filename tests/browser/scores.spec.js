// Points and times in the statistics and the archive.
import { expect, expectAccessible, expectLargeTargets, test } from "./support/fixtures.js";
import { overflow } from "./support/layout.js";
import { button } from "./support/player.js";
import { expectTotals, MIXED_HISTORY, plant, SCORED_HISTORY } from "./support/progress.js";

test.use({ viewport: { width: 320, height: 568 } });

const day = (page, number) => page.getByRole("link", { name: new RegExp(` ${number} March 2027`) });

test("the statistics give each level's points, and its times for exact answers with no help", async ({ page }) => {
  await plant(page, SCORED_HISTORY);
  await page.goto("./stats/");
  const levels = page.locator(".scores section");
  await expect(levels.getByRole("heading")).toHaveText(["Beginner 1 round", "Standard 1 round", "Hard 7 rounds"]);
  await expect(levels.nth(0).locator(".figures *:is(dt, dd)")).toHaveText(["Points in all", "5", "Points a round", "5"]);
  await expect(levels.nth(1).locator("dt, dd")).toHaveText(["Best time", "1:05", "Typical time", "1:05"]);
  await expect(levels.nth(2).locator(".figures dd")).toHaveText(["52", "7.4", "0:12", "0:20"]);
  await expect(levels.nth(2).locator(".spread *:is(dt, dd)")).toHaveText(["10 points", "4", "7 points", "1", "5 points", "1", "0 points", "1"]);
  await expect(levels.nth(2)).toContainText("The clock was doubled in 2 rounds. 1 round had the clock off.");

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

test("with no scores, neither page speaks of them", async ({ page }) => {
  await plant(page, MIXED_HISTORY);
  await expectTotals(page, { stars: 25 });
  await expect(page.getByRole("main")).not.toContainText(/points/i);
  await page.goto("./archive/");
  await expect(day(page, 19)).toHaveAccessibleName(/2 stars$/);
  await expect(page.locator(".brief, .rounds")).toHaveCount(0);
});
