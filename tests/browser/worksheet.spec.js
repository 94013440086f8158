import { pathToFileURL } from "node:url";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { button, click, status } from "./support/player.js";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const expectReady = (page, count, noun = "boards") => expect(status(page)).toHaveText(`${count} ${noun}, ready to print.`);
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
  await expect(page.locator(".given")).toHaveText(Array(6).fill(/^\d \d+ × += \d+$/));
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

test("a times table is chosen in two taps, is kept by its bookmark, and matches the command's", async ({ page, context, site }) => {
  await page.goto("./worksheet/#seed=a");
  await radio(page, "Times table").check();
  await radio(page, "7").check();
  await expect(page.locator(".leaf h2").first()).toHaveText("7 times table");
  await expect(page.locator(".given")).toHaveText(Array(12).fill(/^\d+ \d+ × 7 = $/));
  await expect(page.getByLabel("Ruleset")).toBeHidden();
  await expectAccessible(page);
  await page.locator("[data-kind=table]").getByRole("radio", { name: "Both" }).check();
  await expectReady(page, 24, "questions");
  await page.reload();
  await expectReady(page, 24, "questions");
  expect(await markup(page)).toBe(await markup(await commandSheet(context, site, { table: 7, operators: "x/", seed: "a" })));

  await page.goto("./worksheet/#table=25&operators=/");
  await expect(page.locator(".given")).toHaveText(Array(12).fill(/^\d+ \d+ ÷ 25 = $/));
  await expect(radio(page, "25")).toBeChecked();
});

test("number bonds give every pair, as the command does", async ({ page, context, site }) => {
  await page.goto("./worksheet/#seed=a");
  await radio(page, "Number bonds").check();
  await expectReady(page, 9, "questions");
  expect((await numbersIn(page.locator(".filled"))).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(await markup(page)).toBe(await markup(await commandSheet(context, site, { bonds: 10, seed: "a" })));
  await radio(page, "100").check();
  await page.getByRole("textbox", { name: "How many" }).fill("20");
  await expectReady(page, 20, "questions");
  expect(await markup(page)).toBe(await markup(await commandSheet(context, site, { bonds: 100, count: 20, seed: "a" })));
  await radio(page, "10").check();
  await expect(page.locator(".given b")).toHaveText(Array(20).fill("10"));
  expect(await markup(page)).toBe(await markup(await commandSheet(context, site, { bonds: 10, count: 20, seed: "a" })));
});

test("a sheet's address survives an e-mail, and signs as people type them", async ({ page }) => {
  await page.goto("./worksheet/#table=7&operators=x/&seed=plum.");
  await expectReady(page, 24, "questions");
  await expect(box(page, "Seed")).toHaveValue("plum.");
  const [address, sheet] = [page.url(), await markup(page)];
  for (const mangled of [`${address}.`, `${address}).`, address.replaceAll("&", "&amp;")]) {
    await page.goto("about:blank");
    await page.goto(mangled);
    await expectReady(page, 24, "questions");
    expect(await markup(page)).toBe(sheet);
  }
});

test("the address holds the boards, so the sheet and its key outlast the dealer and the ruleset", async ({ page }) => {
  await page.goto("./worksheet/#ruleset=reach-beginner&count=4&title=Week+1");
  await expectReady(page, 4);
  await expect(page.getByText("dealt afresh")).toBeHidden();
  const [address, answers] = [page.url(), await page.locator(".given, .answers").allTextContents()];
  // Another seed or ruleset stands in for a dealer that has changed.
  for (const later of [`${address}).`, address.replace(/seed=\d+/, "seed=other"), address.replace("ruleset=reach-beginner", "ruleset=gone")]) {
    await page.goto("about:blank");
    await page.goto(later);
    await expectReady(page, 4);
    await box(page, "Title").fill("Week 2");
    await expect(page.locator(".leaf h2").first()).toHaveText("Week 2");
    expect(await page.locator(".given, .answers").allTextContents()).toEqual(answers);
    await expect(page.getByText("dealt afresh")).toBeHidden();
  }
});

test("an address that is altered or cut short is called damaged, and is left as it came", async ({ page }) => {
  await page.goto("./worksheet/#ruleset=reach-beginner&count=4");
  await expectReady(page, 4);
  const address = page.url();
  const cuts = ["&rules", "%3D", "&ruleset", "&part"].map((field) => address.slice(0, address.indexOf(field)));
  for (const damaged of [...cuts, address.replace("%3D", "%3D1"), address.replace(/boards=[^+]+\+/, "boards="), address.replace(".some.", ".all.")]) {
    await page.goto("about:blank");
    await page.goto(damaged);
    await expect(status(page)).toContainText("This link is damaged");
    await expect(button(page, "Print")).toBeDisabled();
    expect(page.url()).toBe(damaged);
  }
  await click(page, "New boards");
  await expectReady(page, 4);
});

test("an address with only a seed says that its boards are dealt afresh, on screen and on paper, until they are replaced", async ({ page }) => {
  const notice = page.getByText("dealt afresh, and may not match an earlier print");
  await page.goto("./worksheet/#ruleset=forge-easy&count=4&seed=monday&part=key");
  await expect(notice).toBeVisible();
  await expectAccessible(page);
  await expect(page).toHaveURL(/boards=/);
  await page.reload();
  await page.emulateMedia({ media: "print" });
  await expect(notice).toBeVisible();
  await page.emulateMedia({ media: "screen" });
  await click(page, "New boards");
  await expect(notice).toBeHidden();

  await page.goto("./worksheet/#bonds=10&seed=monday");
  await expectReady(page, 9, "questions");
  await expect(notice).toBeHidden();
});

test("a title that holds the seed is pointed out before the pupils' pages print", async ({ page }) => {
  await page.goto("./worksheet/#table=7&title=Week+3:+Plum&seed=plum&part=pupils");
  await expect(page.getByText("The title gives the seed away.")).toBeVisible();
  await box(page, "Title").fill("Plumbing");
  await expect(page.getByText("These pages show neither")).toBeVisible();
});

test("the pupils' pages and the key are each the command's, and the address has no seed while the first print", async ({ page, context, site }) => {
  await page.addInitScript(() => (window.print = () => (window.printed = `${location.href} ${document.title}`)));
  await page.goto("./worksheet/#ruleset=forge-easy&count=4&seed=walnut");
  await expectReady(page, 4);
  const keyFile = test.info().outputPath("key.html");
  const other = await commandSheet(context, site, { ruleset: "forge-easy", count: 4, seed: "walnut", "key-output": keyFile });

  await expect(page.locator(".leaf").first()).not.toContainText("walnut");
  await click(page, "Print");
  expect(await page.evaluate(() => window.printed)).not.toContain("walnut");
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));

  await radio(page, "Pupils’ pages").check();
  expect(await markup(page)).toBe(await markup(other));
  expect(await markup(page)).not.toContain("walnut");
  await click(page, "Print");
  expect(await page.evaluate(() => window.printed)).toMatch(/\/worksheet\/ Forge · Easy · Sumsmith$/);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page).toHaveURL(/seed=walnut&part=pupils/);
  // As when printing begins from the browser's own menu.
  expect(await page.evaluate(() => dispatchEvent(new Event("beforeprint")) && location.hash)).toBe("");
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));

  await radio(page, "Answer key").check();
  await other.goto(pathToFileURL(keyFile).href);
  expect(await markup(page)).toBe(await markup(other));
});

