import { expect, expectAccessible, expectLargeTargets, test } from "./support/fixtures.js";
import { overflow } from "./support/layout.js";
import { button, click, confirm, solve, winRun } from "./support/player.js";
import { expectTotals, storedDay } from "./support/progress.js";

const YESTERDAY = "2027-03-19";
const openAnswers = (page) => click(page, "Menu", "Yesterday’s answers");
const workedBoards = (page) => page.locator(".worked > li");

async function look(page) {
  await openAnswers(page);
  await confirm(page, "Show the answers");
  await expect(workedBoards(page).first()).toBeVisible();
}

test("each of yesterday's boards is worked to its target", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("./");
  await look(page);
  for (const [name, label] of [["forge-easy", "Forge · Easy"], ["reach-hard", "Reach · Hard"]]) {
    await button(page, label).click();
    const boards = site.boards(name, YESTERDAY);
    await expect(workedBoards(page).locator(".steps li:last-child")).toHaveText(boards.map(({ target }) => new RegExp(`= ${target}$`)));
    await expect(workedBoards(page).first().locator(".steps li")).toHaveCount(boards[0].tiles.length - 1);
  }
  await expect(button(page, "Back")).toBeInViewport({ ratio: 1 });
  expect(await overflow(page)).toEqual([0, 0]);
  await expectLargeTargets(page);
  await expectAccessible(page);
});

test("a phone shows the tabs of seven levels whole", async ({ page, host, buildSite }) => {
  const config = 'rulesets = ["forge-easy", "forge-normal", "forge-hard", "reach-beginner", "reach-standard", "reach-hard", "countdown-timed"]';
  await page.goto(host.serve("/seven/", buildSite({ start: YESTERDAY, config })));
  await look(page);
  const tabs = await page.locator(".tabs button").all();
  expect(tabs).toHaveLength(7);
  for (const control of [...tabs, button(page, "Back")]) await expect(control).toBeInViewport({ ratio: 1 });
});

test("asking costs nothing, and looking counts as a shown solution for that day alone", async ({ page, site }) => {
  await page.goto(`./${YESTERDAY}/#reach-standard`);
  await solve(page, site.boards("reach-standard", YESTERDAY)[0].solution);
  await page.goto("./");
  await openAnswers(page);
  await confirm(page, "Back");
  expect((await storedDay(page, YESTERDAY)).help).toEqual({});
  await look(page);
  await expectTotals(page, { stars: 3, days_played: 1 });

  await page.goto(`./${YESTERDAY}/#reach-beginner`);
  await solve(page, site.boards("reach-beginner", YESTERDAY)[0].solution);
  await expectTotals(page, { stars: 4 });
  await page.goto(`./${YESTERDAY}/#forge-easy`);
  await winRun(page, site.boards("forge-easy", YESTERDAY));
  await expectTotals(page, { stars: 5 });
  await page.goto("./#reach-beginner");
  await solve(page, site.boards("reach-beginner")[0].solution);
  await expectTotals(page, { stars: 8 });
});

test("a site's first day offers none", async ({ page, host, buildSite }) => {
  await page.goto(host.serve("/new/", buildSite()));
  await expect(button(page, "Hint")).toBeVisible();
  await expect(page.getByText("Yesterday’s answers")).toHaveCount(0);
});

test("the offer goes at midnight, when yesterday becomes the day that is in play", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("Yesterday’s answers")).toHaveCount(1);
  await page.clock.setFixedTime("2027-03-21T00:01Z");
  await expect(page.getByText("Play the new day")).toBeVisible();
  await expect(page.getByText("Yesterday’s answers")).toHaveCount(0);
});
