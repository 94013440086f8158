// Step entry.
import { expect, expectAccessible, expectLargeTargets, test } from "./support/fixtures.js";
import { collisions, overflow } from "./support/layout.js";
import { answer, button, click, expectTiles, heading, KNOWN_BOARDS, link, status, tapSteps, tiles, working } from "./support/player.js";

test.use({ reducedMotion: "no-preference" });

test.use({ site: ({ buildSite }, use) => use(buildSite(KNOWN_BOARDS)) });

async function openInSteps(page, address) {
  await page.goto(address);
  await click(page, "Steps");
  await expect(button(page, "Undo")).toBeVisible();
}

test("three taps write a line and make a tile, and the last step solves the board", async ({ page }) => {
  await openInSteps(page, "./#reach-standard");
  await tapSteps(page, "15 * 8");
  await expect(working(page)).toHaveText(["15 × 8 = 120"]);
  await expectTiles(page, [2, 4, 120, 9]);
  await expect(status(page)).toContainText("15 times 8 is 120. You have 2, 4, 120, 9.");
  await click(page, "Multiply", 2, 9, 120, 18, "Add");
  await tapSteps(page, "138 + 4");
  await expect(heading(page, "Reached in one try")).toBeVisible();
  await expect(page.getByRole("img", { name: "3 stars" }).first()).toBeVisible();
});

test("an illegal step is refused, Undo takes back a line and Clear takes back all", async ({ page }) => {
  await openInSteps(page, "./#reach-standard");
  await tapSteps(page, "4 + 8", "12 * 9", "15 / 2");
  await expect(status(page)).toHaveText("15 ÷ 2 is 7½. Each step must be a whole number.");
  await click(page, "Undo");
  await expectTiles(page, [15, 2, 12, 9]);
  await tapSteps(page, "15 - 2");
  await click(page, "Clear");
  await expectTiles(page, [15, 2, 4, 8, 9]);
});

test("of two equal tiles, the one that was tapped is spent", async ({ page }) => {
  await openInSteps(page, "./#reach-beginner");
  for (const place of [3, 0]) await tiles(page).nth(place).click();
  await click(page, "Add");
  await expectTiles(page, [6, 6, 2]);
  await tiles(page).nth(1).click();
  await click(page, "Multiply", 2);
  await expectTiles(page, [6, 12]);
  await expect(tiles(page).first()).toHaveAttribute("data-made");
});

test("switching keeps what was entered, and the way is remembered", async ({ page }) => {
  await page.goto("./#reach-standard");
  await answer(page).fill("(15+2) x");
  await click(page, "Steps");
  await expect(working(page)).toHaveText(["15 + 2 = 17"]);
  await expect(button(page, "17")).toHaveAttribute("aria-pressed", "true");
  await click(page, "Expression");
  await expect(answer(page)).toHaveValue("(15+2) x");
  await click(page, "Steps", 4, "Expression", 9, "Add", 8);
  await expect(answer(page)).toHaveValue("15 + 2 = 17\n17 × 4 = 68\n9 + 8");
  await click(page, "Steps");
  await expectTiles(page, [68, 17]);
  await page.reload();
  await expect(working(page)).toHaveCount(3);
  await link(page, "Beginner").click();
  await expect(button(page, "Steps")).toHaveAttribute("aria-pressed", "true");
});

test("a right expression needs no Check once it is switched to steps", async ({ page }) => {
  await page.goto("./#reach-standard");
  await answer(page).fill("15*8+2*9+4");
  await click(page, "Steps");
  await expect(heading(page, "Reached in one try")).toBeVisible();
});

test("a keyboard types the numbers, and Tab reaches those it cannot type", async ({ page }) => {
  await openInSteps(page, "./board/#reach.4.1-13.asmd.any.all.24-24/3,3,8,8=24/");
  await page.keyboard.type("78+");
  await expect(status(page)).toHaveText("You have no 78.");
  await page.keyboard.type("8+8z8/3");
  await expect(working(page)).toHaveText(["8 ÷ 3 = 2⅔"]);
  await page.keyboard.type("3-");
  await button(page, "2⅔").press("Enter");
  await expect(button(page, "⅓")).toBeFocused();
  await page.keyboard.type("8/\n");
  await expect(heading(page, /^Reached in/)).toBeVisible();

  await page.goto("./#reach-standard");
  await expectTiles(page, [15, 2, 4, 8, 9]);
  await page.keyboard.type("15*8+4 2*9+124");
  await expect(heading(page, /^Reached in/)).toBeVisible();
});

