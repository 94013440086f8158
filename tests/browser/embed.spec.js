// Pastes the line from /classroom/ into a page on another origin.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { Host } from "./support/host.js";
import { click, expectIngots, forgeByMouse, link, solve, tiles } from "./support/player.js";

const embedding = test.extend({
  // With no base_url, the line names the address that the page was served from.
  site: ({ buildSite }, use) => use(buildSite()),

  /** Publishes the line, after `edit`, on a school's own server, and returns the frame. */
  paste: async ({ page }, use, testInfo) => {
    const school = await Host.start();
    await use(async (edit = (line) => line) => {
      await page.goto("./classroom/");
      await expect(page.getByRole("button", { name: "Copy the code" })).toBeVisible();
      const output = testInfo.outputPath("school");
      mkdirSync(output);
      writeFileSync(join(output, "index.html"), `<!doctype html><title>School</title>${edit(await page.locator("code").textContent())}`);
      await page.goto(school.serve("/", { output }));
      return page.frameLocator("iframe");
    });
    school.stop();
  },
});

const sandboxed = (line) => line.replace("<iframe", '<iframe sandbox="allow-scripts allow-popups"');

/** Serves the site with the headers that its `_headers` file gives to every path. */
async function obeyHeadersFile(context, site, baseURL) {
  const [, block] = /^\/\*\n((?: .*\n)+)/m.exec(readFileSync(join(site.output, "_headers"), "utf8"));
  const headers = Object.fromEntries([...block.matchAll(/(\S+): (.*)/g)].map(([, name, value]) => [name.toLowerCase(), value]));
  expect(headers).toHaveProperty("access-control-allow-origin", "*");
  await context.route(`${baseURL}**`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), ...headers } });
  });
}

embedding("one line plays today's game in another page, with a link to it full screen", async ({ page, site, baseURL, paste }) => {
  const frame = await paste();
  const [first, second] = site.boards("forge-easy");
  await forgeByMouse(frame, first);
  await expectIngots(frame, second.tiles);
  expect(await frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight)).toBe(0);

  await link(frame, "Reach").click();
  await expect(tiles(frame)).toHaveCount(4);
  const opened = page.waitForEvent("popup");
  await frame.getByRole("link", { name: "Open full screen" }).click();
  await expect(await opened).toHaveURL(`${baseURL}#reach-beginner`);
});

embedding("the frame may share, and a day before the site began still leads to a page", async ({ page, site, paste }) => {
  const frame = await paste((line) => line.replace("embed/", "embed/?day=2020-01-01"));
  await expect(page.locator("iframe")).toHaveAttribute("allow", /web-share/);
  await expectIngots(frame, site.boards("forge-easy")[0].tiles);
  const opened = page.waitForEvent("popup");
  await frame.getByRole("link", { name: "Open full screen" }).click();
  await expectIngots(await opened, site.boards("forge-easy")[0].tiles);
});

embedding("the frame is tall enough for either game under its notices, on the narrowest phone", async ({ page, context, site, baseURL, paste }) => {
  await obeyHeadersFile(context, site, baseURL);
  await page.setViewportSize({ width: 320, height: 900 });
  const frame = await paste((line) => sandboxed(line).replace("embed/", "embed/?day=today"));
  const overflow = () => frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight);
  await forgeByMouse(frame, site.boards("forge-easy")[0]);
  await expect(frame.locator(".notice:visible")).toHaveCount(2);
  expect(await overflow()).toBe(0);
  await link(frame, "Reach").click();
  await expect(tiles(frame)).toHaveCount(4);
  expect(await overflow()).toBe(0);
  await context.unrouteAll({ behavior: "ignoreErrors" });
});

embedding("after midnight the new day opens in the frame itself", async ({ page, context, site, paste }) => {
  const frame = await paste();
  await expectIngots(frame, site.boards("forge-easy")[0].tiles);
  await page.clock.setFixedTime("2027-03-21T00:01Z");
  await link(frame, "Play the new day").click();
  await expectIngots(frame, site.boards("forge-easy", "2027-03-21")[0].tiles);
  await expect(frame.getByRole("link", { name: "Open full screen" })).toBeVisible();
  expect(context.pages()).toHaveLength(1);
});

embedding("it plays in a sandboxed frame, which has no storage", async ({ context, site, baseURL, paste }) => {
  await obeyHeadersFile(context, site, baseURL);
  const frame = await paste(sandboxed);
  const [first, second] = site.boards("forge-easy");
  await forgeByMouse(frame, first);
  await expect(frame.locator("html").evaluate(() => localStorage.length)).rejects.toThrow(/sandboxed/);
  await link(frame, "Reach").click();
  await solve(frame, site.boards("reach-beginner")[0].solution);
  await link(frame, "Forge").click();
  await expectIngots(frame, second.tiles);
  await context.unrouteAll({ behavior: "ignoreErrors" });
});

embedding("a frame that forgets promises no streak, and carries its play to the full screen", async ({ page, context, site, baseURL, paste }) => {
  await obeyHeadersFile(context, site, baseURL);
  const frame = await paste((line) => line.replace("<iframe", '<iframe sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"'));
  const [first, second] = site.boards("forge-easy");
  await forgeByMouse(frame, first);
  await link(frame, "Reach").click();
  await solve(frame, site.boards("reach-beginner")[0].solution);
  await expect(link(frame, "Keep this game in full screen")).toBeVisible();
  await expect(frame.locator(".notice:visible")).toHaveCount(0);
  await expect(frame.getByRole("main")).not.toContainText("streak");

  const opened = page.waitForEvent("popup");
  await frame.getByRole("link", { name: "Open full screen" }).click();
  const tab = await opened;
  await click(tab, "Merge");
  await expect(tab).toHaveURL(`${baseURL}#reach-beginner`);
  await expect(tab.getByText("1 day streak")).toBeVisible();
  await link(tab, "Forge").click();
  await expectIngots(tab, second.tiles);
  await context.unrouteAll({ behavior: "ignoreErrors" });
});

embedding("a frame whose storage lasts shows its streak", async ({ site, paste }) => {
  const frame = await paste();
  await link(frame, "Reach").click();
  await solve(frame, site.boards("reach-beginner")[0].solution);
  await expect(frame.getByText("1 day streak")).toBeVisible();
});

embedding("a sandboxed frame on a host that sends no such headers still offers the way out", async ({ paste }) => {
  const frame = await paste(sandboxed);
  await expect(frame.getByText("The game could not be loaded")).toBeVisible();
  await expect(frame.getByRole("link", { name: "Open full screen" })).toBeVisible();
});

test("the line holds the site's public address and its title as text, and can be copied", async ({ page, context, host, buildSite }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const site = buildSite({ config: `title = 'Tom & "Jo" </script>'\nbase_url = "https://example.org/sums"` });
  await page.goto(`${host.serve("/titled/", site)}classroom/`);
  await click(page, "Copy the code");
  await expect(page.getByText("Copied.")).toBeVisible();
  const pasted = await page.evaluate(() => navigator.clipboard.readText());
  expect(pasted).toContain('<iframe src="https://example.org/sums/embed/" title="Tom &amp; &quot;Jo&quot; &lt;/script&gt;"');
});
