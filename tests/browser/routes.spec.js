// After a solve: counting, hunting and revealing a board's routes.
import { expect, test } from "./support/fixtures.js";
import { answer, button, checkAnswer, click, expectIngots, heading, KNOWN_BOARDS, link, loseRun, solve, status, winRun } from "./support/player.js";

const listed = (page, name) => page.getByRole("list", { name }).getByRole("listitem");

let site, address;

test.beforeEach(({ host, buildSite }) => {
  site = buildSite(KNOWN_BOARDS);
  address = host.serve("/known/", site);
});

test("Reach counts the routes, knows a regrouping from a new one, and keeps those found", async ({ page }) => {
  const total = site.boards("reach-beginner")[0].routes;
  await page.goto(`${address}#reach-beginner`);
  await expect(page.getByRole("img", { name: /^Difficulty [1-5] of 5$/ })).toBeVisible();
  await solve(page, "(4 + 6 + 2) * 2");
  await expect(page.getByText(`You found 1 of ${total} routes.`)).toBeVisible();
  await expect(listed(page, "Your routes")).toHaveCount(1);

  await click(page, "Other routes", "Find another");
  await checkAnswer(page, "2 * (2 + (6 + 4))");
  await expect(status(page)).toContainText("regrouping");
  await checkAnswer(page, "4 + 6");
  await expect(status(page)).toContainText("That makes 10");
  await checkAnswer(page, "4 * 6");
  await expect(status(page)).toContainText("A new route!");
  await click(page, 6, "Your routes");
  await expect(listed(page, "Your routes")).toHaveCount(2);
  await click(page, "Back");
  await expect(answer(page)).toHaveValue("6");
  await click(page, "Done");
  await page.reload();
  await expect(page.getByText(`You found 2 of ${total} routes.`)).toBeVisible();
});

