// Reach credits what the player did, on a board where 15 − 7 equals a tile.
import { expect, test, TODAY } from "./support/fixtures.js";
import { answer, button, checkAnswer, click, expectTiles, heading, link, paste, solve, status, tapSteps, tiles, working } from "./support/player.js";

const FILES = { [`content/days/${TODAY}.md`]: '+++\n[boards]\nreach-beginner = ["4,6,2,2=24"]\nreach-standard = ["15,15,8,7,12=145"]\n+++' };
const ROUTE = "(15 − 7) × (12 + 8) − 15";

test.use({ site: ({ buildSite }, use) => use(buildSite({ files: FILES })) });

const ownRoutes = (page) => page.getByRole("list", { name: "Your routes" });

test("Steps credits the 8 that was tapped, through a reload and a switch, and so does the hunt", async ({ page }) => {
  await page.goto("./#reach-standard");
  await click(page, "Steps");
  // The dealt 8 lies to the left of the made one, and so is the one tapped.
  await tapSteps(page, "15 - 7", "12 + 8");
  await page.reload();
  await click(page, "Expression", "Steps");
  await expectTiles(page, [15, 20, 8]);
  await tapSteps(page, "8 * 20", "160 - 15");
  await expect(ownRoutes(page)).toContainText(ROUTE);

  await click(page, "Other routes", "Find another");
  await expect(working(page)).toHaveCount(0);
  await tapSteps(page, "12 + 8", "15 - 7", "8 * 20", "160 - 15");
  await expect(status(page)).toContainText("You have that route already.");
  await click(page, "Clear");
  await tapSteps(page, "12 - 7", "5 + 15", "20 * 8", "160 - 15");
  await expect(page.getByText("You found both routes.")).toBeVisible();
});

test("typed working that can be read as a found route is not new, and the page says what to do", async ({ page }) => {
  await page.goto("./#reach-standard");
  await solve(page, ROUTE);
  await click(page, "Other routes", "Find another");
  await checkAnswer(page, "15-7=8; 12+8=20; 8*20=160; 160-15=145");
  await expect(status(page)).toContainText("write it as one expression");
});

test("a hint builds on an unfinished expression", async ({ page }) => {
  await page.goto("./#reach-standard");
  await answer(page).fill("(15-7)*(12+");
  await click(page, "Hint");
  await expect(status(page)).toHaveText("Combine 12 and 8.");
});

test("Enter checks a pasted answer, though a tile had the focus", async ({ page }) => {
  await page.goto("./#reach-beginner");
  await solve(page, "4*6");
  await link(page, "Try Standard").or(button(page, "Try Standard")).click();
  await expectTiles(page, [15, 15, 8, 7, 12]);
  await tiles(page).first().focus();
  await paste(page, ROUTE);
  await expect(answer(page)).toHaveValue(ROUTE);
  await page.keyboard.press("Enter");
  await expect(heading(page, "Reached in one try")).toBeVisible();
});

test("on a small phone the answer box shows whole lines", async ({ page }) => {
  await page.goto("./#reach-standard");
  const sliver = (box) => {
    const { lineHeight, paddingTop } = getComputedStyle(box);
    if (box.scrollHeight <= box.clientHeight + 1) return 0;
    const [line, top] = [parseFloat(lineHeight), box.scrollTop - parseFloat(paddingTop)];
    return Math.max(...[top, top + box.clientHeight].map((edge) => Math.abs(edge - Math.round(edge / line) * line)));
  };
  for (const [width, height] of [[320, 568], [320, 640], [375, 667]]) {
    await page.setViewportSize({ width, height });
    for (const text of ["(150+150)*(120+800)-150+700+888000", "15-7=8\n12+8=20\n8*20=160\n160+15=175\n175-30"]) {
      await answer(page).fill(text);
      // Two pixels of a line are only the space above or below its digits.
      await expect.poll(() => answer(page).evaluate(sliver), `${width} × ${height}: ${text}`).toBeLessThanOrEqual(2);
    }
  }
});
