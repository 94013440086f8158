// Progress that follows a site to a new address. The new one is /sums/ on the test's own host.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test as base, TODAY } from "./support/fixtures.js";
import { Host } from "./support/host.js";
import { button, click, expectIngots, forgeByKeyboard, heading, link, solve } from "./support/player.js";
import { expectTotals, openAfresh, readStorage, savedFile } from "./support/progress.js";

const CONFIG = 'languages = ["en", "fr"]\nrulesets = ["forge-easy", "reach-beginner"]\n';
const START = "2027-03-18";
const PAST = "2027-03-19";

const test = base.extend({
  site: ({ buildSite }, use) => use(buildSite({ config: CONFIG, start: START })),

  /** The same site at /my-puzzles/ of another origin, until `move()` publishes the build with `moved_to` there. */
  old: async ({ site, buildSite, baseURL }, use) => {
    const host = await Host.start();
    const root = host.serve("/my-puzzles/", site);
    const move = () => host.serve("/my-puzzles/", buildSite({ config: `${CONFIG}base_url = "${root}"\nmoved_to = "${baseURL}"`, start: START }));
    await use({ host, root, move });
    host.stop();
  },
});

const dialog = (page) => page.getByRole("dialog");

/** Wins yesterday's Reach, and forges one of today's boards. */
async function playAt(page, site, root) {
  await page.goto(`${root}${PAST}/#reach-beginner`);
  await solve(page, site.boards("reach-beginner", PAST)[0].solution);
  await page.goto(`${root}#forge-easy`);
  const [first, second] = site.boards("forge-easy");
  await forgeByKeyboard(page, first);
  await expectIngots(page, second.tiles);
}

async function exportedDays(page, root) {
  await page.goto(`${root}stats/`);
  const download = page.waitForEvent("download");
  await click(page, "Export a file");
  return JSON.parse(readFileSync(await (await download).path(), "utf8")).days;
}

/** Stores days as version 3 did, which named no seed or start. */
async function plantDays(page, root, days) {
  await page.goto(`${root}robots.txt`);
  const entries = Object.entries(days).map(([date, day]) => [`sumsmith ${new URL(root).pathname} day ${date}`, JSON.stringify({ version: 3, ...day })]);
  await page.evaluate((planted) => Object.assign(localStorage, planted), Object.fromEntries(entries));
}

function wonDay(site, date, extra = {}) {
  const { rules, boards } = site.day(date).rulesets.find(({ name }) => name === "reach-beginner");
  return { plays: { "reach-beginner": { rules, boards, moves: [], help: { hints: 0, routeShown: false }, ...extra } }, results: { "reach-beginner": { stars: 3, onTime: true } } };
}

test("a player with no progress goes straight on from any old address", async ({ page, old, baseURL }) => {
  await page.goto(old.root);
  await expect(link(page, "Reach")).toBeVisible();
  old.move();
  for (const path of ["", `${PAST}/#reach-beginner`, "fr/archive/", `?day=${PAST}#forge-easy`, "no/such/page/"]) {
    await openAfresh(page, old.root + path);
    await expect(page).toHaveURL(baseURL + path);
  }
});

test("the whole export follows the player to another origin, once they agree", async ({ page, site, old, baseURL }) => {
  await playAt(page, site, old.root);
  const days = await exportedDays(page, old.root);
  old.move();

  await page.goto(`${old.root}#forge-easy`);
  await expect(dialog(page)).toContainText("Bring 2 days of play");
  await click(page, "Cancel");
  await expect(page).toHaveURL(`${baseURL}#forge-easy`);
  await expectIngots(page, site.boards("forge-easy")[0].tiles);

  await page.goto(`${old.root}fr/${PAST}/#reach-beginner`);
  await click(page, "Ajouter");
  await expect(page).toHaveURL(`${baseURL}fr/${PAST}/#reach-beginner`);
  expect(await exportedDays(page, baseURL)).toEqual(days);

  // The old bookmark now has nothing to add.
  await page.goto(`${old.root}#forge-easy`);
  await expect(page).toHaveURL(`${baseURL}#forge-easy`);
  await expectIngots(page, site.boards("forge-easy")[1].tiles);

  old.host.serve("/my-puzzles/", site);
  expect(await exportedDays(page, old.root)).toEqual(days);
});

