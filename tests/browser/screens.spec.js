// Takes every screen of the games through the same checks of access and layout.
import { expect, expectAccessible, expectLargeTargets, test } from "./support/fixtures.js";
import { collisions, overflow } from "./support/layout.js";
import { checkAnswer, click, giveUp, heading, ingots, link, loseRun, solve, takeWholeRoute, tiles, winRun } from "./support/player.js";

/** Each tour calls `look` at every screen that it reaches. */
const TOURS = {
  async forge(page, site, look) {
    await page.goto("./#forge-normal");
    await ingots(page).first().click();
    await click(page, "Add");
    await takeWholeRoute(page);
    await look();
    await click(page, "Pause");
    await look();
    await click(page, "Resume", "Skip", "Skip");
    await winRun(page, site.boards("forge-normal").slice(2));
    await look();
    await page.getByRole("list", { name: "Boards of this run" }).getByRole("button").last().click();
    await look();
    await click(page, "Back", "Review");
    await look();
    await click(page, "Back", "Play again");
    await look();
    await loseRun(page);
    await look();
  },
  async reach(page, site, look) {
    const [board] = site.boards("reach-hard");
    await page.goto("./#reach-hard");
    await click(page, "Hint");
    await checkAnswer(page, `${board.tiles[0]} + ${board.tiles[1]}`);
    await look();
    await giveUp(page);
    await expect(heading(page, "A way to")).toBeVisible();
    await look();
    await click(page, "Review");
    await look();
    await link(page, "Beginner").click();
    await expect(tiles(page)).toHaveCount(4);
    await solve(page, site.boards("reach-beginner")[0].solution);
    await look();
  },
  async elsewhere(page, site, look) {
    await page.goto("./practice/#countdown");
    await expect(tiles(page)).toHaveCount(6);
    await look();
    await page.goto("./2027-04-01/");
    await expect(page.getByRole("timer")).toBeVisible();
    await look();
  },
};

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: every screen is accessible, and fits a small phone without scrolling`, async ({ page, site }) => {
    await tour(page, site, async () => {
      expect(await overflow(page)).toEqual([0, 0]);
      expect(await collisions(page)).toEqual([]);
      await expectLargeTargets(page);
      await expectAccessible(page);
    });
  });

  for (const [device, width, height, textSize] of [
    ["320 pixels wide with text at 200%", 320, 568, "200%"],
    ["a phone on its side", 667, 375, "100%"],
    ["a desktop", 1280, 800, "100%"],
  ]) {
    test(`${name}: nothing is clipped or overlaps at ${device}`, async ({ page, site }) => {
      await page.setViewportSize({ width, height });
      await tour(page, site, async () => {
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
        expect((await overflow(page))[0]).toBe(0);
        expect(await collisions(page)).toEqual([]);
        await expectLargeTargets(page);
      });
    });
  }
}

for (const language of ["en", "fr", "de", "es"]) {
  test(`in ${language}, both games and practice are one screen on the smallest phones, either way up`, async ({ page, host, buildSite }) => {
    const root = host.serve("/small/", buildSite({ config: `language = "${language}"` }));
    for (const address of ["#reach-hard", "practice/#countdown", "#forge-hard", "practice/#forge-hard"]) {
      await page.goto(root + address);
      await page.locator(".priced").first().click();
      for (const [width, height] of [[320, 568], [667, 320], [568, 320]]) {
        await page.setViewportSize({ width, height });
        const faults = async () => [await overflow(page), await collisions(page)];
        await expect.poll(faults, `${address} at ${width} × ${height}`).toEqual([[0, 0], []]);
        await expectLargeTargets(page);
      }
    }
  });
}

test("the question before a loss, the menu and the desktop layout are accessible", async ({ page }) => {
  await page.goto("./#reach-standard");
  await click(page, "Give up");
  await expectAccessible(page);
  await click(page, "Keep playing", "Menu");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 1280, height: 800 });
  await expectAccessible(page);
});

for (const [address, viewport] of [
  ["./", { width: 375, height: 667 }],
  ["./#reach-hard", { width: 375, height: 667 }],
  ["./", { width: 1280, height: 800 }],
  ["./practice/", { width: 375, height: 667 }],
]) {
  test(`nothing shifts while ${address} loads at ${viewport.width} pixels`, async ({ page }) => {
    await page.setViewportSize(viewport);
    // The day after the build, `/` must also wait for the day's boards.
    await page.clock.setFixedTime("2027-03-21T12:00Z");
    // Holding each stage back until the last has been painted gives a shift every chance to happen.
    await page.route(/\/(play-daily\.js|practice\/page\.js|boards\.json|\w+\.wasm)$/, async (route) => {
      await page.getByRole("banner").screenshot();
      await route.continue();
    });
    await page.goto(address);
    await expect(ingots(page).or(tiles(page)).first()).toBeVisible();
    const shifted = await page.evaluate(async () => {
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().flatMap(({ sources }) => sources.map(({ node }) => node?.className || node?.outerHTML?.slice(0, 80)));
    });
    await page.unrouteAll({ behavior: "ignoreErrors" });
    expect(shifted).toEqual([]);
  });
}
