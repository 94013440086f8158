// Nearest scoring and the clock, in play.
import { clearStorage, exportLink, mergeLink } from "./support/backups.js";
import { expect, expectAccessible, expectLargeTargets, test, TODAY } from "./support/fixtures.js";
import { collisions, overflow } from "./support/layout.js";
import { answer, button, checkAnswer, click, confirm, expectTiles, giveUp, heading, link, status, tapSteps, tiles, working } from "./support/player.js";
import { expectTotals, storedDay } from "./support/progress.js";

const TILES = [100, 6, 3, 2, 8, 75];
const NAMES = ["countdown-timed", "sprint", "nearest"];
const CONFIG = `rulesets = ${JSON.stringify(NAMES)}
[ruleset.sprint]
extends = "countdown"
time_limit = 20
[ruleset.nearest]
extends = "countdown"
scoring = "nearest"`;
const FILES = { [`content/days/${TODAY}.md`]: `+++\n[boards]\n${NAMES.map((name) => `${name} = ["${TILES}=318"]`).join("\n")}\n+++` };

test.use({ site: ({ buildSite }, use) => use(buildSite({ config: CONFIG, files: FILES })) });

const atSecond = (page, second) => page.clock.setFixedTime(Date.parse(`${TODAY}T12:00Z`) + second * 1000);
const clock = (page) => page.getByRole("timer", { name: "Time left" });
const resultOf = async (page, name) => (await storedDay(page)).results[name];

async function begin(page, name, ...settings) {
  await page.goto(`./#${name}`);
  await click(page, ...settings, "Start");
  await expectTiles(page, TILES);
}

test("a timed board is covered until Start, and a near value is declared for its points", async ({ page }) => {
  await page.goto("./");
  await expect(button(page, "Start")).toBeVisible();
  await expect(page.locator("#stage")).not.toContainText(/318|100/);
  await expectAccessible(page);
  await click(page, "Steps", "Start");
  await expect(clock(page)).toHaveText("0:30");
  await tapSteps(page, "100 * 3", "300 + 8", "308 + 6", "75 + 2");
  await expect(button(page, "Declare")).toHaveAccessibleDescription("7 points");
  await expectAccessible(page);
  await atSecond(page, 24);
  await click(page, "Declare");
  await expect(heading(page, "314 is 4 away")).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/7 points.*0:24/);
  expect(await resultOf(page, "countdown-timed")).toMatchObject({ stars: 2, onTime: true, score: { points: 7, seconds: 24, clock: "standard" } });
  await expectTotals(page, { streak: 1, stars: 2 });
});

test("a reload neither stops nor restarts the clock, and at time-up the nearest value is declared", async ({ page }) => {
  await begin(page, "countdown-timed");
  await answer(page).fill("100 * 3 + 8 +");
  await atSecond(page, 12);
  await page.reload();
  await expect(clock(page)).toHaveText("0:18");
  await click(page, "Give up");
  await atSecond(page, 30);
  await expect(heading(page, "308 is 10 away")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("main")).toContainText(/Time’s up · 5 points.*0:30/);
});

test("the nearest value so far is shown, outlasts a mistake, Clear and a reload, and is taken at time-up", async ({ page }) => {
  await begin(page, "countdown-timed");
  await page.keyboard.type("100*3+8+6)");
  await expect(page.getByText("Nearest 314")).toBeVisible();
  await click(page, "Clear");
  await page.keyboard.type("75+2");
  await page.reload();
  await expect(page.getByText("Nearest 314")).toBeVisible();
  await atSecond(page, 30);
  await expect(heading(page, "314 is 4 away")).toBeVisible();
  expect((await resultOf(page, "countdown-timed")).score.points).toBe(7);
});

test("Ctrl+Enter declares the nearest value, though it was spent and undone", async ({ page }) => {
  await begin(page, "countdown-timed", "Steps");
  await tapSteps(page, "100 * 3", "300 + 8", "308 * 6");
  await click(page, "Undo", "Undo");
  await page.keyboard.press("Control+Enter");
  await expect(heading(page, "308 is 10 away")).toBeVisible();
});

test("an idle round is headed by the clock, and not by a tile", async ({ page }) => {
  await begin(page, "countdown-timed");
  await atSecond(page, 30);
  await expect(heading(page, "Time’s up")).toBeVisible();
});

