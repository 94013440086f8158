// Hints and skips: what they cost shows first, and one gesture buys one.
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { answer, button, click, confirm, expectIngots, heading, KNOWN_BOARDS, link, loseRun, status, takeWholeRoute, winRun } from "./support/player.js";
import { forgeKeys } from "./support/solutions.js";

test.use({ reducedMotion: "no-preference" });

const hintsLit = (page) => button(page, "Hint").locator(".lit");
const expectScrap = (page, count) => expect(page.getByRole("img", { name: `${count} scrap tokens left` })).toBeVisible();
const expectPrice = (page, name, price) => expect(button(page, name)).toHaveAccessibleDescription(price);

/** Two clicks of one each, as iOS sends for a double tap. Whatever lies under the finger gets the second. */
async function tapTwice(control) {
  await expect(control).toBeEnabled();
  await control.evaluate(async (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    for (let taps = 0; taps < 2; taps++) {
      document.elementFromPoint(x + width / 2, y + height / 2).dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
      await new Promise(requestAnimationFrame);
    }
  });
}

async function holdEnter(page, name) {
  await button(page, name).focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
}

let site, root;

test.beforeEach(({ host, buildSite }) => {
  site = buildSite(KNOWN_BOARDS);
  root = host.serve("/known/", site);
});

for (const level of ["forge-normal", "reach-standard"]) {
  test(`${level}: each hint shows its price, a gesture buys one, and the third asks`, async ({ page }) => {
    await page.goto(`${root}#${level}`);
    await expectPrice(page, "Hint", "costs 1 ★");
    await tapTwice(button(page, "Hint"));
    await expect(hintsLit(page)).toHaveCount(1);
    await expectPrice(page, "Hint", "no extra cost");
    await holdEnter(page, "Hint");
    await expect(hintsLit(page)).toHaveCount(2);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expectPrice(page, "Hint", "costs 1 ★");
    await holdEnter(page, "Hint");
    await expect(page.getByRole("dialog")).toContainText("one star");
    await expectAccessible(page);
    await click(page, "Keep playing");
    await expect(hintsLit(page)).toHaveCount(2);
  });
}

test("Enter after a click on Hint checks the answer", async ({ page }) => {
  await page.goto(`${root}#reach-standard`);
  await answer(page).fill("15 * 8 + 2");
  await click(page, "Hint");
  await page.keyboard.press("Enter");
  await expect(answer(page)).toHaveAttribute("aria-invalid", "true");
  await expect(hintsLit(page)).toHaveCount(1);
});

test("a hint on an answer that is already right is free", async ({ page }) => {
  await page.goto(`${root}#reach-standard`);
  await answer(page).fill("15 * 8 + 2 * 9 + 4");
  await click(page, "Hint");
  await expect(status(page)).toHaveText("You need no hint. Press Check.");
  await page.keyboard.press("Enter");
  await expect(link(page, "Standard 3 stars")).toBeVisible();
});

test("words meant for another window buy nothing", async ({ page }) => {
  await page.goto(`${root}#forge-normal`);
  await expectScrap(page, 3);
  await page.keyboard.type("this is his");
  await expectScrap(page, 3);
  await expect(hintsLit(page)).toHaveCount(0);
});

test("Enter after a click on Hint or Skip buys nothing more", async ({ page }) => {
  await page.goto(`${root}#forge-normal`);
  for (const name of ["Skip", "Hint"]) {
    await click(page, name);
    await page.keyboard.press("Enter");
  }
  await expectScrap(page, 2);
  await expect(hintsLit(page)).toHaveCount(1);
});

test("a skip shows its price, has a key, and is bought once by a double tap or a held key", async ({ page }) => {
  await page.goto(`${root}#forge-normal`);
  await expectPrice(page, "Skip", "3 left, costs 1 ★");
  await tapTwice(button(page, "Skip"));
  await expectScrap(page, 2);
  await expectPrice(page, "Skip", "2 left");
  await holdEnter(page, "Skip");
  await expectPrice(page, "Skip", "ends the run");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("s");
  await confirm(page, "Skip and end the run");
  await expect(heading(page, "Out of scrap")).toBeVisible();
});

test("nothing is bought while a forged board hides the next, and then “Forged!” goes", async ({ page }) => {
  await page.goto(`${root}#forge-normal`);
  await expect(button(page, "Skip")).toBeEnabled();
  await page.keyboard.type("2-12+31*");
  const told = await page.evaluate(() => {
    for (const key of "2hs") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (const control of document.querySelectorAll(".priced")) control.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    return document.querySelector(".status").textContent;
  });
  expect(told).toContain("Forged!");
  await expect(status(page).locator("[aria-hidden]")).toHaveText(/^Make 24, using all/);
  await expectScrap(page, 3);
  await expectPrice(page, "Hint", "costs 1 ★");
});

test("the second of two taps on Play again buys nothing in the new run", async ({ page }) => {
  await page.goto(`${root}#forge-normal`);
  await loseRun(page);
  await button(page, "Play again").evaluate((again) => {
    again.click();
    for (const control of document.querySelectorAll(".priced")) control.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  });
  await expectScrap(page, 3);
  await expect(hintsLit(page)).toHaveCount(0);
});

test("a whole route stays while it is followed, at no more cost", async ({ page }) => {
  await page.goto(`${root}#forge-normal`);
  await takeWholeRoute(page);
  const [board] = site.boards("forge-normal");
  const hint = `One route of several: ${board.solution.replaceAll("*", "×").replaceAll("-", "−")}`;
  const keys = forgeKeys(board);
  await page.keyboard.type(keys.slice(0, 3));
  await expect(status(page)).toContainText(hint);
  await click(page, "Hint");
  await expect(status(page)).toHaveText(hint);
  await page.keyboard.type(keys.slice(3));
  await expectIngots(page, [7, 5, 8, 6]);
  await winRun(page, site.boards("forge-normal").slice(1, 8));
  await expect(page.getByText("3 hints · Route shown", { exact: true })).toBeVisible();
  await expect(link(page, "Normal 1 star")).toBeVisible();
});

test("a hint says when the step written leads nowhere, and points at no spent tile", async ({ page }) => {
  await page.goto(`${root}#reach-standard`);
  await answer(page).fill("15 * 9 * 8 * 4");
  await click(page, "Hint");
  await expect(status(page)).toContainText("15 × 9 × 8 × 4 leads nowhere");
  await expect(page.locator("[data-hinted][aria-disabled=true]")).toHaveCount(0);
  await click(page, "Clear");
  await expect(page.locator("[data-hinted]")).toHaveCount(2);
});

test("each hint says more, even where a tile is the target", async ({ page }) => {
  await page.goto(`${root}board/#countdown/5,7,9=7`);
  for (const hint of ["The target is one of your tiles: 7 alone is an answer.", "Go straight for 7."]) {
    await click(page, "Hint");
    await expect(status(page)).toHaveText(hint);
  }
});
