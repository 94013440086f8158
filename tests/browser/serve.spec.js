// `sumsmith serve`, as a publisher sees it while editing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, expectAccessible, test as base, TODAY } from "./support/fixtures.js";
import { BINARY } from "./support/site.js";

const test = base.extend({
  site: ({ buildSite }, use) => use(buildSite({ config: 'base_url = "https://example.org/sums/"', files: { "content/news.md": "First" } })),

  baseURL: async ({ site }, use) => {
    const server = spawn(BINARY, ["serve", "--port", "0", "--today", TODAY], { cwd: site.folder, stdio: ["ignore", "pipe", "ignore"] });
    const ended = once(server, "exit");
    const [address] = await once(createInterface(server.stdout), "line");
    await use(address);
    server.kill();
    await ended;
  },
});

// The offline cache would hide edits, were the preview to let it.
test.use({ serviceWorkers: "allow" });

test("the game loads, and follows an edit to a stylesheet", async ({ page, site }) => {
  await page.goto("./#forge-easy");
  const ingots = page.getByRole("group", { name: "Ingots" }).getByRole("button");
  await expect(ingots).toHaveCount(4);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));

  site.write({ "templates/assets/css/base.css": "body { word-spacing: 3px }" });
  await expect(page.locator("body")).toHaveCSS("word-spacing", "3px");
  await expect(ingots).toHaveCount(4);
});

test("a page follows its edits, and shows a build error until it is mended", async ({ page, site }) => {
  await page.goto("news/");
  await expect(page.getByRole("article")).toContainText("First");
  site.write({ "content/news.md": "Second" });
  await expect(page.getByRole("article")).toContainText("Second");

  site.write({ "content/news.md": '+++\ntitel = "<b>News</b>"\n+++\n' });
  await expect(page.getByRole("heading")).toHaveText("The site did not build");
  for (const part of ["content/news.md:2:1", 'titel = "<b>News</b>"', "did you mean `title`?"]) {
    await expect(page.getByRole("main")).toContainText(part);
  }
  await expectAccessible(page);

  site.write({ "content/news.md": "Third" });
  await expect(page.getByRole("article")).toContainText("Third");
});
