import { REACH_LINK, SIX_TILE_LINK, WIDEST_LINK } from "./support/boards.js";
import { expect, test } from "./support/fixtures.js";
import { button, click, link } from "./support/player.js";

test.use({ viewport: { width: 1024, height: 768 } });

const HINTS = "Combine 8 and 3. Aim for ⅓ along the way.";

const caption = (page) => page.locator(".caption");
const steps = (page) => page.locator(".workings li");
const tiles = (page, state = "") => page.locator(`.lesson .tile${state && `[data-state=${state}]`}`);
const expectBoard = (page, board) => expect(tiles(page)).toHaveText(board.tiles.map(String));

test("each key press reveals one more thing: two hints, the steps, the answer; and back", async ({ page }) => {
  await page.goto(`./projector/${REACH_LINK}`);
  await expect(caption(page)).toHaveText("You need a fraction.");
  await page.keyboard.press("PageDown");
  await expect(caption(page)).toHaveText("Combine 8 and 3.");
  await expect(tiles(page, "lit")).toHaveText(["3", "8"]);
  await page.keyboard.press("Space");
  await expect(caption(page)).toHaveText(HINTS);
  await expect(steps(page)).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(steps(page)).toHaveText(["8 ÷ 3 = 2⅔"]);
  await expect(caption(page)).toHaveText(HINTS);
  await expect(page.getByText("Use +, −, × and ÷ to make the target. Use each number exactly once.")).toBeVisible();
  await page.locator("#wall").click();
  await expect(page.getByRole("status")).toHaveText("3 minus 2⅔ is ⅓.");
  await expect(tiles(page, "spent")).toHaveText(["3", "8"]);
  await expect(tiles(page, "lit")).toHaveText(["3"]);
  await click(page, "Show a step", "Show the answer");
  await page.keyboard.press("Enter");
  await expect(caption(page)).toHaveText("8 ÷ (3 − 8 ÷ 3) = 24");

  await page.keyboard.press("PageUp");
  await page.keyboard.press("ArrowLeft");
  await click(page, "Back");
  await expect(steps(page)).toHaveCount(1);
  await page.keyboard.press("Home");
  await expect(caption(page)).toHaveText("You need a fraction.");
});

test("a focused button takes Space for itself, once", async ({ page }) => {
  await page.goto(`./projector/${REACH_LINK}`);
  await expect(tiles(page)).toHaveCount(4);
  await button(page, "Show a hint").press("Space");
  await expect(caption(page)).toHaveText("Combine 8 and 3.");
});

test("F and the button fill the screen", async ({ page }) => {
  await page.goto(`./projector/${REACH_LINK}`);
  await expect(tiles(page)).toHaveCount(4);
  await page.keyboard.press("f");
  await expect(button(page, "Full screen")).toHaveAttribute("aria-pressed", "true");
  await click(page, "Full screen");
  await expect(button(page, "Full screen")).toHaveAttribute("aria-pressed", "false");
});

test("with no board it shows today's, and any other can be chosen or typed", async ({ page, site }) => {
  await page.goto("./projector/");
  await expectBoard(page, site.boards("forge-easy")[0]);
  await page.goto("./projector/#reach-hard");
  await expectBoard(page, site.boards("reach-hard")[0]);

  const chosen = site.boards("forge-hard")[4];
  await click(page, "Choose a board");
  await link(page, `${chosen.target} from ${chosen.tiles.join(", ")}`).first().click();
  await expectBoard(page, chosen);
  await page.keyboard.press("Space");
  await expect(caption(page)).toContainText("Combine");

  await click(page, "Choose a board");
  await page.getByRole("textbox", { name: "Target" }).fill("5");
  await page.getByRole("textbox", { name: "Tile 1" }).fill("1, 1, 1, 1");
  await click(page, "Show it");
  await expect(page.getByRole("alert")).toContainText("This board has no solution under Forge · Hard");
  await expect(page.getByRole("button", { name: "Show it under" })).toHaveCount(0);
  await page.getByRole("textbox", { name: "Target" }).fill("4");
  await click(page, "Show it");
  await expectBoard(page, { tiles: [1, 1, 1, 1] });
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a set is projected board by board, and its last board leads nowhere", async ({ page, host, buildSite }) => {
  const site = buildSite({ config: 'rulesets = ["reach-ladder"]' });
  const boards = site.boards("reach-ladder");
  const projector = `${host.serve("/set/", site)}projector/`;
  await page.goto(`${projector}#reach-ladder/4`);
  await expectBoard(page, boards[3]);
  await expect(page.getByText("4 of 5")).toBeVisible();
  while (!(await button(page, "Next board").isVisible())) await page.keyboard.press("PageDown");
  await click(page, "Next board");
  await expectBoard(page, boards[4]);
  for (let slide = 0; slide < 9; slide++) await page.keyboard.press("PageDown");
  await expect(button(page, "Solved")).toBeVisible();
  await expectBoard(page, boards[4]);

  await page.goto(`${projector}#reach-ladder/6`);
  await expect(page.getByRole("alert")).toHaveText("This level has no board 6.");
});

test("the screen is kept awake, also after the browser has dropped the lock", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async (type) => window.locks[window.locks.push({ type, released: false }) - 1];
  });
  await page.goto("./projector/");
  await click(page, "Show a hint");
  expect(await page.evaluate(() => window.locks)).toEqual([{ type: "screen", released: false }]);
  await page.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await page.evaluate(() => window.locks)).toHaveLength(2);
});

