// The review of a finished board: what it shows, where it is offered, and what it costs.
import { expect, expectAccessible, expectLargeTargets, test, TODAY } from "./support/fixtures.js";
import { collisions, overflow } from "./support/layout.js";
import { answer, button, checkAnswer, click, confirm, forgeByKeyboard, giveUp, heading, link, loseRun, solve, status, tiles, winRun } from "./support/player.js";
import { storedDay } from "./support/progress.js";

const YESTERDAY = "2027-03-19";
const dayFile = (...boards) => ["+++", "[boards]", ...boards, "+++"].join("\n");

const SITE = {
  start: YESTERDAY,
  config: 'rulesets = ["forge-normal", "reach-beginner", "countdown-timed"]',
  files: {
    [`content/days/${YESTERDAY}.md`]: dayFile('reach-beginner = ["4,6,2,2=24"]'),
    [`content/days/${TODAY}.md`]: dayFile('forge-normal = ["3,11,5,2=56", "7,5,8,6=24"]', 'reach-beginner = ["4,6,2,2=24"]', 'countdown-timed = ["100,75,50,25,6,3=952"]'),
  },
};

const title = (page) => heading(page, "The easiest way");
const easiest = (page) => page.locator(".review .easiest");
const ownPlay = (page) => page.locator(".own-play");
const isRouteShown = async (page, level) => (await storedDay(page)).plays[level].help.routeShown;

let site, address;

test.beforeEach(({ host, buildSite }) => {
  site = buildSite(SITE);
  address = host.serve("/sums/", site);
});

test("a win's review is free, compares the player's route, and leaves the hunt open", async ({ page }) => {
  await page.goto(`${address}#reach-beginner`);
  await solve(page, "(4 + 6 + 2) * 2");
  await expect(page.locator(".result").getByRole("button").first()).toHaveText("Review");
  await click(page, "Review");
  await expect(title(page)).toBeFocused();
  await expect(title(page)).toContainText("Find the factors");
  await expect(easiest(page)).toHaveText(/^(4 × 6|6 × 4) =\s24$/);
  await expect(ownPlay(page)).toContainText("Your idea: ");
  await expect(ownPlay(page)).toContainText("(4 + 6 + 2) × 2");
  await expect(ownPlay(page)).toContainText("You took 3 steps");
  await expect(page.getByText("television")).toHaveCount(0);
  expect(await isRouteShown(page, "reach-beginner")).toBe(false);

  await click(page, "Back", "Other routes", "Find another");
  await checkAnswer(page, "(4 + 2) * (6 - 2)");
  await expect(status(page)).toContainText("A new route!");
});

test("the route that a review showed is not the player's find, in the hunt or in a replay", async ({ page }) => {
  const tally = page.getByText(`You found 1 of ${site.boards("reach-beginner")[0].routes} routes, and the review showed one.`);
  await page.goto(`${address}#reach-beginner`);
  await solve(page, "(4 + 6 + 2) * 2");
  await click(page, "Review", "Back", "Other routes", "Find another");
  await page.reload();
  await checkAnswer(page, "6 * 4");
  await expect(status(page)).toContainText("The review showed that route.");
  await checkAnswer(page, "2 * (2 + 6 + 4)");
  await expect(status(page)).toContainText("You have that route already.");
  await click(page, "Done");
  await expect(tally).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);

  await click(page, "Play again");
  await solve(page, "4 * 6");
  await expect(tally).toBeVisible();
  await click(page, "Show routes");
  await expect(page.getByRole("dialog").getByRole("listitem").filter({ hasText: "your route" })).toHaveCount(1);
});

test("a route that was found before its review stays found", async ({ page }) => {
  await page.goto(`${address}#reach-beginner`);
  await solve(page, "(4 + 6 + 2) * 2");
  await click(page, "Other routes", "Find another");
  await checkAnswer(page, "6 * 4");
  await click(page, "Done", "Review", "Back");
  await expect(page.getByText(/^You found 2 of \d+ routes\.$/)).toBeVisible();
});

