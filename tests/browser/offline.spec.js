import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, TODAY } from "./support/fixtures.js";
import { answer, button, solve } from "./support/player.js";
import { openAfresh } from "./support/progress.js";

const assetsOf = (site) => `assets/${readdirSync(join(site.output, "assets"))[0]}/`;

/** Builds again with a changed stylesheet, which moves every asset to a new folder. */
const redeploy = (site) => site.build({ files: { "templates/assets/css/extra.css": ".extra {}" } });

const assetsInUse = (page) => page.evaluate(() => document.querySelector("[data-assets]").dataset.assets.replace("./", ""));

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Waits until the worker of the site at `root` has stored what it holds for `date`. */
async function stored(page, root, date = TODAY) {
  const controller = () => page.evaluate(() => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && worker.scriptURL;
  });
  await expect.poll(controller).toBe(`${root}sw.js?today=${date}`);
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, the next 30 days, practice and every other page work offline", async ({ page, host, site, baseURL }) => {
    await page.goto("./");
    await stored(page, baseURL);
    host.down = true;

    for (const [date, address] of [[TODAY, "./"], ["2027-04-19", "./"], ["2027-04-18", "./2027-04-18/"]]) {
      await page.clock.setFixedTime(`${date}T12:00Z`);
      await openAfresh(page, `${address}#reach-hard`);
      await solve(page, site.boards("reach-hard", date)[0].solution);
    }
    await page.goto("./practice/#reach-standard");
    await expect(answer(page)).toBeEditable();

    const folders = readdirSync(site.output, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    for (const { name } of folders.filter((folder) => !/^(\d|assets$)/.test(folder.name))) {
      const response = await page.goto(`./${name}/`);
      expect(response.url()).toBe(`${baseURL}${name}/`);
    }
    await page.goto("./2027-03-02/");
    await expect(page.getByRole("heading", { name: "You’re offline" })).toBeVisible();
  });

  test("a network that never answers does not hold up the game", async ({ page, host, site, baseURL }) => {
    await page.goto("./");
    await stored(page, baseURL);
    host.stalled = true;
    await page.clock.setFixedTime("2027-03-21T12:00Z");
    await openAfresh(page, "./#reach-beginner");
    await solve(page, site.boards("reach-beginner", "2027-03-21")[0].solution);
  });

  test("each day's visit moves the stored month along", async ({ page, host, site, baseURL }) => {
    for (const date of [TODAY, "2027-04-10"]) {
      await page.clock.setFixedTime(`${date}T12:00Z`);
      await page.goto("./");
      await stored(page, baseURL, date);
    }
    expect(await cacheNames(page)).toHaveLength(2);
    host.down = true;
    await page.clock.setFixedTime("2027-05-10T12:00Z");
    await openAfresh(page, "./2027-05-10/#reach-beginner");
    await solve(page, site.boards("reach-beginner", "2027-05-10")[0].solution);
  });

  test("two sites on one origin keep separate caches", async ({ page, host, buildSite }) => {
    const sites = { "/": buildSite({ config: 'seed = "a"' }), "/b/": buildSite({ config: 'seed = "b"' }) };
    for (const [base, site] of Object.entries(sites)) {
      await page.goto(host.serve(base, site));
      await stored(page, host.origin + base);
    }
    host.down = true;
    for (const [base, site] of Object.entries(sites)) {
      await page.goto(`${host.origin}${base}#reach-beginner`);
      await solve(page, site.boards("reach-beginner")[0].solution);
    }
  });

  test("a new build is in use on the next load, while an open tab keeps its own", async ({ page, context, host, buildSite }) => {
    const site = buildSite();
    const root = host.serve("/live/", site);
    const oldAssets = assetsOf(site);
    host.caching = () => "max-age=600";
    await page.goto(`${root}#reach-beginner`);
    await stored(page, root);

    const newAssets = assetsOf(redeploy(site));
    const fresh = await context.newPage();
    const loaded = [];
    fresh.on("request", (request) => loaded.push(request.url()));
    await fresh.goto(`${root}#forge-easy`);
    await button(fresh, "Hint").click();
    expect(loaded).toContain(`${root}${newAssets}forge.wasm`);
    expect(loaded.filter((address) => address.includes(oldAssets))).toEqual([]);

    const pageCaches = async () => (await cacheNames(fresh)).filter((name) => name.includes(" pages "));
    await expect.poll(pageCaches).toEqual([expect.stringContaining(newAssets.split("/")[1])]);
    host.down = true;
    await solve(page, site.boards("reach-beginner")[0].solution);
    expect(await assetsInUse(page)).toBe(oldAssets);
    await fresh.reload();
    expect(await assetsInUse(fresh)).toBe(newAssets);
  });

  test("the browser finds the site installable", async ({ page, context, baseURL }) => {
    await page.goto("./");
    const browser = await context.newCDPSession(page);
    const { errors, manifest } = await browser.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: "Sumsmith", id: baseURL, scope: baseURL, startUrl: baseURL });
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });
});

test("a page from the browser's cache whose assets are gone replaces itself", async ({ page, host, buildSite }) => {
  const site = buildSite();
  const root = host.serve("/live/", site);
  host.caching = (path) => (path.endsWith(".html") ? "max-age=600" : "no-store");
  await page.goto(root);
  redeploy(site);
  await openAfresh(page, `${root}#reach-beginner`);
  await solve(page, site.boards("reach-beginner")[0].solution);
  expect(await assetsInUse(page)).toBe(assetsOf(site));
});
