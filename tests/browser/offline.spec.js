import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, test, TODAY } from "./support/fixtures.js";
import { answer, button, expectTiles, heading, link, solve, tiles } from "./support/player.js";
import { openAfresh } from "./support/progress.js";

const assetsOf = (site) => `assets/${readdirSync(join(site.output, "assets"))[0]}/`;

/** Builds again with a changed stylesheet, which moves every asset to a new folder. */
const redeploy = (site) => site.build({ files: { "templates/assets/css/extra.css": ".extra {}" } });

const assetsInUse = (page) => page.evaluate(() => document.querySelector("[data-assets]").dataset.assets.replace("./", ""));

const cacheNames = (page) => page.evaluate(() => caches.keys());

const pageCaches = async (page) => (await cacheNames(page)).filter((name) => name.includes(" pages "));

/** Waits until the worker of the site at `root` has stored what it holds for `date`. */
async function stored(page, root, date = TODAY) {
  const controller = () => page.evaluate(() => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && worker.scriptURL;
  });
  await expect.poll(controller).toBe(`${root}sw.js?today=${date}`);
}

/** Visits `root` after a build, and waits until the pages stored before it have been replaced. */
async function storedAgain(page, root) {
  const [before] = await pageCaches(page);
  await openAfresh(page, root);
  await expect.poll(() => cacheNames(page)).not.toContain(before);
}

const setByHand = (date, note = "") => ({ [`content/days/${date}.md`]: `+++\n[boards]\nreach-beginner = ["10,10,9,9=38"]\n+++\n${note}` });

const archived = (page, date) => page.getByRole("link", { name: new RegExp(`day,? ${date}`) });