test("progress that is too long for an address goes by file", async ({ page, site, old, baseURL }) => {
  const draft = randomBytes(600_000).toString("base64");
  await plantDays(page, old.root, { [PAST]: wonDay(site, PAST, { draft }) });
  old.move();
  await page.goto(`${old.root}archive/`);
  await expect(button(page, "Save my progress")).toBeVisible();
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await click(page, "Save my progress");
  const file = await (await download).path();
  await link(page, "Continue").click();
  const chooser = page.waitForEvent("filechooser");
  await dialog(page).getByRole("button", { name: "Import a file" }).click();
  await (await chooser).setFiles(file);
  await expect(page).toHaveURL(`${baseURL}archive/`);
  expect((await exportedDays(page, baseURL))[PAST].plays["reach-beginner"].draft === draft).toBe(true);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("an installed site follows the move, with what was played from its stored pages", async ({ page, site, old }) => {
    await page.goto(old.root);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    old.move();
    old.host.down = true;
    await playAt(page, site, old.root);
    old.host.down = false;
    await page.reload();
    await click(page, "Merge");
    await expectIngots(page, site.boards("forge-easy")[1].tiles);
  });
});

test("an old address that answers for the new one does not loop", async ({ page, host, buildSite }) => {
  const root = `${host.origin}/old/`;
  host.serve("/old/", buildSite({ config: `base_url = "${root}"\nmoved_to = "${root}new/"` }));
  await page.goto(root);
  await expect(page).toHaveURL(`${root}new/`);
  await page.waitForLoadState("networkidle");
  await expect(heading(page, "has moved")).toBeVisible();
  expect(page.url()).toBe(`${root}new/`);
});

test("a link cannot lead on to another site", async ({ page, baseURL }) => {
  for (const [then, path] of [["../elsewhere/", ""], ["javascript:go()", "javascript:go()"]]) {
    await openAfresh(page, `${baseURL}stats/#import=&then=${encodeURIComponent(then)}`);
    await click(page, "Cancel");
    await expect(page).toHaveURL(baseURL + path);
  }
});

base("a reload keeps an import link until it is answered", async ({ page }) => {
  await page.goto(savedFile("link-v3.txt").trim());
  await expect(dialog(page)).toBeVisible();
  await page.reload();
  await click(page, "Merge");
  await expect(page.getByText(/^Merged/)).toBeVisible();
  await expect(page).toHaveURL("./stats/");
});

test.describe("on one origin", () => {
  test("a moved path leads to one offer, and keeps its own copy", async ({ page, site, host, buildSite, baseURL }) => {
    const root = host.serve("/my-puzzles/", site);
    await playAt(page, site, root);
    host.serve("/my-puzzles/", buildSite({ config: `${CONFIG}moved_to = "${baseURL}"`, start: START }));
    await openAfresh(page, `${root}#forge-easy`);
    await expect(dialog(page)).toContainText("2 days of these puzzles, played at /my-puzzles/");
    await expectAccessible(page);
    await click(page, "Copy");
    await expectIngots(page, site.boards("forge-easy")[1].tiles);
    await expectTotals(page, { stars: 3 });
    host.serve("/my-puzzles/", site);
    await expectTotals(page, { stars: 3 }, root);
  });

  test("saves that name no seed are known by their boards, and a refusal is remembered", async ({ page, site, host }) => {
    await plantDays(page, host.serve("/my-puzzles/", site), { [PAST]: wonDay(site, PAST) });
    const before = await readStorage(page);
    await page.goto("./");
    await click(page, "No thanks");
    await page.reload({ waitUntil: "networkidle" });
    await expect(dialog(page)).toHaveCount(0);
    await expectTotals(page, { stars: 0 });

    await click(page, "Copy from /my-puzzles/");
    await dialog(page).getByRole("button", { name: "Copy" }).click();
    await expect(page.locator("#stars")).toHaveText("3");
    expect(await readStorage(page)).toMatchObject(before);
  });

  test("a site with another seed or start is never offered", async ({ page, host, buildSite }) => {
    const reseeded = buildSite({ config: `${CONFIG}seed = "other"`, start: START });
    await playAt(page, reseeded, host.serve("/reseeded/", reseeded));
    await plantDays(page, host.serve("/unnamed/", reseeded), { [TODAY]: wonDay(reseeded, TODAY) });
    const later = buildSite({ config: CONFIG, start: PAST });
    await playAt(page, later, host.serve("/later/", later));
    await page.goto("./", { waitUntil: "networkidle" });
    await expect(dialog(page)).toHaveCount(0);
    await page.goto("./stats/", { waitUntil: "networkidle" });
    await expect(button(page, /Copy from/)).toHaveCount(0);
  });
});
