// What was made with the first release still plays. See tests/released/README.md.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { expectIngots, forgeByKeyboard, heading, solve, winRun } from "./support/player.js";
import { REPOSITORY } from "./support/site.js";

const RELEASED = join(REPOSITORY, "tests/released");
const links = JSON.parse(readFileSync(join(RELEASED, "links.json"), "utf8"));

test("the released theme plays both games, on the day after the build and in practice", async ({ page, host, buildSite }) => {
  const site = buildSite();
  cpSync(join(RELEASED, "theme"), site.folder, { recursive: true });
  const root = host.serve("/club/", site.build());
  const missing = [];
  page.on("response", (response) => response.ok() || missing.push(response.url()));

  await page.goto(root);
  await expect(page.getByText("Welcome to the club.")).toBeVisible();
  await expect(page.getByRole("banner")).toHaveCSS("box-shadow", /rgb\(11, 110, 79\)/);
  await winRun(page, site.boards("forge-easy"));

  await page.clock.setFixedTime("2027-03-21T12:00Z");
  await page.goto(`${root}practice/`);
  await expect(page.getByRole("group", { name: "Ingots" })).toBeVisible();
  await page.goto(`${root}#reach-standard`);
  await solve(page, site.boards("reach-standard", "2027-03-21")[0].solution);
  expect(missing).toEqual([]);
});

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
