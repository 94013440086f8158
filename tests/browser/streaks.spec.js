import { expect, test, TODAY } from "./support/fixtures.js";
import { answer, button, forgeByKeyboard, giveUp, link, loseRun, solve, winRun } from "./support/player.js";
import { expectTotals, history, plant } from "./support/progress.js";

test("a board begun on its day and finished at three the next morning is late", async ({ page, site }) => {
  await page.goto(`./${TODAY}/#reach-beginner`);
  await answer(page).fill("(");
  await page.clock.setFixedTime("2027-03-21T03:00Z");
  await solve(page, site.boards("reach-beginner")[0].solution);
  await expect(page.getByText("Too late for the streak", { exact: true })).toHaveCount(1);
  await expectTotals(page, { best_streak: 0, stars: 3 });
});

for (const [loss, ruleset, lose] of [["giving up", "reach-beginner", giveUp], ["a lost run", "forge-easy", loseRun]]) {
  test(`${loss} is a day played, but no streak`, async ({ page }) => {
    await page.goto(`./#${ruleset}`);
    await lose(page);
    await expectTotals(page, { streak: 0, best_streak: 0, days_played: 1, stars: 0 });
  });
}

test("a run lost before midnight and won again after it is on time, and the home page offers to finish it", async ({ page, site }) => {
  const [first, ...others] = site.boards("forge-easy");
  await page.clock.setFixedTime(`${TODAY}T23:45Z`);
  await page.goto("./");
  await loseRun(page);
  await button(page, "Play again").click();
  await forgeByKeyboard(page, first);
  await page.clock.setFixedTime("2027-03-21T00:01Z");
  await page.reload();
  await link(page, "Finish yesterday’s game").click();
  await winRun(page, others.slice(0, 7));
  await expect(page.getByText("1 day streak")).toBeVisible();
});

test("after midnight, a day that was only opened is offered, and the streak waits for it until three", async ({ page, site }) => {
  await plant(page, history({ "2027-03-19": { "forge-easy": [3, true] } }));
  await page.goto("./#reach-beginner");
  await expect(answer(page)).toBeVisible();
  await page.clock.setFixedTime("2027-03-21T03:00Z");
  await expectTotals(page, { streak: 0 });
  await page.clock.setFixedTime("2027-03-21T00:05Z");
  await expectTotals(page, { streak: 1 });
  await expect(page.getByText("Yesterday still counts")).toBeVisible();
  await page.goto("./");
  await link(page, "Finish yesterday’s game").click();
  await expect(page.getByText(/Counts until 3:00\sAM/)).toBeVisible();
  await solve(page, site.boards("reach-beginner")[0].solution);
  await expect(page.getByText("2 day streak")).toBeVisible();
});

test("the Questions page gives the hour until which a win counts", async ({ page }) => {
  await page.goto("./questions/");
  await expect(page.getByText("before midnight")).toContainText("until 3 a.m.");
});

test("the statistics lead back to a game that can still save the streak", async ({ page }) => {
  await page.goto("./#reach-beginner");
  await answer(page).fill("(");
  await page.clock.setFixedTime("2027-03-21T00:02Z");
  await page.goto("./stats/");
  await link(page, "Finish yesterday’s game").click();
  await expect(answer(page)).toHaveValue("(");
});

test("a loss leads to an easier level, and a replay says why it earns one star", async ({ page, site }) => {
  await page.goto("./#reach-standard");
  await giveUp(page);
  await expect(link(page, "Try Beginner")).toBeVisible();
  await button(page, "Play again").click();
  await solve(page, site.boards("reach-standard")[0].solution);
  await expect(page.getByText("Route shown", { exact: true })).toBeVisible();
});
