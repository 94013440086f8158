// Holds every classroom page to the standards of the game: access, layout, offline use and scripts off.
import { DAMAGED_LINKS, FORGE_LINK, REACH_LINK, SIX_TILE_LINK, UNSOLVABLE_LINK, WIDEST_LINK } from "./support/boards.js";
import { expect, expectAccessible, expectLargeTargets, test } from "./support/fixtures.js";
import { click, ingots } from "./support/player.js";

/** Each address, and something that shows only once its page has done its work. */
const PAGES = {
  "classroom/": "#copy",
  "solver/": ".examples",
  [`solver/${WIDEST_LINK}`]: ".tree",
  [`solver/${UNSOLVABLE_LINK}`]: ".tree",
  "worksheet/#ruleset=countdown&count=2": ".answer-key",
  "worksheet/#table=7": ".answer-key",
  "projector/": ".lesson",
  [`projector/${DAMAGED_LINKS[0]}`]: ".message",
  [`board/${FORGE_LINK}`]: ".ingot",
  [`board/${UNSOLVABLE_LINK}`]: ".message",
  "embed/": ".ingot",
};

async function visitEach(page, look = () => {}) {
  for (const [address, sign] of Object.entries(PAGES)) {
    await test.step(address, async () => {
      await page.goto("about:blank");
      await page.goto(`./${address}`);
      await expect(page.locator(sign).first()).toBeVisible();
      await look(page);
    });
  }
}

const expectNoSideScroll = async (page) => expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

async function inspect(page) {
  await expectAccessible(page);
  await expectLargeTargets(page);
  await expectNoSideScroll(page);
}

for (const [screen, viewport] of Object.entries({ phone: { width: 375, height: 667 }, desktop: { width: 1280, height: 800 } })) {
  test.describe(`on a ${screen}`, () => {
    test.use({ viewport });

    test("every page is accessible", async ({ page }) => {
      test.slow();
      await visitEach(page, inspect);
    });

    test("so are a failed answer, each kind of slide and the list of boards", async ({ page }) => {
      await page.goto(`./solver/${REACH_LINK}`);
      await page.getByLabel("Pupil’s answer").fill("8 / (3 - 3)");
      await click(page, "Check");
      await expect(page.locator(".checker u")).toBeVisible();
      await inspect(page);
      await page.goto(`./projector/${SIX_TILE_LINK}`);
      await expect(page.locator(".lesson")).toBeVisible();
      await click(page, "Show a hint", "Show a hint", "Show a step", "Show a step");
      await inspect(page);
      await click(page, "Show a step", "Show a step", "Show a step", "Show the answer");
      await inspect(page);
      await click(page, "Choose a board");
      await expect(page.locator(".chip")).toHaveCount(34);
      await inspect(page);
    });
  });
}

test("nothing leaves a screen 320 pixels wide, with words 40% longer", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.body.style.letterSpacing = "0.2em")));
  await visitEach(page, expectNoSideScroll);
});

test("the menu leads to each tool", async ({ page }) => {
  for (const name of ["Solver", "Worksheets", "Projector"]) {
    await page.goto("./");
    await click(page, "Menu");
    await page.locator("#menu").getByRole("link", { name: "For teachers" }).click();
    await page.getByRole("main").getByRole("link", { name }).click();
    await expect(page).toHaveTitle(`${name} · Sumsmith`);
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  for (const first of ["", "solver/"]) {
    test(`every page works after one visit to /${first}`, async ({ page, host }) => {
      await page.goto(`./${first}`);
      await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 0 });
      host.down = true;
      await visitEach(page);
    });
  }
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("each page says why it cannot run, and the line to embed is still there", async ({ page }) => {
    for (const path of ["solver/", "worksheet/", "projector/", `board/${FORGE_LINK}`, "embed/"]) {
      await page.goto(`./${path}`);
      await expect(page.getByText("JavaScript, which is switched off")).toBeVisible();
      await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
    }
    await page.goto("./classroom/");
    await expect(page.locator("code")).toContainText('<iframe src="https://example.org/sums/embed/"');
  });
});

test("without WebAssembly, each page says so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  for (const path of ["solver/", "worksheet/", "projector/", `board/${FORGE_LINK}`]) {
    await page.goto(`./${path}`);
    await expect(page.getByText("needs WebAssembly")).toBeVisible();
    await expect(ingots(page)).toHaveCount(0);
  }
});
