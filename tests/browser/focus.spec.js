// Single keys belong to the game only while it has the focus.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { answer, button, click, expectIngots, expectTiles, ingots, link, working } from "./support/player.js";

const game = (page) => page.getByRole("group", { name: "Game" });

test("the game takes the focus at load, and its keys do nothing while a link has the focus", async ({ page, site }) => {
  const [first, second] = site.boards("forge-easy");
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("./");
  await expectIngots(page, first.tiles);
  await expect(game(page)).toBeFocused();

  await page.getByRole("banner").getByRole("link", { name: "Archive" }).first().focus();
  await page.keyboard.type("sh1p");
  await expectIngots(page, first.tiles);
  await expect(button(page, "Hint").locator(".lit")).toHaveCount(0);
  await expect(game(page).getByRole("button", { pressed: true })).toHaveCount(0);

  await click(page, "Hint");
  await page.keyboard.type("s");
  await expectIngots(page, second.tiles);
});

test("a level that is picked takes the focus, in both entry modes", async ({ page, site }) => {
  const { tiles } = site.boards("reach-beginner")[0];
  await page.goto("./");
  await link(page, "Reach").click();
  await expectTiles(page, tiles);
  await page.keyboard.type("1+");
  await expect(answer(page)).toHaveValue(/^1\s?\+\s?$/);
  await link(page, "Beginner").focus();
  await page.keyboard.type("2");
  await expect(answer(page)).toHaveValue(/^1\s?\+\s?$/);

  await click(page, "Clear", "Steps");
  await expect(button(page, "Steps")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.type(`${tiles[0]}+${tiles[1]}=`);
  await expect(working(page).first()).toContainText(`= ${tiles[0] + tiles[1]}`);
  await link(page, "Beginner").focus();
  await page.keyboard.type("z");
  await expect(working(page).first()).toContainText(`= ${tiles[0] + tiles[1]}`);
});

test("a game in a frame leaves the focus with the page around it", async ({ page, host, buildSite }) => {
  const site = buildSite();
  writeFileSync(join(site.output, "outer.html"), '<!doctype html><title>School</title><input autofocus><iframe src="embed/" height="700"></iframe>');
  await page.goto(`${host.serve("/school/", site)}outer.html`);
  await expect(ingots(page.frameLocator("iframe"))).toHaveCount(4);
  await expect(page.getByRole("textbox")).toBeFocused();
});

test("a click on the blank page, or on the level in play, gives the keys back to the game", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("./");
  await expectIngots(page, site.boards("forge-easy")[0].tiles);
  for (const clickIt of [() => page.mouse.click(5, 700), () => link(page, "Easy").click()]) {
    await page.getByRole("banner").getByRole("link", { name: "Archive" }).first().focus();
    await clickIt();
    await expect(game(page)).toBeFocused();
  }
});
