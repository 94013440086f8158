// A newcomer is led through the first move, and sees only the controls that are of use.
import { expect, expectAccessible, test as base, TODAY } from "./support/fixtures.js";
import { layoutShift } from "./support/layout-shift.js";
import { answer, button, click, expectIngots, expectTiles, KNOWN_BOARDS, link, status, tiles, working } from "./support/player.js";

const test = base.extend({ site: ({ buildSite }, use) => use(buildSite({ ...KNOWN_BOARDS, start: "2027-03-19" })) });
test.use({ isNewcomer: true });

const controls = (page) => page.getByRole("main").getByRole("button").or(page.getByRole("main").getByRole("link"));
const names = (locator) => locator.evaluateAll((all) => all.map((control) => control.ariaLabel ?? (control.querySelector("span") ?? control).textContent));
const expectControls = (page, expected) => expect.poll(() => names(controls(page))).toEqual(expected);
const boxes = (page) => Promise.all([".scene", ".controls"].map((part) => page.locator(part).boundingBox()));

async function expectLead(page, text, cue) {
  await expect(status(page)).toContainText(text);
  await expect(page.locator(".game")).toHaveAttribute("data-cue", cue);
}

test("Forge leads through one move, past a refusal, and then adds controls without moving any", async ({ page }) => {
  await page.goto("./#forge-normal");
  await expectLead(page, "Make 56, using all the numbers. Tap any one to start.", "numbers");
  await expectControls(page, ["Forge", "3", "11", "5", "2", "Add", "Subtract", "Multiply", "Divide"]);
  await expect(page.getByRole("group", { name: "Ingots" })).toHaveAccessibleDescription(/Tap any one to start/);
  const before = await boxes(page);
  expect(await page.evaluate(layoutShift)).toBeLessThan(0.01);
  await expectAccessible(page);
  await page.keyboard.type("hs");
  await click(page, 3);
  await expectLead(page, "3 … now tap a sign.", "signs");
  await click(page, "Subtract");
  await expectLead(page, "3 − … now tap another number.", "numbers");
  await click(page, 11);
  await expectLead(page, "Try again.", "numbers");
  await click(page, 11, "Subtract", 3);
  await expect(status(page)).toContainText("Keep going until only 56 is left.");
  await expectControls(page, ["Forge", "8", "5", "2", "Add", "Subtract", "Multiply", "Divide", "Undo", "Hint"]);
  await expect(button(page, "Hint")).toHaveAccessibleDescription("costs 1 ★");
  await page.keyboard.type("2+31*2");
  await expect(page.getByRole("img", { name: "3 scrap tokens left" })).toBeVisible();
  for (const control of [button(page, "Skip"), button(page, "Pause"), link(page, "Hard"), link(page, "Reach")]) await expect(control).toBeVisible();
  expect(await boxes(page)).toEqual(before);
});

test("a stuck newcomer is offered Skip, and each game leads only once", async ({ page }) => {
  await page.goto("./#forge-normal");
  await expectIngots(page, [3, 11, 5, 2]);
  await page.keyboard.type("+121212");
  await expect(button(page, "Skip")).toBeVisible();
  await link(page, "Forge").click();
  await link(page, "Easy").click();
  await expect(status(page)).toHaveText(/^Make \d+, using all the numbers\.$/);
  await link(page, "Reach").click();
  await expectLead(page, "Tap any one to start.", "numbers");
});

test("earlier saves of a game spare the player its first move, though not the other game's", async ({ page }) => {
  const day = { version: 3, plays: {}, results: { "reach-hard": { stars: 3, onTime: true } } };
  await page.addInitScript((record) => localStorage.setItem("sumsmith /sums/ day 2027-03-19", record), JSON.stringify(day));
  await page.goto("./#reach-beginner");
  await expect(button(page, "Give up")).toBeVisible();
  await link(page, "Forge").click();
  await expectLead(page, "Tap any one to start.", "numbers");
});

