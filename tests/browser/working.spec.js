// Answers of several lines, typed or pasted.
import { expect, test, TODAY } from "./support/fixtures.js";
import { answer, button, checkAnswer, click, heading, KNOWN_BOARDS, paste, status, tiles } from "./support/player.js";
import { dayKey, plant, storedDay } from "./support/progress.js";

test.use({ site: ({ buildSite }, use) => use(buildSite(KNOWN_BOARDS)) });

const RIGHT = "15 x 8 = 120\n2 x 9 = 18\n120 + 18 + 4 = 142";

test("working pasted from the clipboard keeps its lines, and a mistake is underlined on its own", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#reach-standard");
  await page.evaluate((text) => navigator.clipboard.writeText(text), RIGHT.replace("= 18", "= 16").replaceAll("\n", "\r\n"));
  await answer(page).press("ControlOrMeta+v");
  await click(page, "Check");
  await expect(status(page)).toHaveText("Line 2: 2 × 9 is 18, not 16.");
  await expect(page.locator(".mirror u")).toHaveText("2 x 9 = 16");
  await checkAnswer(page, RIGHT);
  await expect(heading(page, "Reached in 2 tries")).toBeVisible();
  await expect(page.getByRole("list", { name: "Your routes" })).toContainText("15 × 8 + 2 × 9 + 4");
});

test("a paste anywhere on the page goes into the answer, even from step entry", async ({ page }) => {
  await page.goto("./#reach-standard");
  await click(page, "Steps");
  await expect(answer(page)).toBeHidden();
  await paste(page, RIGHT);
  await expect(answer(page)).toHaveValue(RIGHT);
  await page.reload();
  await click(page, "Check");
  await expect(heading(page, "Reached in one try")).toBeVisible();
});

test("Enter after a line with its value opens the next, and is no try", async ({ page }) => {
  await page.goto("./#reach-standard");
  await expect(tiles(page)).toHaveCount(5);
  await page.keyboard.type("15x8=120\n2x9");
  await page.keyboard.press("Shift+Enter");
  await expect(answer(page)).toHaveValue("15x8=120\n2x9\n");
  await page.keyboard.type("120+18+4=142\n");
  await expect(heading(page, "Reached in one try")).toBeVisible();
});

test("working that an older save holds as a failed check does not undo its surrender", async ({ page, site }) => {
  const { rules, boards } = site.day(TODAY).rulesets.find(({ name }) => name === "reach-standard");
  const results = { "reach-standard": { stars: 0, onTime: false } };
  const plays = { "reach-standard": { rules, boards, moves: [`c${RIGHT.replaceAll("\n", "; ")}`, "g"] } };
  await plant(page, { [dayKey(TODAY)]: JSON.stringify({ version: 1, plays, results }) });
  await page.goto("./#reach-standard");
  await expect(heading(page, "A way to 142")).toBeVisible();
  expect((await storedDay(page)).results).toEqual(results);
});

test("the solver page points at a pupil's mistake, and says what a near answer scores", async ({ page }) => {
  await page.goto("./solver/#reach.3.1-10.asmd.positive.some.1-99.nearest/7,8,2=60/");
  const box = page.getByRole("textbox", { name: /answer/i });
  await box.fill("1. 7 x 8 = 54\n2. 54 + 2 = 56");
  await button(page, "Check").click();
  await expect(page.locator(".checker .status")).toHaveText("Line 1: 7 × 8 is 56, not 54.");
  await box.fill("7 x 8 = 56\n56 + 2");
  await box.press("Enter");
  await expect(page.locator(".checker .status")).toHaveText("That makes 58, which is 2 below 60. It scores 7 points.");
});

test("informal working wins, and still has after a reload", async ({ page }) => {
  await page.goto("./#reach-standard");
  await checkAnswer(page, "15x8 → 120 (left: 2, 4, 9), then 2x9=18 120+18=138, +4=142");
  await expect(heading(page, "Reached")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("list", { name: "Your routes" })).toContainText("15 × 8 + 2 × 9 + 4");
});
