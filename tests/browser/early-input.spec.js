// A new board is drawn, and takes input, before the wasm has arrived. Every test here holds the wasm back.
import { expect, expectAccessible, test as base, TODAY } from "./support/fixtures.js";
import { answer, button, checkAnswer, click, confirm, expectIngots, expectTiles, heading, ingots, KNOWN_BOARDS, link, paste, solve, status, tapAnswer, tapSteps, tiles, working } from "./support/player.js";

const CONFIG = `rulesets = ["forge-normal", "reach-beginner", "timed", "nearest"]
[ruleset.timed]
extends = "reach-beginner"
time_limit = 30
[ruleset.nearest]
extends = "countdown"
scoring = "nearest"`;

const DAY_FILE = `content/days/${TODAY}.md`;
const BOARDS = KNOWN_BOARDS.files[DAY_FILE].replace(/reach-standard.*/, 'timed = ["4,6,2,2=24"]\nnearest = ["100,75,50,25,6,3=952"]');
const RIGHT = "4 × 6 + 2 − 2";

const test = base.extend({
  site: ({ buildSite }, use) => use(buildSite({ config: CONFIG, files: { [DAY_FILE]: BOARDS } })),

  /** Requests for the wasm go unanswered until this is called. */
  releaseWasm: [
    async ({ page }, use) => {
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
      await use(release);
    },
    { auto: true },
  ],
});

const difficulty = (page) => page.getByRole("img", { name: /^Difficulty/ });
const alert = (page) => page.getByRole("alert");

async function openForge(page, address = "./") {
  await page.goto(address);
  await expectIngots(page, [3, 11, 5, 2]);
}

async function openReach(page) {
  await page.goto("./#reach-beginner");
  await expectTiles(page, [4, 6, 2, 2]);
}

async function chooseSteps(page) {
  await click(page, "Steps");
  await expect(button(page, "Steps")).toHaveAttribute("aria-pressed", "true");
}

for (const level of ["forge-normal", "reach-beginner", "timed", "nearest"]) {
  test(`${level} looks the same before the engine arrives as it does when the engine draws it`, async ({ page, releaseWasm }) => {
    const screen = async () => (await page.locator("#stage .game").ariaSnapshot()).replace(/^.*Difficulty.*\n/m, "").replaceAll(" [disabled]", "");
    await page.goto(`./#${level}`);
    const early = await screen();
    releaseWasm();
    await page.goto(level === "forge-normal" ? "./#reach-beginner" : "./#forge-normal");
    await expect(difficulty(page)).toBeVisible();
    await page.goto(`./#${level}`);
    await expect.poll(screen).toBe(early);
  });
}

test("the board is also drawn early on a day's own page, and from boards.json", async ({ page, site }) => {
  await openForge(page, `./${TODAY}/`);
  await page.clock.setFixedTime("2027-03-21T12:00Z");
  await page.goto("./");
  await expectIngots(page, site.boards("forge-normal", "2027-03-21")[0].tiles);
});

test.describe("Forge", () => {
  test("a tap shows at once, and later taps mean the ingots that were on screen", async ({ page, releaseWasm }) => {
    await openForge(page);
    await click(page, 11);
    await expect(button(page, "11")).toHaveAttribute("aria-pressed", "true");
    await expect(status(page)).toHaveText("Waiting for the game to load…");
    // The last two taps are on ingots that will have become 8 and 7.
    await click(page, "Subtract", 3, 5, "Add", 2, 11, "Multiply", 2);
    releaseWasm();
    await expectIngots(page, [7, 5, 8, 6]);
    await expect(page.getByRole("img", { name: "1 of 8 boards forged" })).toBeVisible();
  });

  test("keys, a drag, Undo and Hint are played in order and saved", async ({ page, releaseWasm }) => {
    await openForge(page);
    await page.keyboard.type("1+2");
    await click(page, "Undo", "Multiply");
    await ingots(page).nth(2).dragTo(ingots(page).nth(3));
    await click(page, "Hint");
    releaseWasm();
    await expectIngots(page, [3, 11, 10]);
    await expect(status(page)).toHaveAttribute("data-tone", "hint");
    await page.reload();
    await expectIngots(page, [3, 11, 10]);
  });

  test("the last Skip still asks first, and what follows it waits for the answer", async ({ page, site, releaseWasm }) => {
    const [first, second, ...others] = site.boards("forge-normal")[2].tiles;
    await openForge(page);
    await page.keyboard.type("sss1+2");
    releaseWasm();
    await expect(heading(page, "Spend the last scrap token?")).toBeVisible();
    await expect(page.locator(".ingots button")).toHaveCount(4);
    await confirm(page, "Keep playing");
    await expectIngots(page, [first + second, ...others]);
  });

  test("moves are kept through a visit to another level", async ({ page, releaseWasm }) => {
    await openForge(page);
    await page.keyboard.type("2-1");
    await link(page, "Reach").click();
    await expectTiles(page, [4, 6, 2, 2]);
    await link(page, "Forge").click();
    await expectIngots(page, [3, 11, 5, 2]);
    await page.keyboard.type("2+3");
    releaseWasm();
    await expectIngots(page, [8, 7]);
  });

  test("the browser asks before a page with unplayed moves is left, and not afterwards", async ({ page, releaseWasm }) => {
    const wouldAsk = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await openForge(page);
    expect(await wouldAsk()).toBe(false);
    await click(page, 11, "Subtract", 3);
    expect(await wouldAsk()).toBe(true);
    releaseWasm();
    await expectIngots(page, [8, 5, 2]);
    expect(await wouldAsk()).toBe(false);
  });
});