test("a board that its ruleset cannot solve is told the operators, and offered a ruleset that can", async ({ page }) => {
  await page.goto("./projector/");
  await expect(tiles(page)).toHaveCount(4);
  for (const [numbers, target, level] of [["3 11 5 2", "56", "Forge · Normal"], ["3 3 8 8", "24", "Reach · 24"]]) {
    await click(page, "Choose a board");
    await page.getByLabel("Ruleset").selectOption("Forge · Easy");
    await page.getByRole("textbox", { name: "Target" }).fill(target);
    await page.getByRole("textbox", { name: "Tile 1" }).fill(numbers);
    await click(page, "Show it");
    await expect(page.getByRole("alert")).toContainText("no solution under Forge · Easy: “Use + and − to");
    await page.getByRole("button", { name: `Show it under ${level}` }).click();
    await expect(tiles(page)).toHaveText(numbers.split(" "));
  }
});

test("a board that is chosen again starts afresh, and Space reveals after a choice by keyboard", async ({ page, site }) => {
  const [{ tiles: numbers, target }] = site.boards("forge-easy");
  await page.goto("./projector/");
  await expect(tiles(page)).toHaveCount(4);
  const chip = link(page, `${target} from ${numbers.join(", ")}`).first();
  for (const control of [chip, chip, page.getByRole("button", { name: "Show it", exact: true })]) {
    await button(page, "Choose a board").press("Enter");
    const before = await page.locator(".lesson").elementHandle();
    await control.press("Enter");
    await before.waitForElementState("hidden");
    await expect(caption(page)).toBeEmpty();
    await page.keyboard.press("Space");
    await expect(caption(page)).toContainText("Combine");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

test("after midnight it offers the same level's new board, and swaps nothing unasked", async ({ page, site }) => {
  await page.goto("./projector/#reach-hard");
  await expectBoard(page, site.boards("reach-hard")[0]);
  await page.clock.setFixedTime("2027-03-21T00:01Z");
  await expect(button(page, "Play the new day")).toBeVisible();
  await expectBoard(page, site.boards("reach-hard")[0]);
  await click(page, "Play the new day");
  await expectBoard(page, site.boards("reach-hard", "2027-03-21")[0]);
  await expect(button(page, "Play the new day")).toHaveCount(0);
});

test("in French every slide has one form of address, and its words keep clear of the buttons", async ({ page, host, buildSite }) => {
  const root = host.serve("/fr/", buildSite({ config: 'language = "fr"' }));
  for (const fragment of [REACH_LINK, SIX_TILE_LINK, "#forge-normal/3,11,5,2=56", "#countdown-timed"]) {
    await page.goto("about:blank");
    await page.goto(`${root}projector/${fragment}`);
    await expect(page.locator(".lesson .rules")).toContainText("Utilisez");
    for (let slide = 0; slide < 8; slide++) {
      await expect(page.locator("#tool")).not.toContainText(/\b(tu|utilise|reste au|descends|divise)\b/i);
      const [rules, remote] = await Promise.all([".lesson .rules", "#remote"].map((part) => page.locator(part).boundingBox()));
      expect(remote.y - rules.y - rules.height).toBeGreaterThanOrEqual(8);
      await page.keyboard.press("PageDown");
    }
  }
});

for (const [when, now] of [["before the site's first day", "2026-01-01T12:00Z"], ["after its last", "2030-01-01T12:00Z"]]) {
  test(`${when}, there is still a board to show`, async ({ page }) => {
    await page.clock.setFixedTime(now);
    await page.goto("./projector/");
    await expect(tiles(page)).toHaveCount(4);
  });
}

/** Runs in the page. The smallest number's share of the screen's height, and whatever has left its place. */
function measureWall() {
  const wall = document.getElementById("wall").getBoundingClientRect();
  const numbers = [...document.querySelectorAll(".lesson b, .workings li")];
  const overflowing = [...numbers, ...document.querySelectorAll(".caption, .lesson .rules")].filter((element) => {
    const text = document.createRange();
    text.selectNodeContents(element);
    const { left, right, width } = text.getBoundingClientRect();
    const room = (element.closest(".tile, .plaque") ?? element).getBoundingClientRect();
    return width > 0 && (left < room.left - 1 || right > room.right + 1 || room.top < wall.top - 1 || room.bottom > wall.bottom + 1);
  });
  return {
    smallest: Math.min(...numbers.map((number) => parseFloat(getComputedStyle(number).fontSize))) / innerHeight,
    overflowing: overflowing.map((element) => element.textContent),
  };
}

for (const [width, height] of [[1920, 1080], [1024, 768], [375, 667], [667, 375]]) {
  test(`at ${width} × ${height} every slide fits, in large numbers`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const fragment of [REACH_LINK, SIX_TILE_LINK, WIDEST_LINK]) {
      await page.goto(`./projector/${fragment}`);
      await expect(page.locator(".lesson .plaque b")).toHaveText(/=(\d+)/.exec(fragment)[1]);
      for (let slide = 0; slide < 9; slide++) {
        const { smallest, overflowing } = await page.evaluate(measureWall);
        expect(overflowing).toEqual([]);
        if (width > 1000 && fragment !== WIDEST_LINK) expect(smallest).toBeGreaterThan(1 / 14);
        await page.keyboard.press("PageDown");
      }
    }
  });
}
