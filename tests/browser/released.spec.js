// What was made with the first release still plays. See tests/stored/README.md.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { expectIngots, forgeByKeyboard, heading } from "./support/player.js";
import { REPOSITORY } from "./support/site.js";

const RELEASED = join(REPOSITORY, "tests/stored");
const links = JSON.parse(readFileSync(join(RELEASED, "links.json"), "utf8"));

test("a released worksheet bookmark gives the same sheet", async ({ page }) => {
  await page.goto(links.worksheet.address);
  await expect(page.locator(".given")).toHaveText(links.worksheet.exercises);
  await expect(page.locator(".leaf h2").first()).toHaveText(links.worksheet.title);
});

test("a released board link plays", async ({ page }) => {
  await page.goto(links.board.address);
  await expectIngots(page, links.board.tiles);
  await forgeByKeyboard(page, links.board);
  await expect(heading(page, /forged/i)).toBeVisible();
});