test.describe("Reach", () => {
  test("taps show in the answer at once, and each Check is of the text at that moment", async ({ page, releaseWasm }) => {
    await openReach(page);
    await tapAnswer(page, "4 + 6");
    await expect(answer(page)).toHaveValue("4 + 6");
    await click(page, "Check", "Clear");
    await checkAnswer(page, RIGHT);
    releaseWasm();
    await expect(heading(page, "Reached in 2 tries")).toBeVisible();
  });

  test("text typed after a Check or a Hint stays", async ({ page, releaseWasm }) => {
    await openReach(page);
    await page.keyboard.type("4+\n6");
    await click(page, "Hint");
    await page.keyboard.type("+2");
    releaseWasm();
    await expect(page.locator(".running")).toHaveText("= 12");
    await expect(answer(page)).toHaveValue("4+6+2");
    await expect(button(page, "Hint").locator(".lit")).toHaveCount(1);
  });

  test("Enter starts a new line of working", async ({ page, releaseWasm }) => {
    await openReach(page);
    await page.keyboard.type("4+6=10+2=12\n12*2=24\n");
    await expect(answer(page)).toHaveValue("4+6=10+2=12\n12*2=24");
    releaseWasm();
    await expect(heading(page, "Reached in one try")).toBeVisible();
  });

  test("a pasted answer survives a reload", async ({ page, releaseWasm }) => {
    await openReach(page);
    await paste(page, RIGHT);
    await page.reload();
    releaseWasm();
    await expect(answer(page)).toHaveValue(RIGHT);
  });

  test("a Check earns its stars after the player has moved to another level", async ({ page, releaseWasm }) => {
    await openReach(page);
    await page.evaluate(() => document.addEventListener("sumsmith:finish", ({ detail }) => (window.finished = detail.ruleset)));
    await checkAnswer(page, RIGHT);
    await link(page, "Forge").click();
    await expectIngots(page, [3, 11, 5, 2]);
    releaseWasm();
    await expect.poll(() => page.evaluate(() => window.finished)).toBe("reach-beginner");
    await expectIngots(page, [3, 11, 5, 2]);
    await link(page, "Reach").click();
    await expect(heading(page, "Reached in one try")).toBeVisible();
  });

  test("Steps opens early for a player who prefers it, and takes taps and keys", async ({ page, releaseWasm }) => {
    await openReach(page);
    await chooseSteps(page);
    await page.reload();
    await tapSteps(page, "4 + 6");
    await expect(tiles(page).first()).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.type("2+2\n");
    await click(page, "Undo");
    await page.keyboard.type("10+2\n");
    releaseWasm();
    await expect(working(page)).toHaveText(["4 + 6 = 10", "10 + 2 = 12"]);
  });

  test("keys pressed while Steps is being fetched are not lost", async ({ page, releaseWasm }) => {
    const styles = new Promise((resolve) => page.route("**/steps.css", resolve));
    await openReach(page);
    await click(page, "Steps");
    await page.keyboard.type("4+6\n");
    await (await styles).continue();
    releaseWasm();
    await expect(working(page)).toHaveText(["4 + 6 = 10"]);
  });

  test("work is carried from each entry mode to the next", async ({ page, releaseWasm }) => {
    await openReach(page);
    await page.keyboard.type("4+6");
    await chooseSteps(page);
    await page.keyboard.type("10+2\n");
    await click(page, "Expression");
    await page.keyboard.type("12*2\n");
    releaseWasm();
    await expect(heading(page, "Reached in one try")).toBeVisible();
  });

  test("Declare takes the nearest value of all that was typed before it", async ({ page, releaseWasm }) => {
    await page.goto("./#nearest");
    await answer(page).fill("(6 + 3) × 100 + 50");
    await click(page, "Clear");
    await button(page, "Declare").click();
    releaseWasm();
    await expect(heading(page, /950/)).toBeVisible();
  });

  test("the clock starts only when the engine has arrived, and keys pressed after Start are kept", async ({ page, releaseWasm }) => {
    await page.goto("./#timed");
    await click(page, "Start");
    await page.keyboard.type("4*66");
    await page.keyboard.press("Backspace");
    await page.clock.setFixedTime(`${TODAY}T12:05Z`);
    await expect(page.getByRole("timer")).toHaveCount(0);
    releaseWasm();
    await expect(page.getByRole("timer")).toHaveText("0:30");
    await expect(answer(page)).toHaveValue("4*6");
  });

  test("no clock starts on a level that the player has left", async ({ page, releaseWasm }) => {
    await page.goto("./#timed");
    await click(page, "Start");
    await link(page, "Forge").click();
    releaseWasm();
    await expect(difficulty(page)).toBeVisible();
    await page.goto("./#timed");
    await expect(button(page, "Start")).toBeVisible();
  });
});

