// One player's games on two devices, brought together by a file or a link.
import { clearStorage, exportFile, exportLink, importFile, mergeLink } from "./support/backups.js";
import { expect, test, TODAY } from "./support/fixtures.js";
import { checkAnswer, click, expectIngots, forgeByKeyboard, heading, loseRun } from "./support/player.js";
import { storedDay } from "./support/progress.js";

test("a run that can still be won outlasts one that was lost further on", async ({ page, site }) => {
  const boards = site.boards("forge-easy");
  await page.goto("./");
  for (const board of boards.slice(0, 3)) await forgeByKeyboard(page, board);
  await expectIngots(page, boards[3].tiles);
  await loseRun(page);
  const lost = await exportFile(page);

  await clearStorage(page);
  await page.goto("./");
  for (const board of boards.slice(0, 2)) await forgeByKeyboard(page, board);
  await expectIngots(page, boards[2].tiles);
  const live = await exportFile(page);

  for (const files of [[lost], [lost, live]]) {
    for (const file of files) await importFile(page, file);
    await page.goto("./");
    await expectIngots(page, boards[2].tiles);
    if (files.length === 1) await clearStorage(page);
  }
  for (const board of boards.slice(2, 8)) await forgeByKeyboard(page, board);
  await expect(heading(page, "Run forged")).toBeVisible();
});

test("a round that ran out on one device is an unscored replay on another, by way of a link", async ({ page, host, buildSite }) => {
  const site = buildSite({ config: 'rulesets = ["countdown-timed"]' });
  host.serve("/sums/", site);
  await page.goto("./");
  await click(page, "Start");
  await expect(page.getByRole("timer")).toBeVisible();
  await page.clock.setFixedTime(`${TODAY}T12:01Z`);
  await expect(page.getByRole("main")).toContainText("Time’s up");
  const { results } = await storedDay(page);
  const address = await exportLink(page);

  await clearStorage(page);
  await mergeLink(page, address);
  await page.goto("./");
  await checkAnswer(page, site.boards("countdown-timed")[0].solution);
  await expect(heading(page, "Reached, unscored")).toBeVisible();
  expect((await storedDay(page)).results).toEqual(results);
});