test("Back returns to the sheet before new boards, another ruleset or another kind", async ({ page }) => {
  await page.goto("./worksheet/#count=4&seed=monday");
  await expectReady(page, 4);
  const questions = page.locator(".given");
  const before = await questions.allTextContents();
  for (const change of [() => click(page, "New boards"), () => page.getByLabel("Ruleset").selectOption("Forge · Hard"), () => radio(page, "Times table").check()]) {
    await change();
    await expect(questions).not.toHaveText(before);
    await page.goBack();
    await expect(questions).toHaveText(before);
  }
});

test("each kind of sheet keeps the teacher's choices through Back, a reload and another ruleset", async ({ page }) => {
  await page.goto("./worksheet/");
  await page.getByLabel("Ruleset").selectOption("Reach · Standard");
  await page.getByRole("checkbox", { name: "Divide" }).uncheck();
  await box(page, "Boards").fill("20");
  await expectReady(page, 20);
  const boards = await page.locator(".given").allTextContents();
  await radio(page, "Times table").check();
  await radio(page, "7").check();
  await page.locator("[data-kind=table]").getByRole("radio", { name: "Both" }).check();
  await expectReady(page, 24, "questions");
  const seed = await box(page, "Seed").inputValue();
  await click(page, "New questions");
  await expect(page).not.toHaveURL(new RegExp(seed));
  await page.goBack();
  await expect(box(page, "Seed")).toHaveValue(seed);

  for (const leave of [() => {}, () => page.reload()]) {
    await radio(page, "Times table").check();
    await expectReady(page, 24, "questions");
    await leave();
    await expectReady(page, 24, "questions");
    await radio(page, "Boards").check();
    await expectReady(page, 20);
    await expect(page.locator(".given")).toHaveText(boards);
  }

  await page.getByLabel("Ruleset").selectOption("Forge · Normal");
  await radio(page, "Times table").check();
  await expectReady(page, 24, "questions");
  await expect(radio(page, "7")).toBeChecked();
});

test("another ruleset keeps what the teacher chose, and brings the rest", async ({ page }) => {
  await page.goto("./worksheet/#count=4");
  await box(page, "Largest number").fill("9");
  await box(page, "Numbers on each").fill("3");
  await page.getByLabel("Ruleset").selectOption("Forge · Normal");
  await expectReady(page, 4);
  expect((await numbersIn(page.locator(".given span"))).filter((tile) => tile <= 9)).toHaveLength(12);
  await expect(box(page, "Largest number")).toHaveValue("9");
  await page.getByRole("checkbox", { name: "Divide", checked: true }).uncheck();
  await page.getByLabel("Ruleset").selectOption("Forge · Hard");
  await expect(page.locator(".task").first()).toContainText("Use +, − and × to");
});

test("a range may have its thousands set apart, and a bookmark survives what is stuck to its end", async ({ page }) => {
  await page.goto("./worksheet/#ruleset=countdown&count=2&seed=a?fbclid=IwAR0");
  await expect(box(page, "Seed")).toHaveValue("a");
  await box(page, "Smallest target").fill("1,000");
  await box(page, "Largest target").fill("1 200");
  await expect(page.locator(".given b")).toHaveText([/^1[012]\d\d$/, /^1[012]\d\d$/]);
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
    ["count=201", "A worksheet holds 1 to 200 questions."],
    ["count=ten", "A worksheet holds 1 to 200 questions."],
    ["tile_count=7", "2 to 6 tiles"],
    ["operators=", "Choose at least one operator."],
    ["tiles_from=9&tiles_to=2", "The smallest number must not be above the largest"],
    ["targets_to=x", "both must be from 1 to 1,000,000"],
    ["bonds=1", "Choose a total from 2 to 1,000."],
    ["bonds=2000", "Choose a total from 2 to 1,000."],
    ["targets_from=900&targets_to=999", "Widen a range"],
    ["table=0", "Choose a times table from 1 to 50."],
    ["table=7&operators=%2B", "A times table has only × and ÷."],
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
