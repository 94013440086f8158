import { countdownLink, DAMAGED_LINKS, FORGE_BOARD, FORGE_LINK, REACH_LINK, UNSOLVABLE_LINK } from "./support/boards.js";
import { expect, test } from "./support/fixtures.js";
import { answer, button, expectIngots, expectTiles, forgeByMouse, heading, ingots, link, solve, tiles } from "./support/player.js";

test("a link plays either game, and leaves the daily record alone", async ({ page }) => {
  await page.goto(`./board/${FORGE_LINK}`);
  await forgeByMouse(page, FORGE_BOARD);
  await expect(button(page, "Play again")).toBeVisible();
  await page.goto(`./board/${REACH_LINK}`);
  await solve(page, "8 / (3 - 8 / 3)");
  await expect(link(page, "Open in the solver")).toHaveAttribute("href", new URL(`../solver/${REACH_LINK}`, page.url()).href);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["sumsmith /sums/ slot links"]);
});

test("each linked board keeps its own position through a reload", async ({ page }) => {
  await page.goto(`./board/${FORGE_LINK}`);
  await expectIngots(page, FORGE_BOARD.tiles);
  await page.keyboard.type("2-1");
  await page.goto(`./board/${REACH_LINK}`);
  await answer(page).fill("8 / 3");
  await page.reload();
  await expect(answer(page)).toHaveValue("8 / 3");
  await page.goto(`./board/${FORGE_LINK}`);
  await expectIngots(page, [8, 5, 2]);
});

test("a challenge from practice opens the same board, even on a site without that ruleset", async ({ page, host, buildSite }) => {
  const other = host.serve("/other/", buildSite({ config: 'seed = "other"\nrulesets = ["forge-easy"]' }));
  await page.goto("./practice/#reach-standard");
  await expect(tiles(page)).toHaveCount(5);
  const dealt = await tiles(page).allTextContents();
  const address = await link(page, "Challenge a friend").getAttribute("href");
  for (const opened of [address, `${other}board/${new URL(address).hash}`]) {
    await page.goto(opened);
    await expectTiles(page, dealt);
  }
});

test("a link whose # was encoded, or whose thousands are set apart, opens its board", async ({ page }) => {
  await page.goto(`./board/%23${FORGE_LINK.slice(1)}?fbclid=1`);
  await expectIngots(page, FORGE_BOARD.tiles);
  await page.goto("./board/#countdown/1,000,5,2=1,007");
  await expectTiles(page, [1000, 5, 2]);
});

test("a link that has lost a tile is called damaged, but a board made with fewer tiles is not", async ({ page }) => {
  const shortened = FORGE_LINK.replace("3,11,5,2=56", "3,11,5=38");
  for (const path of ["solver", "projector", "board"]) {
    await page.goto(`./${path}/${shortened}`);
    await expect(page.getByText("This link is damaged")).toBeVisible();
    await expect(page.getByText("It has 3 tiles, and its rules are for 4.")).toBeVisible();
  }
  await link(page, "Open it anyway").click();
  await expectIngots(page, [3, 11, 5]);
  await page.goto(page.url().replace("3,11,5=38", "3,11=33"));
  await expect(heading(page, "This link is damaged")).toBeVisible();

  await page.goto("./solver/#forge-normal/3,11,5=38");
  await link(page, "Play it").click();
  await expectIngots(page, [3, 11, 5]);
  await page.goto(`./board/${countdownLink("").replace("100,75,50,25,6,3=952", "3,3,8,8=22")}`);
  await expectTiles(page, [3, 3, 8, 8]);
});

for (const path of ["board", "projector"]) {
  test(`/${path}/ says when a link is damaged or cannot be solved`, async ({ page }) => {
    for (const fragment of DAMAGED_LINKS) {
      await page.goto(`./${path}/${UNSOLVABLE_LINK}`);
      await expect(page.getByRole("alert")).toContainText("There is no way to make 24 from 1, 1, 1, 1");
      await page.goto(`./${path}/${fragment}`);
      await expect(heading(page, "This link is damaged")).toBeVisible();
      await expect(ingots(page)).toHaveCount(0);
    }
    await page.goto(`./${path}/${UNSOLVABLE_LINK}`);
    await link(page, "Open in the solver").click();
    await expect(heading(page, "Nearest below: 4")).toBeVisible();
  });
}

test("a link that names a ruleset which the site lacks says so", async ({ page }) => {
  for (const address of ["projector/#year-3", "board/#year-3/1,2,3=6", "solver/#year-3/1,2,3=6/"]) {
    await page.goto(`./${address}`);
    await expect(page.getByText("This site has no such ruleset")).toBeVisible();
  }
});