test("a round that ran out just after midnight is on time, however late it is opened again", async ({ page }) => {
  await atSecond(page, 12 * 3600 - 10);
  await begin(page, "countdown-timed");
  await answer(page).fill("100 * 3 + 8");
  await page.goto("./robots.txt");
  await atSecond(page, 20 * 3600);
  await page.goto(`./${TODAY}/#countdown-timed`);
  await expect(heading(page, "308 is 10 away")).toBeVisible();
  expect((await resultOf(page, "countdown-timed")).onTime).toBe(true);
});

const SEVEN_POINTS = { stars: 2, onTime: true, score: { points: 7, seconds: 30, clock: "standard" } };

async function leaveRoundWithSevenPoints(page) {
  await begin(page, "countdown-timed");
  await answer(page).fill("100 * 3 + 8 + 6");
  await expect(button(page, "Declare")).toHaveAccessibleDescription("7 points");
}

test("a round that runs out while another level is on screen is scored there and then", async ({ page }) => {
  await leaveRoundWithSevenPoints(page);
  await page.locator('#picker a[href="#nearest"]').click();
  await expect(clock(page)).toHaveCount(0);
  await atSecond(page, 31);
  await expect(page.locator('#picker .levels a[href="#countdown-timed"]')).toContainText("★★");
  expect(await resultOf(page, "countdown-timed")).toMatchObject(SEVEN_POINTS);
});

for (const [when, moment] of [["that night", `${TODAY}T23:00Z`], ["months later", "2027-09-01T12:00Z"]]) {
  test(`a round that ran out with the page closed is in the statistics ${when}`, async ({ page }) => {
    await leaveRoundWithSevenPoints(page);
    await page.goto("./questions/");
    await page.clock.setFixedTime(moment);
    await expectTotals(page, { best_streak: 1, stars: 2 });
    await page.goto(`./?day=${TODAY}#countdown-timed`);
    await expect(heading(page, "314 is 4 away")).toBeVisible();
  });
}

test("a round that is running when a worse score arrives by link keeps its own", async ({ page }) => {
  await begin(page, "countdown-timed");
  await giveUp(page);
  await expect(button(page, "Declare")).toHaveCount(0);
  const worse = await exportLink(page);
  await clearStorage(page);
  await leaveRoundWithSevenPoints(page);
  await mergeLink(page, worse);
  await atSecond(page, 31);
  await page.goto("./#countdown-timed");
  await expect(heading(page, "314 is 4 away")).toBeVisible();
  expect((await resultOf(page, "countdown-timed")).score).toEqual(SEVEN_POINTS.score);
});

test("giving up says that the points in hand will be lost", async ({ page }) => {
  await leaveRoundWithSevenPoints(page);
  await click(page, "Give up");
  await expect(page.getByRole("dialog")).toContainText("Declare instead to keep your 7 points.");
});

test("the result of five lines that fell short is one screen, and so is its review", async ({ page }) => {
  await begin(page, "countdown-timed", "Steps");
  await tapSteps(page, "75 - 8", "67 * 3", "201 + 100", "6 * 2", "301 + 12");
  await atSecond(page, 30);
  await expect(page.getByText("(75 − 8) × 3 + 100 + 6 × 2 = 313")).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);
  await click(page, "Review");
  await expect(page.locator(".review .easiest")).toHaveText(/=\s318$/);
  expect(await overflow(page)).toEqual([0, 0]);
});

test("an answer that comes after the limit does not count, though no tick has yet been seen", async ({ page }) => {
  await begin(page, "sprint");
  await answer(page).fill("(100 + 6) * 3");
  await page.goto("./robots.txt");
  await atSecond(page, 21);
  await page.goto("./#sprint");
  await expect(heading(page, "Time’s up")).toBeVisible();
  await expect(page.getByRole("list", { name: "Steps" })).toBeHidden();
  const lost = { stars: 0, onTime: false, score: { points: null, seconds: 20, clock: "standard" } };
  expect(await resultOf(page, "sprint")).toMatchObject(lost);

  await click(page, "Play on");
  await expect(page.getByText("Playing on, unscored.")).toBeVisible();
  await click(page, "Check");
  await expect(heading(page, "Reached, unscored")).toBeVisible();
  expect(await resultOf(page, "sprint")).toMatchObject(lost);
});

