// Browsers and hosts that lack something.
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

test("opened as a file, the day's boards are readable, with the reason", async ({ page, site }) => {
  await page.goto(pathToFileURL(join(site.output, TODAY, "index.html")).href);
  await expectPlainBoards(page, site, /opened as a file/);
});

for (const file of ["forge.wasm", "forge-game.js", "play-daily.js"]) {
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
