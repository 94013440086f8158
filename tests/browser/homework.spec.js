import { spawnSync } from "node:child_process";
import { packText } from "../../web/lib/packed-text.js";
import { expect, expectAccessible, expectLargeTargets, test } from "./support/fixtures.js";
import { answer, button, checkAnswer, click, confirm, expectTiles, giveUp, heading, link, status } from "./support/player.js";
import { BINARY } from "./support/site.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** A link as a teacher may have kept it. It must open in every release. */
const SHEET = "forge.4.1-12.asm.whole.all.10-60/4,5,2,6=20/8,1,3,2=27/2,10,3,3=14/NCJ3";
const HOMEWORK = `./homework/#set1/${SHEET}`;
const CODE = SHEET.slice(-4);

const handInOf = (name, ...rows) => `./homework/#work1/${SHEET}/${packText(JSON.stringify([CODE, name, ...rows]))}/`;
const cards = (page) => page.locator(".marked-boards > li");
const stored = (page) => page.evaluate(async () => [{ ...localStorage }, await indexedDB.databases()]);
const openResult = (page) => page.locator(".strip").getByRole("button", { name: /Result/ }).click();
const openBoard = (page, number) => page.locator(".strip").getByRole("button").nth(number - 1).click();

async function copied(page, label) {
  await click(page, label);
  await expect(page.getByText("Copied.")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

for (const options of [{ ruleset: "forge-normal", count: 12 }, { ruleset: "reach-beginner", count: 1, tile_count: 2 }, { ruleset: "countdown-timed", count: 2 }, { ruleset: "reach-ladder", count: 5 }]) {
  test(`a sheet of ${JSON.stringify(options)} gives a link that plays in Reach, without the seed`, async ({ page }) => {
    await page.goto(`./worksheet/#${new URLSearchParams({ ...options, seed: "walnut", title: "Walnut" })}`);
    const url = await copied(page, "Copy homework link");
    expect(url).not.toMatch(/walnut/i);
    const tiles = await page.locator(".given").first().locator("span").allTextContents();
    const [sheetName] = /Sheet \w{4}/.exec(await page.locator(".leaf footer").first().textContent());
    const solution = await page.locator(".answers b").first().textContent();
    await page.goto(`${url}).`);
    await expect(page.getByText(sheetName)).toBeVisible();
    await expectTiles(page, tiles);
    await checkAnswer(page, solution);
    if (options.count > 1) await openResult(page);
    await page.goto(await copied(page, "Copy link"));
    await expect(page.getByText(`1 of ${options.count} solved · 3 of ${options.count * 3} stars`)).toBeVisible();
  });
}

test("the command gives the page's link, and a sheet that has none says why", async ({ page, buildSite }) => {
  await page.goto("./worksheet/#ruleset=forge-easy&count=3&seed=a");
  const { hash } = new URL(await link(page, "Try it as a pupil").getAttribute("href"));
  const site = await buildSite({ config: 'base_url = "https://example.org/"' });
  const options = ["--ruleset=forge-easy", "--count=3", "--seed=a", "--output", test.info().outputPath("sheet.html")];
  const { stderr } = spawnSync(BINARY, ["worksheet", ...options], { cwd: site.folder, encoding: "utf8" });
  expect(stderr).toContain(`https://example.org/homework/${hash}\n`);

  for (const [choices, reason] of [["count=13", "choose 12 boards or fewer"], ["table=7", "with gaps"], ["tile_count=2&operators=*", "with gaps"]]) {
    await page.goto(`./worksheet/#${choices}`);
    await expect(page.locator(".homework-offer")).toContainText(reason);
  }
});

test("a pupil's tries, help and draft reach the teacher, whose device stores nothing", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(HOMEWORK);
  await checkAnswer(page, "4 + 5 + 2 + 6");
  await click(page, "Hint");
  await checkAnswer(page, "(6 + 2 − 4) × 5");
  await expectTiles(page, [8, 1, 3, 2]);
  await giveUp(page);
  await openBoard(page, 3);
  await expectTiles(page, [2, 10, 3, 3]);
  await answer(page).fill("10 + 3");
  await page.reload();
  await expect(answer(page)).toHaveValue("10 + 3");
  await openResult(page);
  await page.getByLabel("Your name").pressSequentially("Zoe H 4");
  await expectAccessible(page);
  await expectLargeTargets(page);
  const url = await copied(page, "Copy link");
  expect(Object.keys((await stored(page))[0]).join()).not.toContain("day ");

  await page.goto("./404.html");
  await page.evaluate(() => localStorage.clear());
  const before = await stored(page);
  await page.goto(`${url}?fbclid=IwAR0`);
  await expect(heading(page, "Zoe H 4")).toBeVisible();
  await expect(page.locator(".report > header")).toContainText(`Sheet ${CODE}`);
  await expect(page.getByText("1 of 3 solved · 2 of 9 stars")).toBeVisible();
  await expect(cards(page)).toHaveText([/★★☆✗4 \+ 5 \+ 2 \+ 6.*17.*✓\(6 \+ 2 − 4\) × 5.*1 hint$/, /Not solvedRoute shown$/, /Not solved…10 \+ 3Entered, but never checked/]);
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expectAccessible(page);
  expect(await stored(page)).toEqual(before);

  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(button(page, "Print")).toBeHidden();
  await expect(page.locator(".report .muted").first()).toHaveCSS("color", "rgb(0, 0, 0)");
});

test("a right answer counts without Check, and the teacher is told of one that was copied", async ({ page }) => {
  await page.goto(HOMEWORK);
  await expect(page.locator(".strip button b")).toHaveText(["1", "2", "3", "0/9"]);
  await answer(page).fill("(6 + 2 − 4) × 5");
  await openResult(page);
  await page.goto(await copied(page, "Copy link"));
  await expect(page.getByText("1 of 3 solved · 3 of 9 stars")).toBeVisible();
  await expect(cards(page).first()).toHaveText(/★★★✓\(6 \+ 2 − 4\) × 5/);
  await page.goto(handInOf("Ada", [0, 1, 0, "", "(6 + 2 − 4) × 5"], [0, 0, 0, ""], [0, 0, 0, ""]));
  await expect(page.getByText("1 of 3 solved (1 after seeing a route) · 1 of 9 stars")).toBeVisible();
});

test("each homework keeps its own progress, and starts again for the next pupil", async ({ page }) => {
  await page.goto(HOMEWORK);
  await expectTiles(page, [4, 5, 2, 6]);
  await expect(button(page, "Start again")).toBeHidden();
  await checkAnswer(page, "(6 + 2 − 4) × 5");
  await expectTiles(page, [8, 1, 3, 2]);
  await page.goto("./worksheet/#count=2");
  await link(page, "Try it as a pupil").click();
  await answer(page).fill("1 +");
  const other = page.url();

  await page.goto(HOMEWORK);
  await expectTiles(page, [8, 1, 3, 2]);
  await openResult(page);
  await page.getByLabel("Your name").fill("Ada");
  await click(page, "Start again");
  await confirm(page, "Start again");
  await expectTiles(page, [4, 5, 2, 6]);
  await openResult(page);
  await page.goto(await copied(page, "Copy link"));
  await expect(heading(page, "No name given")).toBeVisible();
  await expect(cards(page)).toHaveText(Array(3).fill(/No answer$/));
  await page.goto(other);
  await expect(answer(page)).toHaveValue("1 +");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("both links open offline after one visit to the site", async ({ page, host }) => {
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    host.stop();
    await page.goto(HOMEWORK);
    await checkAnswer(page, "(6 + 2 − 4) × 5");
    await openResult(page);
    await page.goto(await copied(page, "Copy link"));
    await expect(page.getByText("1 of 3 solved")).toBeVisible();
  });
});

test("what a pupil typed stays text, and earns only what the engine says", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const markup = "<img src=x onerror=alert(1)>";
  await page.goto(handInOf(`\u202e${markup}`, [0, 0, 0, "", markup, "\u202e20 = 20"], [0, 0, 0, "W".repeat(501), "9 × 3"], [3, 1, 0, "", "10 + 3 + 3 − 2"]));
  await expect(page.locator(".report h1")).toHaveText(markup);
  await expect(page.locator(".written").first()).toHaveText(markup);
  await expect(page.getByText("1 of 3 solved (1 after seeing a route) · 1 of 9 stars")).toBeVisible();
  await expect(page.locator(".report img")).toHaveCount(0);
  expect(await page.locator(".report").textContent()).not.toContain("\u202e");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a link that is cut or altered is called damaged, and nothing of it is played", async ({ page }) => {
  const handIn = handInOf("Ada", ...Array(3).fill([0, 0, 0, ""]));
  const alterations = [["=20", "=17"], ["=14", "=9999"], ["8,1,3,2=27/", ""], [".all.", ".some."]];
  const altered = [HOMEWORK, handIn].flatMap((url) => alterations.map(([from, to]) => url.replace(from, to)));
  for (const damaged of [HOMEWORK.slice(0, -1), HOMEWORK.slice(0, -5), handIn.slice(0, -5), `./homework/#work1/${SHEET}`, ...altered]) {
    await page.goto("./homework/#");
    await expect(heading(page, "No homework here yet")).toBeVisible();
    await page.goto(damaged);
    await expect(heading(page, "This link is damaged")).toBeVisible();
  }
  await expect(status(page)).toHaveCount(0);
});
