// What holds for every page that is not a game.
import { expect, expectAccessible, expectLargeTargets, test } from "./support/fixtures.js";
import { layoutShift } from "./support/layout-shift.js";
import { heading, tiles } from "./support/player.js";
import { MIXED_HISTORY, plant } from "./support/progress.js";

const PAGES = ["archive/", "stats/", "forge/", "reach/", "strategy/", "mistakes/", "questions/", "about/", "no/such/page/"];

for (const path of PAGES) {
  test(`/${path} is accessible and fits a small phone with large text`, async ({ page }) => {
    await plant(page, MIXED_HISTORY);
    await page.goto(`./${path}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await expectAccessible(page);

    await page.setViewportSize({ width: 320, height: 568 });
    await expectLargeTargets(page);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

for (const path of ["archive/", "stats/"]) {
  test(`/${path} loads on a desktop with no history, accessible and with nothing shifting`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(`./${path}`);
    expect(await page.evaluate(layoutShift)).toBe(0);
    await expectAccessible(page);
  });
}

test("the 404 page leads on to a day past the last built one, and to no other", async ({ page, baseURL }) => {
  await page.clock.setFixedTime("2028-01-10T12:00Z");
  for (const path of ["2028-01-05/", "2028-01-05", "2028-01-05/index.html"]) {
    await page.goto(`./${path}#reach-beginner`, { waitUntil: "commit" });
    await expect(page).toHaveURL(`${baseURL}?day=2028-01-05#reach-beginner`);
    await expect(tiles(page)).toHaveCount(4);
  }
  for (const path of ["2027-02-28/", "2028-02-30/", "2028-01-05/more/"]) {
    await page.goto(`./${path}`);
    await expect(heading(page, "This page doesn’t add up")).toBeVisible();
    await expect(page).toHaveURL(baseURL + path);
  }
});
