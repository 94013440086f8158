import { pathToFileURL } from "node:url";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { button, click, status } from "./support/player.js";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const expectReady = (page, count) => expect(status(page)).toHaveText(`${count} boards, ready to print.`);
const markup = async (page) => (await page.locator(".sheet").innerHTML()).replaceAll("\n", "");
const numbersIn = async (locator) => (await locator.allTextContents()).map((text) => Number(/\d+/.exec(text)));

/** Opens what `sumsmith worksheet` writes, in a tab of its own. */
async function commandSheet(context, site, options) {
  const file = test.info().outputPath("sheet.html");
  site.run("worksheet", "--output", file, ...Object.entries(options).map(([name, value]) => `--${name}=${value}`));
  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  return page;
}

test("every choice shapes the sheet, and the command makes the very same one", async ({ page, context, site }) => {
  const seed = 'Größe <b> & "4B"';
  await page.goto("./worksheet/");
  await page.getByLabel("Ruleset").selectOption("Reach · Standard");
  await page.getByRole("checkbox", { name: "Divide" }).uncheck();
  await box(page, "Smallest number").fill("2");
  await box(page, "Largest number").fill("9");
  await box(page, "Largest target").fill("90");
  await page.getByRole("radio", { name: "Hard" }).check();
  await box(page, "Seed").fill(` ${seed} `);
  await box(page, "Title").fill(seed);
  await box(page, "Numbers on each").fill("4");
  await box(page, "Boards").fill("7");
  await expectReady(page, 7);

  expect((await numbersIn(page.locator(".given span"))).filter((tile) => tile >= 2 && tile <= 9)).toHaveLength(28);
  expect((await numbersIn(page.locator(".given b"))).filter((target) => target >= 30 && target <= 90)).toHaveLength(7);
  await expect(page.locator(".sheet")).not.toContainText("÷");
  await expect(page.locator(".answer-key")).toContainText(`Seed: ${seed}`);
  await expect(page.locator(".leaf h2").first()).toHaveText(seed);

  const options = { ruleset: "reach-standard", count: 7, seed, title: seed, "tile-count": 4, operators: "+-*", "tile-range": "2-9", "target-range": "30-90", difficulty: "hard" };
  const printed = await commandSheet(context, site, options);
  expect(await markup(page)).toBe(await markup(printed));
  await expectAccessible(printed);

  await page.reload();
  await expectReady(page, 7);
  expect(await markup(page)).toBe(await markup(printed));
});

for (const ruleset of ["forge-normal", "countdown", "twenty-four"]) {
  test(`a plain ${ruleset} sheet matches the command's, and rises in difficulty`, async ({ page, context, site }) => {
    await page.goto(`./worksheet/#ruleset=${ruleset}&count=12&seed=monday`);
    await expectReady(page, 12);
    expect(await markup(page)).toBe(await markup(await commandSheet(context, site, { ruleset, count: 12, seed: "monday" })));
    const ratings = await numbersIn(page.locator(".rating"));
    expect(ratings).toEqual(ratings.toSorted());
    expect(ratings.at(-1)).toBeGreaterThan(ratings[0]);
  });
}

test("two numbers and one operator make a missing-number drill", async ({ page, context, site }) => {
  await page.goto("./worksheet/#ruleset=reach-beginner&count=6&seed=a&tile_count=2&operators=*");
  await expectReady(page, 6);
  await expect(page.locator(".task").first()).toContainText("missing number");
  await expect(page.locator(".given")).toHaveText(Array(6).fill(/^\d \d+ × +→ \d+$/));
  const questions = (await page.locator(".given").allTextContents()).map((text) => text.match(/\d+/g));
  await expect(page.locator(".answers li")).toHaveText(questions.map(([number, tile, target]) => `${number} ${tile} × ${target / tile} = ${target}`));
  await expect(page.locator(".filled")).toHaveText(questions.map(([, tile, target]) => String(target / tile)));
  const options = { ruleset: "reach-beginner", count: 6, seed: "a", "tile-count": 2, operators: "x" };
  expect(await markup(page)).toBe(await markup(await commandSheet(context, site, options)));
});

test("the key does not write an answer of one step twice", async ({ page, context, site }) => {
  await page.goto("./worksheet/#ruleset=forge-easy&count=6&seed=a&tile_count=2");
  await expectReady(page, 6);
  await expect(page.locator(".answers li")).toHaveText(Array(6).fill(/^[^=]+=[^=]+$/));
  expect(await markup(page)).toBe(await markup(await commandSheet(context, site, { ruleset: "forge-easy", count: 6, seed: "a", "tile-count": 2 })));
});

test("New boards changes the seed alone, and Print asks the browser to print", async ({ page }) => {
  await page.addInitScript(() => (window.print = () => (document.title = "Printing")));
  await page.goto("./worksheet/#count=4&seed=monday");
  await expectReady(page, 4);
  const before = await page.locator(".given").allTextContents();
  await click(page, "New boards");
  await expect(page.locator(".answer-key")).not.toContainText("monday");
  await expectReady(page, 4);
  expect(await page.locator(".given").allTextContents()).not.toEqual(before);
  await click(page, "Print");
  await expect(page).toHaveTitle("Printing");
});

test("choices that make no sheet are explained, and leave nothing to print", async ({ page }) => {
  for (const [choices, reason] of [
    ["count=201", "A worksheet holds 1 to 200 boards."],
    ["count=ten", "A worksheet holds 1 to 200 boards."],
    ["tile_count=7", "2 to 6 tiles"],
    ["operators=", "Choose at least one operator."],
    ["tiles_from=9&tiles_to=2", "The tiles must run from low to high"],
    ["targets_to=x", "The targets must run from low to high"],
    ["targets_from=900&targets_to=999", "Widen a range"],
    ["ruleset=year-99", "a ruleset that the site does not have"],
  ]) {
    await page.goto("./worksheet/#count=2");
    await expectReady(page, 2);
    await page.goto(`./worksheet/#${choices}`);
    await expect(status(page)).toContainText(reason);
    await expect(button(page, "Print")).toBeDisabled();
    await expect(page.locator(".sheet")).toHaveCount(0);
  }
});