test("routes are revealed simplest first, with the player's own marked", async ({ page }) => {
  await page.goto(`${address}#reach-beginner`);
  await solve(page, "(4 + 6 + 2) * 2");
  await click(page, "Other routes", "Show routes");
  const routes = listed(page.getByRole("dialog"), "All routes");
  await expect(routes).toHaveCount(site.boards("reach-beginner")[0].routes);
  await expect(routes.first()).toHaveText(/^(4 × 6|6 × 4)\s*$/);
  await expect(routes.filter({ hasText: "your route" })).toHaveCount(1);
  await click(page, "Back");
  await expect(button(page, "Show routes")).toBeFocused();
  await click(page, "Show routes");
  await expect(page.getByRole("link", { name: "See them drawn" })).toHaveAttribute("href", /\/known\/solver\/#reach\..+\/4,6,2,2=24\/$/);
});

test("finding the last route ends the hunt", async ({ page }) => {
  await page.goto(`${address}#reach-beginner`);
  const [first, ...others] = JSON.parse(site.run("solve", "4", "6", "2", "2", "--target", "24", "--ruleset", "reach-beginner", "--all", "--json")).solutions;
  await solve(page, first);
  await click(page, "Other routes", "Find another");
  for (const route of others) await checkAnswer(page, route);
  await expect(heading(page, "Reached in one try")).toBeFocused();
  await expect(page.getByText(`You found all ${others.length + 1} routes.`)).toBeVisible();
  await expect(page.getByRole("button", { name: /Find another|Other routes/ })).toHaveCount(0);
});

test("each forged board of a run can be hunted on the anvil", async ({ page }) => {
  const total = site.boards("forge-normal")[1].routes;
  await page.goto(`${address}#forge-normal`);
  await click(page, 11, "Subtract", 3, 5, "Add", 2, 8, "Multiply", 7);
  await click(page, 7, "Add", 5, 8, "Subtract", 6, 12, "Multiply", 2);
  await loseRun(page);
  await page.getByRole("button", { name: `(7 + 5) × (8 − 6) 1 of ${total}` }).click();
  await expect(link(page, "Challenge a friend")).toHaveAttribute("href", /\/known\/board\/#forge\..+\/7,5,8,6=24\/$/);

  await click(page, "Other routes", "Find another", 8, "Subtract", 6, 5, "Add", 7, 2, "Multiply", 12);
  await expect(status(page)).toContainText("regrouping");
  await expectIngots(page, [7, 5, 8, 6]);
  await click(page, 7, "Add", 5, 12, "Subtract", 8, 4, "Multiply", 6);
  await expect(status(page)).toContainText("A new route!");
  await click(page, "Your routes");
  await expect(listed(page, "Your routes")).toHaveCount(2);
  await click(page, "Back", "Done");
  await expect(listed(page, "Your routes")).toHaveCount(2);
  await click(page, "Back");
  await expect(page.getByRole("button", { name: `2 of ${total}` })).toBeVisible();
});

test("the hunt keeps the first route on one line, and two routes are both found", async ({ page }) => {
  await page.goto("./board/#reach-beginner/2,2=4");
  await solve(page, "2 + 2");
  await click(page, "Other routes", "Find another");
  await expect.poll(() => page.getByRole("status").textContent()).toContain("2\u00a0+\u00a02");
  await checkAnswer(page, "2 * 2");
  await expect(heading(page, "Reached in one try")).toBeVisible();
  await expect(page.getByText("You found both routes.")).toBeVisible();
});

test("routes add up over replays, each once", async ({ page }) => {
  await page.goto(`${address}#reach-beginner`);
  await solve(page, "(4 + 6 + 2) * 2");
  for (const route of ["4 * 6", "2 * (2 + 6 + 4)"]) {
    await click(page, "Play again");
    await solve(page, route);
    await expect(page.getByText(/^You found 2 of/)).toBeVisible();
    await expect(listed(page, "Your routes")).toHaveCount(2);
  }
});

test("once the routes are listed, none of them can be entered as found", async ({ page }) => {
  await page.goto(`${address}#reach-beginner`);
  await solve(page, "(4 + 6 + 2) * 2");
  await click(page, "Other routes");
  await expect(button(page, "Find another")).toBeFocused();
  await expect(page.getByText("Showing the routes ends the hunt.")).toBeVisible();
  await click(page, "Show routes", "Back");
  await expect(button(page, "Find another")).toHaveCount(0);
  await click(page, "Play again");
  await solve(page, "4 * 6");
  await expect(page.getByText(/^You found 1 of/)).toBeVisible();
  await expect(button(page, "Find another")).toHaveCount(0);
});

test("a replay has a way back to the win, and can be taken up again", async ({ page }) => {
  await page.goto(`${address}#forge-normal`);
  await winRun(page, site.boards("forge-normal"));
  await click(page, "Play again", 11, "Subtract", 3);
  await page.reload();
  await click(page, "Result");
  await expect(listed(page, "Boards of this run")).toHaveCount(8);
  await click(page, "Go on with the replay");
  await expectIngots(page, [8, 5, 2]);
  await loseRun(page);
  await click(page, "Back to your win");
  await expect(heading(page, "Run forged")).toBeVisible();

  await link(page, "Reach").click();
  await solve(page, "4 * 6");
  await click(page, "Play again", 6, "Result");
  await expect(button(page, "Other routes")).toBeVisible();
  await click(page, "Go on with the replay");
  await expect(answer(page)).toHaveValue("6");
});

test("a hunt goes on after a reload, and the browser's Back leads to the board and then the result", async ({ page }) => {
  await page.goto(`${address}#forge-normal`);
  await winRun(page, site.boards("forge-normal"));
  await listed(page, "Boards of this run").nth(1).getByRole("button").click();
  await click(page, "Other routes", "Find another", 7, "Add", 5);
  await page.reload();
  await expectIngots(page, [12, 8, 6]);
  await expect(button(page, "Done")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Find another")).toBeVisible();
  await page.goBack();
  await expect(heading(page, "Run forged")).toBeVisible();

  await link(page, "Reach").click();
  await solve(page, "4 * 6");
  await click(page, "Other routes", "Find another", 6, "Add");
  await page.reload();
  await expect(answer(page)).toHaveValue("6 +");
  await button(page, "Done").evaluate((done) => [done.click(), done.click()]);
  await expect(heading(page, "Reached in one try")).toBeVisible();
  await click(page, "Find another");
  await expect(answer(page)).toHaveValue("");
  await page.goBack();
  await expect(heading(page, "Reached in one try")).toBeVisible();
});