test.describe("when the engine cannot come", () => {
  for (const [cause, respond] of [
    ["a dropped connection", (route) => route.abort()],
    ["a missing file", (route) => route.fulfill({ status: 404 })],
    ["corrupt bytes", (route) => route.fulfill({ body: "not wasm" })],
  ]) {
    test(`after ${cause}, the page says so, keeps the answer, and plays it on a retry`, async ({ page, releaseWasm }) => {
      await page.route("**/*.wasm", respond);
      await openReach(page);
      await checkAnswer(page, RIGHT);
      await expect(alert(page)).toContainText("could not be loaded");
      await click(page, "Try again");
      await expect(alert(page)).toContainText("could not be loaded");
      await expect(answer(page)).toHaveValue(RIGHT);
      await page.unroute("**/*.wasm", respond);
      releaseWasm();
      await click(page, "Try again");
      await expect(heading(page, "Reached in one try")).toBeVisible();
      await expect(alert(page)).toHaveCount(0);
    });
  }

  test("a retry also fetches the strings that come with the engine", async ({ page, releaseWasm }) => {
    await page.route("**/strings/*/engine.json", (route) => route.abort(), { times: 1 });
    releaseWasm();
    await openReach(page);
    await checkAnswer(page, "4 + 6");
    await click(page, "Try again");
    await expect(status(page)).toContainText("That makes 10");
    await solve(page, RIGHT);
  });

  test("after a long silence, the page says so, and a retry does not wait for the first request", async ({ page }) => {
    await openForge(page);
    await page.keyboard.type("2-1");
    await expect(alert(page)).toContainText("taking a long time");
    await expectAccessible(page);
    await page.route("**/*.wasm", (route) => route.continue());
    await click(page, "Try again");
    await expectIngots(page, [8, 5, 2]);
    await page.keyboard.type("2+3");
    await expectIngots(page, [8, 7]);
  });

  test("a saved game offers the same retry", async ({ page, releaseWasm }) => {
    releaseWasm();
    await openForge(page);
    await page.keyboard.type("2-1");
    await expectIngots(page, [8, 5, 2]);
    await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
    await page.reload();
    await click(page, "Try again");
    await expectIngots(page, [8, 5, 2]);
  });

  test("where a security policy forbids WebAssembly, the plain boards are shown with the reason", async ({ page, host, releaseWasm, faults }) => {
    host.headers = { "content-security-policy": "script-src 'self' 'unsafe-inline'" };
    releaseWasm();
    await page.goto("./");
    await expect(page.locator(".notice:visible")).toHaveText([/needs WebAssembly/]);
    faults.length = 0;
  });
});