test("the clock can be doubled or switched off for no star, and the result says so", async ({ page }) => {
  await begin(page, "countdown-timed", "Double: 60 s");
  await atSecond(page, 45);
  await expect(clock(page)).toHaveText("0:15");
  await checkAnswer(page, "100+6=106; 106*3");
  await expect(page.getByRole("main")).toContainText(/10 points · clock doubled.*0:45/);
  await begin(page, "sprint", "Clock off");
  await atSecond(page, 4000);
  await checkAnswer(page, "(100+6)*3");
  await expect(page.getByRole("main")).toContainText("clock off");
  await expectTotals(page, { stars: 6 });
});

test("in steps, an accidental tap on Declare does not end an untouched round", async ({ page }) => {
  await page.goto("./#nearest");
  await click(page, "Steps");
  await expect(button(page, "Undo")).toBeVisible();
  await click(page, "Declare");
  await expect(status(page)).toHaveAttribute("data-tone", "bad");
  await expect(status(page)).toHaveText("Tap a number, a sign and a number. Make 318.");
  await expect(button(page, "Declare")).toBeVisible();
});

test("with no clock a value is declared once, and only a legal one", async ({ page }) => {
  await page.goto("./#nearest");
  await answer(page).fill("320 - 2");
  await click(page, "Declare");
  await expect(status(page)).toHaveText("320 is not one of the tiles.");
  await answer(page).fill("100 * 3");
  await expect(button(page, "Declare")).toHaveAccessibleDescription("0 points");
  await click(page, "Declare", "Play on", "Steps");
  await expect(working(page)).toHaveText(["100 × 3 = 300"]);
  await expect(button(page, "Declare")).toBeHidden();
  await click(page, "Give up");
  await confirm(page, "Give up");
  await expect(heading(page, "A way to 318")).toBeVisible();
  expect((await resultOf(page, "nearest")).score).toEqual({ points: 0, seconds: null, clock: null });
});

test("a challenge to a timed board keeps its numbers out of the message", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await begin(page, "countdown-timed");
  await checkAnswer(page, "(100+6)*3");
  await link(page, "Challenge a friend").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const [message, address] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(message).toBe("Can you reach the target in 30 seconds?");
  await page.goto(address);
  await expect(button(page, "Start")).toBeVisible();
});

test("practice deals as many large numbers as the player picks, and remembers", async ({ page }) => {
  const picker = page.getByRole("combobox", { name: "Large numbers" });
  const large = async () => (await tiles(page).allTextContents()).filter((tile) => tile >= 25).length;
  await page.goto("./practice/#countdown-timed");
  await picker.selectOption("4 large");
  await click(page, "Start");
  await expect.poll(large).toBe(4);
  await picker.selectOption("0 large");
  await confirm(page, "Start a new one");
  await click(page, "Start");
  await expect(tiles(page)).toHaveCount(6);
  expect(await large()).toBe(0);
  await page.reload();
  await expect(picker).toHaveValue("0");
  await page.goto("./practice/#twenty-four");
  await expect(tiles(page)).toHaveCount(4);
  await expect(picker).toBeHidden();
});

for (const language of ["en", "fr", "de", "es"]) {
  test(`in ${language}, a round is one screen on the smallest phones, in either way of entry`, async ({ page, host, buildSite }) => {
    await page.goto(`${host.serve("/small/", buildSite({ config: `language = "${language}"` }))}practice/#countdown-timed`);
    for (const [shown, next] of [[".covered", ".actions .primary"], [".clock", ".bar .switch :last-child"], [".step-lines", ".tile"]]) {
      await expect(page.locator(shown)).toBeVisible();
      for (const [width, height] of [[320, 568], [667, 320], [568, 320], [375, 667]]) {
        await page.setViewportSize({ width, height });
        await expect.poll(async () => [await overflow(page), await collisions(page)], `${shown} at ${width} × ${height}`).toEqual([[0, 0], []]);
        await expectLargeTargets(page);
      }
      await page.locator(next).first().click();
    }
  });
}
