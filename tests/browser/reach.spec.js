import { expect, test } from "./support/fixtures.js";
import { answer, button, checkAnswer, click, confirm, expectTiles, giveUp, heading, KNOWN_BOARDS, link, solve, status, tapAnswer, tiles } from "./support/player.js";

test.use({ reducedMotion: "no-preference" });

for (const ruleset of ["reach-beginner", "reach-standard", "reach-hard"]) {
  test(`${ruleset} is solved by mouse`, async ({ page, site }) => {
    await page.goto(`./#${ruleset}`);
    await tapAnswer(page, site.boards(ruleset)[0].solution);
    await click(page, "Check");
    await expect(heading(page, "Reached in one try")).toBeVisible();
  });

  test(`${ruleset} is solved by keyboard`, async ({ page, site }) => {
    const [board] = site.boards(ruleset);
    await page.goto(`./#${ruleset}`);
    await expectTiles(page, board.tiles);
    await page.keyboard.type(`${board.solution}\n`);
    await expect(heading(page, "Reached in one try")).toBeFocused();
  });
}

test.describe("on the board 15, 2, 4, 8, 9 = 142", () => {
  const SOLUTION = "15 * 8 + 2 * 9 + 4";

  test.beforeEach(async ({ page, host, buildSite }) => {
    await page.goto(`${host.serve("/known/", buildSite(KNOWN_BOARDS))}#reach-standard`);
    await expectTiles(page, [15, 2, 4, 8, 9]);
  });

  test("tiles grey out, and the running value shows as soon as there is one", async ({ page }) => {
    await answer(page).fill("15 x 8");
    await expect(tiles(page).and(page.getByRole("button", { disabled: true }))).toHaveText(["15", "8"]);
    await expect(page.getByText("= 120", { exact: true })).toBeVisible();
    await click(page, "Clear");
    await expect(answer(page)).toHaveValue("");
    await expect(button(page, "15")).toBeEnabled();
  });

  test("the running value says when a step is not allowed, and leaves the reason to Check", async ({ page }) => {
    for (const text of ["15 ÷ 2 × 4", "15 ÷ 2 × 4 + "]) {
      await answer(page).fill(text);
      await expect(page.getByText("= 30 (step not allowed)")).toBeVisible();
      await expect(status(page)).toHaveText("");
    }
    await answer(page).fill("15 × 4 ÷ 2");
    await expect(page.getByText("= 30", { exact: true })).toBeVisible();
  });

  test("tapped tiles never join, Backspace takes a whole tile, and the text box is left alone", async ({ page }) => {
    await click(page, 2, 15);
    await expect(answer(page)).toHaveValue("2 15");
    await click(page, "Backspace", "Multiply", "Open bracket", 4, "Add", 8, "Close bracket");
    await expect(answer(page)).toHaveValue("2 × (4 + 8)");
    await expect(answer(page)).not.toBeFocused();
  });

  test("the keypad writes at the caret", async ({ page }) => {
    await answer(page).fill("2 + 4)");
    await answer(page).press("Home");
    await click(page, 9, "Multiply", "Open bracket");
    await expect(answer(page)).toHaveValue("9 × (2 + 4)");
  });

  test("the keypad's cursor keys step over whole tiles, and show where it will write", async ({ page }) => {
    await click(page, 15, "Add", 2, "Cursor left", "Cursor left", "Cursor left", "Open bracket", "Cursor right");
    await expect(page.locator(".caret")).toBeVisible();
    await click(page, "Multiply", 8, "Close bracket");
    await expect(answer(page)).toHaveValue("(15 × 8) + 2");
  });

  test("one wrong answer checked three times is one try", async ({ page }) => {
    await answer(page).fill("15 + 8");
    await click(page, "Check", "Check", "Check");
    await solve(page, SOLUTION);
    await expect(heading(page, "Reached in 2 tries")).toBeVisible();
  });

  test("a faulty step is underlined and explained until the text changes", async ({ page }) => {
    await checkAnswer(page, "8 × (15 ÷ 2)");
    await expect(status(page)).toContainText("15 ÷ 2 is 7½");
    await expect(page.locator("u")).toContainText("15 ÷ 2");
    await expect(answer(page)).toHaveAttribute("aria-invalid", "true");
    await click(page, "Backspace");
    await expect(page.locator("u")).toHaveCount(0);
  });

  test("markup in an answer stays text", async ({ page }) => {
    await checkAnswer(page, "<img src=x>");
    await expect(answer(page)).toHaveAttribute("aria-invalid", "true");
    await expect(page.getByRole("main").locator("img")).toHaveCount(0);
  });

  test("Enter after clicking a tile checks the answer, and does nothing else", async ({ page }) => {
    await tapAnswer(page, "15 * 8");
    await page.keyboard.press("Enter");
    await expect(answer(page)).toHaveAttribute("aria-invalid", "true");
    await expect(answer(page)).toHaveValue("15 × 8");
  });

  test("Enter on a tile reached by keyboard presses it, and does nothing else", async ({ page }) => {
    await button(page, "15").press("Enter");
    await expect(answer(page)).toHaveValue("15");
    await expect(answer(page)).toHaveAttribute("aria-invalid", "false");
    await expect(button(page, "15")).toBeFocused();
  });

  test("a reload restores the text and the hint, which costs a star", async ({ page }) => {
    await click(page, "Hint", 15, "Multiply");
    await page.reload();
    await expect(answer(page)).toHaveValue("15 ×");
    await expect(page.locator("[data-hinted]")).toHaveCount(2);
    await solve(page, SOLUTION);
    await expect(link(page, "Standard 2 stars")).toBeVisible();
  });

  test("hints build on a step that has been written, and a whole route leaves one star", async ({ page }) => {
    await answer(page).fill("2 * 9");
    await click(page, "Hint", "Hint");
    await expect(status(page)).toContainText("Aim for");
    await click(page, "Hint");
    await confirm(page, "Show the route");
    await expect(status(page)).toContainText(/^One route of several: .*2 × 9/);
    await solve(page, SOLUTION);
    await expect(link(page, "Standard 1 star")).toBeVisible();
  });

  test("a solve shows the route, the streak and a countdown, with the next level one tap away", async ({ page }) => {
    await checkAnswer(page, "15 + 8 + 2 + 9 + 4");
    await solve(page, SOLUTION);
    await page.reload();
    await expect(heading(page, "Reached in 2 tries")).toBeVisible();
    await expect(page.getByText("15 × 8 + 2 × 9 + 4")).toBeVisible();
    await expect(page.getByText("1 day streak")).toBeVisible();
    await expect(page.getByRole("timer")).toHaveText("Next puzzles in 12:00:00");
    await link(page, "Try Hard").click();
    await expect(tiles(page)).toHaveCount(6);
    await expect(tiles(page).first()).toBeFocused();
  });

  test("the best result stands after a worse replay", async ({ page }) => {
    await solve(page, SOLUTION);
    await click(page, "Play again", "Hint");
    await solve(page, SOLUTION);
    await expect(page.getByText("Your best stands: 3 stars").first()).toBeVisible();
    await expect(link(page, "Standard 3 stars")).toBeVisible();
  });

  test("giving up shows a solution step by step, and a replay cannot win back what it cost", async ({ page }) => {
    await giveUp(page);
    const steps = page.getByRole("list", { name: "Steps" }).getByRole("listitem");
    await expect(steps).toHaveCount(4);
    await expect(steps.last()).toContainText("= 142");
    await expect(page.getByText("day streak")).toHaveCount(0);
    await click(page, "Play again");
    await solve(page, SOLUTION);
    await expect(link(page, "Standard 1 star")).toBeVisible();
  });
});

test("of two equal tiles, the one tapped is the one that greys out", async ({ page, host, buildSite }) => {
  await page.goto(`${host.serve("/known/", buildSite(KNOWN_BOARDS))}#reach-beginner`);
  await tiles(page).nth(3).click();
  await expect(tiles(page).nth(3)).toBeDisabled();
  await expect(tiles(page).nth(2)).toBeEnabled();
});
