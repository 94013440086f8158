// The same game in two tabs, or in a page that Back brings out of the browser's cache.
import { FORGE_BOARD, FORGE_LINK } from "./support/boards.js";
import { expect, test } from "./support/fixtures.js";
import { answer, button, click, confirm, expectIngots, forgeByKeyboard, heading, ingots, link, loseRun, solve } from "./support/player.js";
import { chromiumOptions } from "./support/programs.js";

const options = chromiumOptions();
test.use({ launchOptions: { ...options, args: [...options.args, "--enable-bfcache"], ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

const expectForged = (page, count) => expect(page.getByRole("img", { name: `${count} of 8 boards forged` })).toBeVisible();

/** A tab that never hears of another's writes, as when a phone has frozen it. */
async function frozenTab(context, address) {
  const tab = await context.newPage();
  await tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await tab.goto(address);
  await tab.locator(".game").waitFor();
  return tab;
}

/** Practice deals at random, so each board is solved as it comes. */
async function forgePractice(page, site, count) {
  for (let forged = 0; forged < count; forged++) {
    await expectForged(page, forged);
    const [tiles, target] = [await ingots(page).allTextContents(), await page.locator("#target b").textContent()];
    const [solution] = JSON.parse(site.run("solve", ...tiles, "--target", target, "--ruleset", "forge-easy", "--all", "--json")).solutions;
    await forgeByKeyboard(page, { tiles: tiles.map(Number), solution });
  }
  await expectForged(page, count);
}

test("a practice run is followed by a second tab, and survives a tap in one that is stale", async ({ page, context, site }) => {
  await page.goto("./practice/#forge-easy");
  await expectForged(page, 0);
  const [stale, awake] = [await frozenTab(context, page.url()), await context.newPage()];
  await awake.goto(page.url());
  await forgePractice(page, site, 5);
  await expectForged(awake, 5);
  await ingots(stale).first().click();
  await expectForged(stale, 5);
  await page.reload();
  await expectForged(page, 5);
});

test("a practice page that Back restores shows the run as it is now", async ({ page, site }) => {
  await page.goto("./practice/#forge-easy");
  await expectForged(page, 0);
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => (window.wasRestored = persisted)));
  await page.goto("./practice/?again#forge-easy");
  await forgePractice(page, site, 5);
  await page.goBack({ waitUntil: "commit" });
  await expect.poll(() => page.evaluate(() => [window.wasRestored, document.querySelector(".tally")?.textContent])).toEqual([true, "5 of 8"]);
});

test("a stale tab does not bring back a practice run that was replaced", async ({ page, context, site }) => {
  await page.goto("./practice/#forge-easy");
  await forgePractice(page, site, 1);
  const stale = await frozenTab(context, page.url());
  await click(page, "New run");
  await confirm(page, "Start a new one");
  await expectForged(page, 0);
  await click(stale, "Skip");
  await expectForged(stale, 0);
  await expect(stale.getByRole("img", { name: "3 scrap tokens left" })).toBeVisible();
});

test("a stale result asks before it deals over a newer practice run", async ({ page, context, site }) => {
  const stale = await frozenTab(context, "./practice/#forge-easy");
  await loseRun(stale);
  await page.goto(stale.url());
  await expect(heading(page, "Out of scrap")).toBeVisible();
  await button(page, "New run").last().click();
  await forgePractice(page, site, 1);
  await button(stale, "New run").last().click();
  await expect(heading(stale, "Leave this game unfinished?")).toBeVisible();
});

test("a stale tab buys no hint for a board that it does not show, and loses no typing", async ({ page, context, site }) => {
  const stale = await frozenTab(context, "./#reach-beginner");
  await page.goto(stale.url());
  await answer(page).fill("(1 +");
  await click(stale, "Hint");
  await expect(answer(stale)).toHaveValue("(1 +");
  await solve(stale, site.boards("reach-beginner")[0].solution);
  await expect(link(page, "Beginner 3 stars")).toBeVisible();
});

test("a linked board stays forged after a tap in a stale tab", async ({ page, context }) => {
  const stale = await frozenTab(context, `./board/${FORGE_LINK}`);
  await page.goto(stale.url());
  await forgeByKeyboard(page, FORGE_BOARD);
  await expectIngots(stale, FORGE_BOARD.tiles);
  await click(stale, 11);
  await expect(heading(stale, "Board forged")).toBeVisible();
});
