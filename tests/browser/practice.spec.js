import { expect, test } from "./support/fixtures.js";
import { answer, click, confirm, expectIngots, giveUp, ingots, link, loseRun, tiles } from "./support/player.js";

const boardOf = (page) => link(page, "Challenge a friend").first().getAttribute("href");

test("every built-in ruleset can be practised", async ({ page }) => {
  await page.goto("./practice/");
  for (const level of ["Easy", "Normal", "Hard"]) {
    await link(page, level).click();
    await expect(ingots(page)).toHaveCount(4);
  }
  await link(page, "Reach").click();
  for (const [level, count] of [["Beginner", 4], ["Standard", 5], ["Hard", 6], ["24", 4], ["Countdown", 6]]) {
    await link(page, level).click();
    await expect(tiles(page)).toHaveCount(count);
  }
});

test("a practice run survives a reload, and a new one is always to hand", async ({ page }) => {
  await page.goto("./practice/#forge-easy");
  await expect(ingots(page)).toHaveCount(4);
  await page.keyboard.type("1+2");
  const position = await ingots(page).allTextContents();
  await page.reload();
  await expectIngots(page, position);
  await loseRun(page);
  await page.getByRole("button", { name: "New run" }).last().click();
  await expect(ingots(page).first()).toBeFocused();
});

test("practice deals new boards, and leaves the day's results alone", async ({ page }) => {
  await page.goto("./practice/#reach-hard");
  const first = await boardOf(page);
  await click(page, "New board");
  await expect.poll(() => boardOf(page)).not.toBe(first);
  await giveUp(page);
  await expect(page.getByRole("list", { name: "Steps" })).toBeVisible();
  await page.goto("./#reach-hard");
  await expect(tiles(page)).toHaveCount(6);
  await expect(link(page, "Hard")).toBeVisible();
});

test("a new deal asks first only when it would discard a game in progress", async ({ page }) => {
  await page.goto("./practice/#reach-hard");
  await answer(page).fill("(");
  await click(page, "New board", "Keep playing");
  await expect(answer(page)).toHaveValue("(");
  await click(page, "New board");
  await confirm(page, "Start a new one");
  await expect(answer(page)).toHaveValue("");
  await giveUp(page);
  await expect(page.getByRole("list", { name: "Steps" })).toBeVisible();
  await page.getByRole("button", { name: "New board" }).first().click();
  await expect(tiles(page)).toHaveCount(6);
});

test("practice and the daily game each remember their own level", async ({ page, site }) => {
  await page.goto("./#forge-normal");
  await expect(ingots(page)).toHaveCount(4);
  await page.goto("./practice/#reach-hard");
  await expect(tiles(page)).toHaveCount(6);
  await page.goto("./");
  await expectIngots(page, site.boards("forge-normal")[0].tiles);
  await page.goto("./practice/");
  await expect(tiles(page)).toHaveCount(6);
});

test("a choice of large numbers holds only if the player agrees to leave the game in hand", async ({ page }) => {
  const choice = page.getByRole("combobox", { name: "Large numbers" });
  await page.goto("./practice/#countdown");
  await answer(page).fill("1 +");
  await choice.selectOption("4");
  await confirm(page, "Keep playing");
  await expect(page.getByText("Large ?")).toBeVisible();
  await page.reload();
  await expect(choice).toHaveValue("");

  await choice.selectOption("4");
  await confirm(page, "Start a new one");
  await expect(page.getByText("Large 4")).toBeVisible();
  await expect(tiles(page).filter({ hasText: /^(25|50|75|100)$/ })).toHaveCount(4);
});

test("an idea is chosen from those that the level deals, and lasts until the level changes", async ({ page }) => {
  const choice = page.getByRole("combobox", { name: "Idea" });
  await page.goto("./practice/#forge-normal");
  await choice.selectOption("factors");
  await expect(page).toHaveURL(/\?idea=factors#forge-normal$/);
  await expect(page.getByText("Practising: Find the factors")).toBeVisible();
  await expect(choice.getByRole("option", { name: "Use a fraction" })).toHaveCount(0);
  const board = await boardOf(page);
  await page.reload();
  await expect(choice).toHaveValue("factors");
  expect(await boardOf(page)).toBe(board);
  await click(page, "New run");
  await expect.poll(() => boardOf(page)).not.toBe(board);
  await expect(choice).toHaveValue("factors");

  await link(page, "Easy").click();
  await expect(page).toHaveURL(/practice\/#forge-easy$/);
  await expect(choice.getByRole("option")).toHaveText(["Any idea", "Add and subtract"]);
  await expect(page.getByText("Practising")).toHaveCount(0);
});

test("a link to an idea asks before it replaces a game in progress, but not a finished one", async ({ page }) => {
  const choice = page.getByRole("combobox", { name: "Idea" });
  await page.goto("./practice/#reach-standard");
  await answer(page).fill("(");
  await page.goto("./practice/?idea=get-near#reach-standard");
  await confirm(page, "Keep playing");
  await expect(answer(page)).toHaveValue("(");
  await expect(choice).toHaveValue("");

  await page.goto("./practice/?idea=get-near#reach-standard");
  await confirm(page, "Start a new one");
  await expect(choice).toHaveValue("get-near");
  await giveUp(page);
  await expect(page.getByRole("list", { name: "Steps" })).toBeVisible();
  await page.goto("./practice/?idea=factors#reach-standard");
  await expect(choice).toHaveValue("factors");
  await expect(answer(page)).toHaveValue("");
});

for (const idea of ["fraction", "no-such-idea"]) {
  test(`a link to ${idea}, which the level cannot deal, says so and deals any board`, async ({ page }) => {
    await page.goto(`./practice/?idea=${idea}#forge-easy`);
    await expect(page.getByText("This level seldom or never has that idea")).toBeVisible();
    await expect(ingots(page)).toHaveCount(4);
    await expect(page).toHaveURL(/practice\/#forge-easy$/);
  });
}
