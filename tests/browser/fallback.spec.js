// What a visitor sees when the browser or the host cannot run the game.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, expectAccessible, test, TODAY } from "./support/fixtures.js";
import { solve } from "./support/player.js";

async function expectPlainBoards(page, site, reason) {
  await expect(page.locator(".notice:visible")).toHaveText([reason]);
  for (const { tiles, target } of [site.boards("forge-easy")[9], site.boards("reach-hard")[0]]) {
    await expect(page.getByText(`${tiles.join(", ")} → ${target}`).first()).toBeVisible();
  }
}

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the day's boards are readable, with the reason", async ({ page, site }) => {
    await page.goto("./");
    await expectPlainBoards(page, site, /needs JavaScript/);
  });
});

test("with WebAssembly off, the day's boards are readable, with the reason", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expectPlainBoards(page, site, /needs WebAssembly/);
  await expectAccessible(page);
});

test.describe("in a browser that is too old", () => {
  test.beforeEach(({ page }) => page.addInitScript(() => delete Array.prototype.toReversed));

  for (const [modules, answer] of [
    ["run", (route) => route.continue()],
    ["cannot be parsed", (route) => route.fulfill({ contentType: "text/javascript", body: "syntax to come" })],
    ["do not arrive", (route) => route.abort()],
  ]) {
    test(`the day's boards are readable, with the reason, if the modules ${modules}`, async ({ page, site, faults }) => {
      await page.route("**/bundle/*.js", answer);
      await page.goto("./");
      await expectPlainBoards(page, site, /too old to play here/);
      // The head start and the modules may throw there, which nobody sees.
      faults.length = 0;
    });
  }

  for (const path of ["stats/", "archive/"]) {
    test(`/${path} gives the reason, which a recent browser does not see`, async ({ page, context }) => {
      await page.goto(path);
      await expect(page.getByText("too old for this page")).toBeVisible();
      const recent = await context.newPage();
      await recent.goto(path);
      await expect(recent.locator("html")).toHaveAttribute("data-play", "ready");
      await expect(recent.getByText("too old for this page")).toBeHidden();
    });
  }

  test("a classroom tool gives the reason", async ({ page }) => {
    await page.goto("./worksheet/");
    await expect(page.locator(".cannot-run:visible")).toHaveText([/too old for this page/]);
    await expectAccessible(page);
  });
});

test("opened as a file, the day's boards are readable, with the reason", async ({ page, site }) => {
  await page.goto(pathToFileURL(join(site.output, TODAY, "index.html")).href);
  await expectPlainBoards(page, site, /opened as a file/);
});

for (const file of ["forge.js", "daily.js"]) {
  test(`when ${file} cannot be fetched, the day's boards are readable, with the reason`, async ({ page, site }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("./");
    await expectPlainBoards(page, site, /could not be loaded/);
  });
}

test("wasm served as application/octet-stream plays", async ({ page, host, site }) => {
  host.types[".wasm"] = "application/octet-stream";
  await page.goto("./#reach-beginner");
  await solve(page, site.boards("reach-beginner")[0].solution);
});
