// What was made with the first release still plays. See tests/stored/README.md.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { checkAnswer, click, expectIngots, expectTiles, forgeByKeyboard, heading } from "./support/player.js";
import { plant } from "./support/progress.js";
import { REPOSITORY } from "./support/site.js";

const RELEASED = join(REPOSITORY, "tests/stored");
const links = JSON.parse(readFileSync(join(RELEASED, "links.json"), "utf8"));

test("a released worksheet bookmark keeps its choices, and says that its boards are dealt afresh", async ({ page }) => {
  await page.goto(links.worksheet.address);
  await expect(page.locator(".given")).toHaveText(links.worksheet.exercises.map(() => /^\d( [2-9]){4} → \d\d$/));
  await expect(page.getByText("dealt afresh")).toBeVisible();
  await expect(page.locator(".leaf h2").first()).toHaveText(links.worksheet.title);
});

test("a released board link plays", async ({ page }) => {
  await page.goto(links.board.address);
  await expectIngots(page, links.board.tiles);
  await forgeByKeyboard(page, links.board);
  await expect(heading(page, /forged/i)).toBeVisible();
});

test("a link and a practice game under the former rules of countdown-timed still play", async ({ page }) => {
  const rules = "reach.6.1-5x1_1_2_2_3_3_4_4_5_5_6_6_7_7_8_8_9_9_10_10p1-4x25_50_75_100.asmd.positive.some.100-999.nearest.t30";
  const tiles = [100, 6, 3, 2, 8, 75];
  await page.goto(`./board/#${rules}/${tiles}=318/`);
  await click(page, "Start");
  await checkAnswer(page, "(100 + 6) * 3");
  await expect(page.getByText("10 points").first()).toBeVisible();

  const play = { rules, boards: `${tiles}=318`, moves: ["E0", `Sstandard ${await page.evaluate(() => Date.now())}`], help: { hints: 0, routeShown: false }, reached: 0, round: 1 };
  await plant(page, { "sumsmith /sums/ slot practice countdown-timed": JSON.stringify({ value: play, version: 4 }) });
  await page.goto("./practice/#countdown-timed");
  await expectTiles(page, tiles);
});