test("the digit row of a French keyboard types numbers without Shift", async ({ page }) => {
  await openInSteps(page, "./#reach-standard");
  for (const [key, code] of [["&", "Digit1"], ["(", "Digit5"], ["-", "Digit6"], ["_", "Digit8"]]) {
    await page.locator("#stage").dispatchEvent("keydown", { key, code });
  }
  await expect(working(page)).toHaveText(["15 − 8 = 7"]);
});

test("a long fraction stays legible and inside its tile on the narrowest phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openInSteps(page, "./board/#reach-hard/100,75,50,25,13,3=266");
  await tapSteps(page, "100 * 75", "7500 / 13");
  const measure = (number) => [parseFloat(getComputedStyle(number).fontSize) >= 11, number.scrollWidth <= number.parentElement.clientWidth];
  expect(await page.locator("[data-made] > b").first().evaluate(measure)).toEqual([true, true]);
});

test("Enter after a typed line leaves the focused button alone, and the guide gives the keys of steps", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openInSteps(page, "./#reach-standard");
  await expect(page.getByRole("term")).toHaveText(["Choose a sign", "Take back a step"]);
  await button(page, "Clear").focus();
  await page.keyboard.type("15*8\n");
  await expect(working(page)).toHaveText(["15 × 8 = 120"]);
  await page.keyboard.press("Enter");
  await expect(working(page)).toHaveCount(0);
});

test("working with a mistake becomes steps as far as the mistake, which is named", async ({ page }) => {
  await page.goto("./#reach-standard");
  await answer(page).fill("15*8=120\n2*9=16\n120+16=136");
  await click(page, "Steps");
  await expect(working(page)).toHaveText(["15 × 8 = 120"]);
  await expect(status(page)).toHaveText("Line 2: 2 × 9 is 18, not 16. Only the steps before it are shown.");
});

test("hints start from the tiles in hand, and say how far back a dead end began", async ({ page }) => {
  await openInSteps(page, "./#reach-standard");
  await tapSteps(page, "15 * 8", "120 * 9", "1080 * 4");
  await click(page, "Hint");
  await expect(status(page)).toContainText("This is a dead end. Undo 2 steps.");
  await click(page, "Undo", "Undo");
  await expect(page.locator("[data-hinted]")).toHaveCount(2);
  await expect(status(page)).toContainText(/Combine (120|2|4|9) and (120|2|4|9)\./);
});

test("other routes can be hunted in steps", async ({ page }) => {
  await openInSteps(page, "./#reach-beginner");
  await tapSteps(page, "4 * 6");
  await click(page, "Other routes", "Find another");
  await tapSteps(page, "6 * 4");
  await expect(status(page)).toContainText("You have that route already.");
  await click(page, "Undo");
  await tapSteps(page, "2 + 2");
  await click(page, 6, "Multiply");
  await page.locator("[data-made]").click();
  await expect(status(page)).toContainText("A new route!");
  await expectTiles(page, [4, 6, 2, 2]);
  await click(page, "Done");
  await expect(page.getByRole("list", { name: "Your routes" })).toContainText("6 × (2 + 2)");
});

const spilling = (page) => page.locator(".step-lines li").evaluateAll((lines) => lines.filter((line) => line.scrollWidth > line.clientWidth).length);

test("a line of the widest digits is not cut off", async ({ page }) => {
  await openInSteps(page, "./board/#reach.4.1-13.asmd.any.all.24-24/1000,1000,1000,1000=4000/");
  for (const step of ["1000 * 1000", "1000 * 1000", "1000000 + 1000000"]) {
    await tapSteps(page, step);
    expect(await spilling(page)).toBe(0);
  }
});

for (const language of ["en", "de"]) {
  test(`in ${language}, six tiles and five long lines are one screen`, async ({ page, host, buildSite }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const day = '+++\n[boards]\nreach-hard = ["100,75,50,25,7,3=250"]\n+++';
    await page.goto(`${host.serve("/six/", buildSite({ config: `language = "${language}"`, files: { "content/days/2027-03-20.md": day } }))}#reach-hard`);
    await page.locator(".switch button").last().click();
    await expect(page.locator(".step-lines")).toBeVisible();
    await page.keyboard.type("100*75*50*25/7-3");
    await expect(page.locator(".step-lines li:not(.blank)")).toHaveCount(5);
    for (const [width, height] of [[320, 568], [667, 320], [568, 320], [1280, 800], [375, 667]]) {
      await page.setViewportSize({ width, height });
      await expect.poll(async () => [await overflow(page), await collisions(page), await spilling(page)], `${width} × ${height}`).toEqual([[0, 0], [], 0]);
      await expectLargeTargets(page);
    }
    await expectAccessible(page);
  });
}