/** Options for `buildSite`: January and February are past, and so are not stored unasked. */
const WITH_A_PAST = { start: "2027-01-30" };

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a request for a range of an audio file reaches the host with its range", async ({ page, host, buildSite }) => {
    const root = host.serve("/audio/", buildSite({ files: { "static/tune.mp3": "not much of a tune" } }));
    await page.goto(root);
    await stored(page, root);
    await page.evaluate(() => new Promise((failed) => new Audio("tune.mp3").addEventListener("error", failed)));
    expect(host.requests.find(({ url }) => url.endsWith("tune.mp3")).headers.range).toBe("bytes=0-");
  });

  test("the offline page, opened at its own address, stays only while the host cannot be reached", async ({ page, host, baseURL }) => {
    await page.goto("./offline/");
    await expect(page).toHaveURL(baseURL);
    await stored(page, baseURL);
    host.down = true;
    await page.goto("./offline/");
    await expect(heading(page, "You’re offline")).toBeVisible();
    await expectAccessible(page);
  });

  test("after one visit, the next 30 days, practice and every other page work offline", async ({ page, host, site, baseURL }) => {
    await page.goto("./");
    await stored(page, baseURL);
    host.down = true;

    for (const [date, address] of [[TODAY, "./"], ["2027-04-19", "./"], ["2027-04-18", "./2027-04-18/"]]) {
      await page.clock.setFixedTime(`${date}T12:00Z`);
      await openAfresh(page, `${address}#reach-hard`);
      await solve(page, site.boards("reach-hard", date)[0].solution);
    }
    await page.getByRole("button", { name: "Review" }).click();
    await expect(heading(page, "The easiest way")).toBeVisible();
    await page.goto("./practice/#reach-standard");
    await expect(answer(page)).toBeEditable();

    const folders = readdirSync(site.output, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    for (const { name } of folders.filter((folder) => !/^(\d|assets$|months$)/.test(folder.name))) {
      const response = await page.goto(`./${name}/`);
      expect(response.url()).toBe(`${baseURL}${name}/`);
    }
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
    expect(await cacheNames(page)).toHaveLength(3);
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
    expect(loaded).toContain(`${root}${newAssets}sumsmith.wasm`);
    expect(loaded.filter((address) => address.includes(oldAssets))).toEqual([]);

    await expect.poll(() => pageCaches(fresh)).toEqual([expect.stringContaining(newAssets.split("/")[1])]);
    host.down = true;
    await solve(page, site.boards("reach-beginner")[0].solution);
    expect(await assetsInUse(page)).toBe(oldAssets);
    await fresh.reload();
    expect(await assetsInUse(fresh)).toBe(newAssets);
  });

  test("a page that opens while a new build is being stored does not hold the build up", async ({ page, host, buildSite }) => {
    const site = buildSite();
    const root = host.serve("/live/", site);
    await page.goto(root);
    await stored(page, root);

    const newAssets = assetsOf(redeploy(site));
    const told = await page.evaluate(async () => {
      const script = new URL(`${document.querySelector("[data-assets]").dataset.assets}js/offline.js`, location.href);
      const { keepOffline } = await import(script.href);
      const registration = await navigator.serviceWorker.ready;
      const outgoing = registration.active;
      const workers = [];
      const { postMessage } = ServiceWorker.prototype;
      ServiceWorker.prototype.postMessage = function (message) {
        workers.push(this === outgoing ? "outgoing" : "incoming");
        postMessage.call(this, message);
      };
      await Promise.all([registration.update(), keepOffline()]);
      return workers;
    });
    expect(told).toEqual(["incoming"]);
    await expect.poll(() => pageCaches(page)).toEqual([expect.stringContaining(newAssets.split("/")[1])]);
  });

  test("a day that is not stored keeps its address, and opens on a reload once the host is back", async ({ page, host, buildSite }) => {
    const site = buildSite(WITH_A_PAST);
    const root = host.serve("/live/", site);
    await page.goto(root);
    await stored(page, root);
    host.down = true;
    await page.goto(`${root}2027-02-10/#reach-hard`);
    await expect(heading(page, "You’re offline")).toBeVisible();
    await expect(page).toHaveURL(`${root}2027-02-10/#reach-hard`);
    // A reload of the page's own would cut this one short.
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
    host.down = false;
    await page.reload();
    await expectTiles(page, site.boards("reach-hard", "2027-02-10")[0].tiles);
  });

  test("the offline page is whole at any depth, and reloads by itself on reconnecting", async ({ page, host, buildSite }) => {
    const site = buildSite(WITH_A_PAST);
    const root = host.serve("/live/", site);
    await page.goto(root);
    await stored(page, root);
    host.down = true;
    for (const path of ["lost", "a/b/c/d.html?e=f/g", "2027-02-30/", "2027-02-10/#reach-hard"]) {
      await page.goto(root + path);
      await expect(page.locator(".message")).toHaveCSS("display", "grid");
      await expect(link(page, "Play today’s puzzles")).toHaveJSProperty("href", root);
    }
    await expectAccessible(page);
    await page.context().setOffline(true);
    host.down = false;
    await page.context().setOffline(false);
    await expectTiles(page, site.boards("reach-hard", "2027-02-10")[0].tiles);
  });

  test("the archive marks the stored days, and one that was opened stays among them", async ({ page, host, buildSite }) => {
    const site = buildSite(WITH_A_PAST);
    const root = host.serve("/live/", site);
    await page.goto(`${root}archive/`);
    await expect(archived(page, "20 March")).toHaveAccessibleName(/No\. 50, works offline$/);
    await expect(archived(page, "10 February")).toHaveAccessibleName(/No\. 12$/);
    const sign = (date) => archived(page, date).evaluate((day) => getComputedStyle(day, "::after").content);
    expect([await sign("20 March"), await sign("10 February")]).toEqual(['""', "none"]);
    await expectAccessible(page);

    await archived(page, "10 February").click();
    await expect.poll(() => page.evaluate((url) => caches.match(url).then(Boolean), `${root}months/2027-02.json`)).toBe(true);
    await page.clock.setFixedTime("2027-03-21T12:00Z");
    site.build({ files: { "content/days/2027-02-10.md": "Added later." } });
    await storedAgain(page, root);
    host.down = true;
    await page.goto(`${root}archive/`);
    await expect(archived(page, "10 February")).toHaveAccessibleName(/works offline$/);
    await expect(archived(page, "31 January")).toHaveAccessibleName(/No\. 2$/);
    await page.goto(`${root}2027-02-10/#reach-beginner`);
    await expectTiles(page, site.boards("reach-beginner", "2027-02-10")[0].tiles);
    await expect(page.getByText("Added later.")).toBeVisible();
  });

  test("a past day is stored even if it is the first page ever opened", async ({ page, host, buildSite }) => {
    const root = host.serve("/live/", buildSite(WITH_A_PAST));
    await page.goto(`${root}2027-01-31/`);
    await stored(page, root);
    await expect(async () => {
      await page.goto(`${root}archive/`);
      await expect(archived(page, "31 January")).toHaveAccessibleName(/works offline$/, { timeout: 2000 });
    }).toPass();
  });

  test("a board, a note or a page that is edited is stored again on the same day", async ({ page, host, buildSite }) => {
    const site = buildSite({ daysAhead: 60, files: { "content/club.md": "We meet on Monday." } });
    const root = host.serve("/live/", site);
    host.caching = () => "max-age=600";
    await page.goto(root);
    await stored(page, root);
    for (const [files, path, expectEdit] of [
      [setByHand("2027-03-22"), "2027-03-22/#reach-beginner", () => expectTiles(page, [10, 10, 9, 9])],
      [setByHand("2027-03-22", "Bring a pencil."), "#reach-beginner", () => expect(page.getByText("Bring a pencil.")).toBeVisible()],
      [{ "content/club.md": "We meet on Friday." }, "club/", () => expect(page.getByText("We meet on Friday.")).toBeVisible()],
    ]) {
      site.build({ files });
      host.down = false;
      await page.clock.setFixedTime(`${TODAY}T13:00Z`);
      await storedAgain(page, root);
      host.down = true;
      await page.clock.setFixedTime("2027-03-22T12:00Z");
      await openAfresh(page, root + path);
      await expectEdit();
    }
  });

  test("a year of published boards works offline, and after that the offline page promises only practice", async ({ page, host, buildSite }) => {
    const site = buildSite({ daysAhead: 420, files: setByHand("2028-03-19", "A year on.") });
    const root = host.serve("/live/", site);
    await page.goto(root);
    await stored(page, root);
    host.down = true;
    for (const [date, path] of [["2027-04-20", ""], ["2027-04-20", "2027-04-20/"], ["2028-03-19", "2028-03-19"]]) {
      await page.clock.setFixedTime(`${date}T12:00Z`);
      await openAfresh(page, `${root}${path}#reach-beginner`);
      await expectTiles(page, site.boards("reach-beginner", date)[0].tiles);
    }
    await expect(page.getByText("A year on.")).toBeVisible();

    await page.clock.setFixedTime("2028-04-15T12:00Z");
    await page.goto(`${root}2028-04-15/`);
    await expect(page.getByText("nor are today’s puzzles")).toBeVisible();
    await expect(page.getByRole("main").getByRole("link")).toHaveText(["Practice"]);
  });

  for (const first of ["questions/", "prizes/"]) {
    test(`one visit to /${first} is enough to play offline`, async ({ page, host, buildSite }) => {
      const site = buildSite({ files: { "templates/pages/prizes.html": '{% extends "base.html" %}' } });
      const root = host.serve("/live/", site);
      await page.goto(root + first);
      await stored(page, root);
      host.down = true;
      await page.goto(`${root}#reach-beginner`);
      await solve(page, site.boards("reach-beginner")[0].solution);
    });
  }

  test("a stored page opens without its last slash", async ({ page, host, site, baseURL }) => {
    await page.goto("./");
    await stored(page, baseURL);
    host.down = true;
    await page.goto("./2027-03-19?from=mail#reach-hard");
    await expectTiles(page, site.boards("reach-hard", "2027-03-19")[0].tiles);
    await expect(page).toHaveURL(`${baseURL}2027-03-19/?from=mail#reach-hard`);
    await page.goto("./archive");
    await expect(heading(page, "Archive")).toBeVisible();
  });

  test("a day past the last built one opens from its address, with no 404 page and with no host", async ({ page, host, buildSite }) => {
    const site = buildSite();
    rmSync(join(site.output, "404.html"));
    const root = host.serve("/live/", site);
    await page.goto(root);
    await stored(page, root);
    await page.clock.setFixedTime("2027-04-02T12:00Z");
    for (const down of [false, true]) {
      host.down = down;
      await openAfresh(page, `${root}2027-04-01/#reach-beginner`);
      await expect(page).toHaveURL(`${root}?day=2027-04-01#reach-beginner`);
      await expect(tiles(page)).toHaveCount(4);
      // With a debugger attached, Chromium can lose a navigation that meets a change of service worker.
      await stored(page, root, "2027-04-02");
    }
  });

  test("in a later language, a day, its link to the first language and the solver work offline", async ({ page, host, buildSite }) => {
    const site = buildSite({ config: 'languages = ["en", "fr"]' });
    const top = host.serve("/live/", site);
    host.caching = () => "no-store";
    await page.goto(`${top}fr/`);
    await stored(page, `${top}fr/`);
    host.down = true;
    await page.clock.setFixedTime("2027-03-22T12:00Z");
    await page.goto(`${top}fr/2027-03-21/#reach-beginner`);
    await expect(page.locator(".tiles button")).toHaveText(site.boards("reach-beginner", "2027-03-21")[0].tiles.map(String));
    await expect(page).toHaveURL(`${top}fr/2027-03-21/#reach-beginner`);
    await expect(page.locator(".masthead nav > a[hreflang=en]")).toHaveJSProperty("href", top);
    await page.goto(`${top}fr/solver/#reach.4.1-10.asmd.positive.all.10-60/9,4,2,1=27/`);
    await expect(page.locator("#findings")).toContainText("27");
  });

  test("storing the site takes at most 100 requests, and 10 on a later day after a new build", async ({ page, host, buildSite }) => {
    const site = buildSite({ daysAhead: 365, config: 'rulesets = ["forge-easy"]\nlanguages = ["en", "fr"]' });
    const root = host.serve("/live/", site);
    await page.goto(root);
    await stored(page, root);
    const firstVisit = host.requests.splice(0).map(({ url }) => url);

    site.build({ today: "2027-03-21" });
    await page.clock.setFixedTime("2027-03-21T12:00Z");
    await openAfresh(page, root);
    await stored(page, root, "2027-03-21");
    const laterDay = host.requests.map(({ url }) => url);
    test.info().annotations.push({ type: "requests", description: `${firstVisit.length}, then ${laterDay.length}` });
    expect(firstVisit.length, firstVisit.join("\n")).toBeLessThanOrEqual(100);
    expect(laterDay.length, laterDay.join("\n")).toBeLessThanOrEqual(10);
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
