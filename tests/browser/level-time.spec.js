// A level's time: the seconds that it was on screen and not paused, up to its first result.
import { expect, test, TODAY } from "./support/fixtures.js";
import { answer, button, click, expectIngots, expectTiles, giveUp, heading, link, solve, winRun } from "./support/player.js";

/** Moves the clock to so many seconds after noon. */
const at = (page, seconds) => page.clock.setFixedTime(Date.parse(`${TODAY}T12:00Z`) + seconds * 1000);
const time = (page) => page.locator(".result-figures b").first();
const storedPlays = (page) => page.evaluate((date) => Object.keys(JSON.parse(localStorage[`sumsmith /sums/ day ${date}`]).plays), TODAY);

const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("the time survives a reload, leaves out a hidden tab and another level, and stores no play before a move", async ({ page, site }) => {
  const [board] = site.boards("reach-beginner");
  await page.goto("./#reach-beginner");
  await answer(page).waitFor();
  await at(page, 10);
  await page.reload();
  await answer(page).waitFor();
  await at(page, 15);
  await setHidden(page, true);
  await at(page, 100);
  await setHidden(page, false);
  await at(page, 107);
  await link(page, "Standard").click();
  await expectTiles(page, site.boards("reach-standard")[0].tiles);
  await at(page, 200);
  await link(page, "Beginner").click();
  await expectTiles(page, board.tiles);
  expect(await storedPlays(page)).toEqual([]);
  await at(page, 240);
  await solve(page, board.solution);
  await expect(time(page)).toHaveText("1:02");
});

test("Forge's pause stops the time", async ({ page, site }) => {
  const boards = site.boards("forge-easy");
  await page.goto("./#forge-easy");
  await expectIngots(page, boards[0].tiles);
  await at(page, 20);
  await page.keyboard.press("p");
  await expect(heading(page, "Paused")).toBeVisible();
  await at(page, 500);
  await page.keyboard.press("p");
  await at(page, 505);
  await winRun(page, boards);
  await expect(time(page)).toHaveText("0:25");
});

test("the time ends at the first result", async ({ page, site }) => {
  await page.goto("./#reach-beginner");
  await answer(page).fill("1");
  await at(page, 30);
  await giveUp(page);
  await button(page, "Play again").waitFor();
  await at(page, 60);
  await click(page, "Play again");
  await answer(page).waitFor();
  await at(page, 90);
  await solve(page, site.boards("reach-beginner")[0].solution);
  await page.reload();
  await expect(time(page)).toHaveText("0:30");
});