test("there is no hunt when the review showed the last route", async ({ page }) => {
  await page.goto("./board/#reach-beginner/2,2=4");
  await solve(page, "2 * 2");
  await click(page, "Review");
  await expect(easiest(page)).toHaveText(/^2 \+ 2/);
  await click(page, "Back");
  await expect(page.getByText("You found 1 of 2 routes, and the review showed one.")).toBeVisible();
  await expect(button(page, "Other routes")).toHaveCount(0);
});

test("a review is an entry in the browser's history, and needs only the keyboard", async ({ page }) => {
  await page.goto(`${address}#reach-beginner`);
  await solve(page, "4 * 6");
  await button(page, "Review").press("Enter");
  await page.reload();
  await expect(title(page)).toBeFocused();
  await page.goBack();
  await expect(heading(page, "Reached in one try")).toBeFocused();
  await page.goForward();
  await expect(title(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(link(page, "Find the factors")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(heading(page, "Reached in one try")).toBeFocused();
});

test("after giving up, the review names the step that went astray, and a replay starts clean", async ({ page }) => {
  await page.goto(`${address}board/#reach-beginner/4,6,2,3=27`);
  await answer(page).fill("4 - 3");
  await giveUp(page);
  await click(page, "Review");
  await page.reload();
  await expect(ownPlay(page)).toContainText(/4\s−\s3\s=\s1.*out of reach/);
  await click(page, "Back", "Play again");
  await expect(answer(page)).toHaveValue("");
});

test("a round that fell short can be played on until its review is asked for, and keeps its result", async ({ page }) => {
  await page.goto(`${address}#countdown-timed`);
  await click(page, "Start");
  await answer(page).fill("(6 + 3) * 100 + 50");
  await click(page, "Declare");
  await expect(button(page, "Play on")).toBeVisible();
  await expect(button(page, "Review")).toHaveAccessibleDescription("The review shows a solution, so you cannot play on after it.");
  const { results } = await storedDay(page);
  expect(await isRouteShown(page, "countdown-timed")).toBe(false);

  await click(page, "Review");
  await expect(easiest(page)).toHaveText(/=\s952$/);
  await expect(page.getByText(/television.*\d+%/)).toBeVisible();
  expect(await isRouteShown(page, "countdown-timed")).toBe(true);
  expect([await overflow(page), await collisions(page)]).toEqual([[0, 0], []]);
  await expectLargeTargets(page);
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  expect([(await overflow(page))[0], await collisions(page)]).toEqual([0, []]);

  await click(page, "Back");
  await expect(heading(page, "950 is 2 away")).toBeVisible();
  expect((await storedDay(page)).results).toEqual(results);
});

test("in a lost run a forged board's review is free, and a skipped one shows nothing until it is paid for", async ({ page }) => {
  const boards = site.boards("forge-normal");
  await page.goto(`${address}#forge-normal`);
  await forgeByKeyboard(page, boards[0]);
  await click(page, 7, "Multiply", 8);
  await loseRun(page);
  await click(page, "Review");
  await expect(title(page)).toContainText("Board 1 of 4");
  await expect(easiest(page)).toHaveText(/=\s56$/);

  await click(page, "Next");
  await page.reload();
  await expect(heading(page, "Board 2 of 4 Scrapped")).toBeFocused();
  await expect(button(page, "Show a solution")).toHaveAccessibleDescription(/one star at most/);
  await expect(easiest(page)).toHaveCount(0);
  await expectAccessible(page);
  expect(await isRouteShown(page, "forge-normal")).toBe(false);

  await click(page, "Show a solution");
  await expect(ownPlay(page)).toContainText(/7\s×\s8\s=\s56/);
  await click(page, "Next", "Next");
  await expect(title(page)).toContainText("Board 4 of 4");
  await expect(button(page, "Next")).toHaveCount(0);
  await page.goBack();
  await click(page, "Play again");
  await winRun(page, boards);
  await expect(page.getByRole("img", { name: "1 star" }).last()).toBeVisible();
});

test("a board that was forged before is free to review in a replay that skipped it", async ({ page }) => {
  await page.goto(`${address}#forge-normal`);
  await forgeByKeyboard(page, site.boards("forge-normal")[0]);
  await loseRun(page);
  await click(page, "Play again");
  await loseRun(page);
  await click(page, "Review");
  await expect(easiest(page)).toHaveText(/=\s56$/);
  expect(await isRouteShown(page, "forge-normal")).toBe(false);
});

test("yesterday's answers review each board, with the player's own route", async ({ page }) => {
  await page.goto(`${address}${YESTERDAY}/#reach-beginner`);
  await solve(page, "(4 + 6 + 2) * 2");
  await page.goto(`${address}#reach-beginner`);
  await click(page, "Menu", "Yesterday’s answers");
  await confirm(page, "Show the answers");
  await click(page, "Review");
  await expect(page.getByRole("heading", { name: "Find the factors", exact: true })).toBeFocused();
  await expect(ownPlay(page)).toContainText("(4 + 6 + 2) × 2");
  await expectAccessible(page);
});

test("the review leads to practice of its idea at the same level", async ({ page }) => {
  await page.goto(`${address}#reach-beginner`);
  await solve(page, "4 * 6");
  await click(page, "Review");
  await link(page, "Practise this idea").click();
  await expect(page).toHaveURL(`${address}practice/?idea=factors#reach-beginner`);
  await expect(tiles(page)).toHaveCount(4);
  await giveUp(page);
  await click(page, "Review");
  await expect(title(page)).toContainText("Find the factors");
  await expect(link(page, "Practise this idea")).toHaveCount(0);
});

for (const [where, config, path] of [
  ["the board's rules are no level's", "", "board/#reach.4.1-9.am.positive.some.1-99/4,6,2,2=24/"],
  ["practice lacks the level", 'practice_rulesets = ["countdown"]', "#reach-beginner"],
  ["the site lacks practice", "tools = []", "#reach-beginner"],
]) {
  test(`there is no link to practice where ${where}`, async ({ page, host, buildSite }) => {
    await page.goto(host.serve("/other/", buildSite({ ...SITE, config: `${SITE.config}\n${config}` })) + path);
    await solve(page, "4 * 6");
    await click(page, "Review");
    await expect(title(page)).toBeVisible();
    await expect(link(page, "Practise this idea")).toHaveCount(0);
  });
}

test("the idea's name leads to its section of the Strategy page, in the player's language", async ({ page, host, buildSite }) => {
  const other = host.serve("/other/", buildSite({ ...SITE, config: `${SITE.config}\nlanguages = ["en", "fr"]` }));
  await page.goto(`${other}#reach-beginner`);
  await solve(page, "4 * 6");
  await page.goto(`${other}fr/#reach-beginner`);
  await click(page, "Analyse");
  await link(page, "Trouver les facteurs").click();
  await expect(page).toHaveURL(`${other}fr/strategy/#factors`);
  await expect(page.locator("#factors")).toBeInViewport();
});

test("the idea's name is no link on a site without the Strategy page", async ({ page, host, buildSite }) => {
  const files = { ...SITE.files, "content/strategy.md": "+++\ndraft = true\n+++\n" };
  await page.goto(`${host.serve("/other/", buildSite({ ...SITE, files }))}#reach-beginner`);
  await solve(page, "4 * 6");
  await click(page, "Review");
  await expect(title(page)).toContainText("Find the factors");
  await expect(title(page).getByRole("link")).toHaveCount(0);
});

test("the embed has the review too", async ({ page }) => {
  await page.goto(`${address}embed/#reach-beginner`);
  await solve(page, "4 * 6");
  await click(page, "Review");
  await expect(easiest(page)).toHaveText(/=\s24$/);
});

test("the solver page and the projector's answer name the idea", async ({ page }) => {
  await page.goto("./solver/#twenty-four/3,3,8,8=24");
  await expect(page.locator(".route .how")).toContainText("Use a fraction");
  await page.goto("./projector/#twenty-four/3,3,8,8=24");
  await expect(page.locator(".lesson")).toBeVisible();
  await expect(page.locator(".lesson")).not.toContainText("Use a fraction.");
  for (let slide = 0; slide < 6; slide++) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".lesson .rules")).toContainText("Use a fraction.");
});