test("Expression leads before the engine has arrived, and ignores a tap out of turn", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto("./#reach-beginner");
  await click(page, "Add", 4, 6);
  await expectLead(page, "4 … now tap a sign.", "signs");
  await expect(button(page, "Check")).toBeHidden();
  await click(page, "Add", 6);
  await expect(answer(page)).toHaveValue("4 + 6");
  release();
  await expect(status(page)).toHaveText("When your answer makes 24, press Check.");
  await expect(button(page, "Check")).toBeVisible();
});

test("on a set, the other boards show from the start, and Declare waits until it would score", async ({ page, host, buildSite }) => {
  const site = buildSite({ config: 'rulesets = ["reach-ladder"]' });
  const [board] = site.boards("reach-ladder");
  await page.goto(host.serve("/set/", site));
  await expectLead(page, "Tap any one to start.", "numbers");
  await expect(page.getByRole("group", { name: "Boards" })).toBeVisible();
  await answer(page).fill(board.tiles.toSorted((a, b) => a - b).slice(0, 2).join(" + "));
  await expect(button(page, "Declare")).toBeHidden();
  await answer(page).fill(board.solution);
  await expect(button(page, "Declare")).toBeVisible();
});

test("nobody is led under a clock", async ({ page, host, buildSite }) => {
  await page.goto(host.serve("/timed/", buildSite({ config: 'rulesets = ["countdown-timed"]' })));
  await click(page, "Start");
  await expect(button(page, "Give up")).toBeVisible();
  await expect(page.locator("[data-cue]")).toHaveCount(0);
  await expect(page.getByRole("navigation", { name: "Games and levels" })).toHaveCount(0);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("Reach opens in Steps, which is drawn before the engine and plays early taps in any order", async ({ page }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
    await page.goto("./#reach-beginner");
    await expectTiles(page, [4, 6, 2, 2]);
    await expectLead(page, "Make 24 from these numbers. Tap any one to start.", "numbers");
    await click(page, 4, 6);
    release();
    await expectLead(page, "4 and 6 … now tap a sign.", "signs");
    await click(page, "Add");
    await expect(working(page)).toHaveText(["4 + 6 = 10"]);
    await expect(status(page)).toContainText("Now you can use 10 too.");
    await expect(button(page, "Undo")).toBeVisible();
  });

  test("the publisher's entry wins over the device, and the player's choice over both", async ({ page, host, buildSite }) => {
    await page.goto(host.serve("/typed/", buildSite({ config: 'entry = "expression"\nrulesets = ["reach-beginner", "reach-hard"]' })));
    await answer(page).fill("1 + 2");
    await click(page, "Steps");
    await expect(answer(page)).toBeHidden();
    await page.reload();
    await expect(tiles(page).first()).toBeVisible();
    await expect(button(page, "Steps")).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByRole("main").getByRole("link")).toHaveText(["Beginner", "Hard"]);
  });
});

test("the menu is short, and starts with the rules of the game on screen", async ({ page }) => {
  await page.goto(`./${TODAY}/#reach-hard`);
  await expect(tiles(page).first()).toBeVisible();
  await click(page, "Menu");
  const entries = page.locator("#menu :is(a, button, summary):visible");
  await expect(entries).toHaveText(["How to play", "Today", "Yesterday’s answers", "Practice", "More help", "For teachers"]);
  await page.getByText("More help").click();
  await expect(page.getByRole("link", { name: "Strategy" })).toBeVisible();
  await entries.first().click();
  await expect(page).toHaveTitle(/^How to play Reach/);
});

test("the legend lists Skip and Declare only where they work", async ({ page, host, buildSite }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const site = buildSite({ config: 'rulesets = ["forge-easy", "near"]\n[ruleset.near]\nextends = "countdown"\nscoring = "nearest"' });
  const address = host.serve("/keys/", site);
  const key = (name) => page.getByRole("term").filter({ hasText: name });
  await page.goto(address);
  await link(page, "Forge").click();
  await expect(key("Skip")).toBeVisible();
  await link(page, "Reach").click();
  await expect(key("Declare")).toBeVisible();
  await page.goto(`${address}board/#${site.day(TODAY).rulesets[0].rules}/1,2,3,4=10/`);
  await expect(key("Ask for a hint")).toBeVisible();
  await expect(key("Skip")).toHaveCount(0);
});
