import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, expectAccessible, test, TODAY } from "./support/fixtures.js";
import { button, solve } from "./support/player.js";
import { dayKey, expectTotals, expectVersion1Progress, history, MIXED_HISTORY, plant, readStorage, savedFile } from "./support/progress.js";

const THREE_DAYS = history({
  "2027-03-17": { "forge-easy": [3, true] },
  "2027-03-18": { "forge-easy": [2, true] },
  "2027-03-19": { "reach-hard": [1, true] },
});

const backupOf = (days, changes = {}) =>
  JSON.stringify({ format: "sumsmith-progress", version: 1, site: { seed: "sumsmith", start: "2027-03-01" }, days, ...changes });

async function exportFile(page) {
  await page.goto("./stats/");
  const download = page.waitForEvent("download");
  await button(page, "Export a file").click();
  return readFileSync(await (await download).path(), "utf8");
}

async function importFile(page, text) {
  await page.goto("./stats/");
  await page.getByLabel("Import a file").setInputFiles({ name: "p.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(page.getByRole("status")).not.toBeEmpty();
}

async function exportLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./stats/");
  await page.evaluate(() => (navigator.share = undefined));
  await button(page, "Share a link").click();
  await expect(page.getByRole("status")).toContainText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

const clearStorage = (page) => page.evaluate(() => localStorage.clear());

test("a file merges with newer progress, and importing it twice changes nothing", async ({ page, site }) => {
  await plant(page, THREE_DAYS);
  const file = await exportFile(page);
  await clearStorage(page);
  await page.goto("./#reach-beginner");
  await solve(page, site.boards("reach-beginner")[0].solution);

  await importFile(page, file);
  await expect(page.getByRole("status")).toContainText("Merged 3 days");
  await expect(page.locator("#days_played")).toHaveText("4");
  const once = await readStorage(page);
  await importFile(page, `\uFEFF${file}`);
  expect(await readStorage(page)).toEqual(once);
  await expectTotals(page, { days_played: 4, streak: 4, stars: 9 });
});

test("a merge keeps the best of each result, and moves that carry on from this device's", async ({ page }) => {
  const play = (moves) => ({ rules: "r", boards: "b", moves: [moves] });
  const ours = { plays: { behind: play("1+"), apart: play("1-2") }, results: { a: { stars: 1, onTime: true } } };
  const theirs = { plays: { behind: play("1+2"), apart: play("3*4h") }, results: { a: { stars: 3, onTime: false } } };
  await plant(page, { [dayKey(TODAY)]: JSON.stringify({ version: 1, ...ours }) });
  await importFile(page, backupOf({ [TODAY]: theirs }));
  expect(JSON.parse((await readStorage(page))[dayKey(TODAY)])).toEqual({
    version: 1,
    plays: { behind: play("1+2"), apart: play("1-2") },
    results: { a: { stars: 3, onTime: true } },
  });
});

test("a file that cannot be used changes nothing and says why", async ({ page }) => {
  const good = { "2027-03-10": { plays: {}, results: { a: { stars: 3, onTime: true } } } };
  const refusals = [
    [backupOf(good).slice(0, -9), "cut off or damaged"],
    ["", "cut off or damaged"],
    [backupOf({ ...good, "2027-02-30": good["2027-03-10"] }), "cut off or damaged"],
    [backupOf({ ...good, [TODAY]: { plays: {}, results: { a: { stars: 9, onTime: true } } } }), "cut off or damaged"],
    ['{"gamesPlayed": 12}', "not a progress backup"],
    ["null", "not a progress backup"],
    ["%PDF-1.7", "not a progress backup"],
    [backupOf(good, { version: 2 }), "newer version"],
    [backupOf(good, { site: { seed: "another", start: "2027-03-01" } }), "different puzzles"],
  ];
  await plant(page, THREE_DAYS);
  for (const [file, reason] of refusals) {
    await importFile(page, file);
    await expect(page.getByRole("status")).toContainText(reason);
    expect(await readStorage(page)).toEqual(THREE_DAYS);
  }
  await expectAccessible(page);
});

test("an import that cannot be stored is not called a success", async ({ page }) => {
  await plant(page, { [dayKey(TODAY)]: '{"version":2}' });
  await importFile(page, backupOf({ [TODAY]: { plays: {}, results: {} } }));
  await expect(page.getByRole("status")).toContainText("could not store all of it");
});

test("a link merges only once the player agrees", async ({ page }) => {
  await plant(page, MIXED_HISTORY);
  const link = await exportLink(page);
  await clearStorage(page);

  await page.goto(link);
  await expect(page.getByRole("dialog")).toContainText("7 days");
  await expectAccessible(page);
  await button(page, "Cancel").click();
  expect(await readStorage(page)).toEqual({});

  await page.goto(link);
  await button(page, "Merge").click();
  await expect(page.locator("#stars")).toHaveText("25");
  await expect(page).toHaveURL(/\/stats\/$/);
});

test("a link that is cut off, mangled or vast changes nothing and says why", async ({ page }) => {
  const pack = (text) => deflateSync(text).toString("base64url");
  const refusals = [
    [pack(backupOf({})).slice(0, -8), "cut off or damaged"],
    ["%%%", "cut off or damaged"],
    [pack(" ".repeat(40_000_000)), "too large"],
  ];
  for (const [code, reason] of refusals) {
    await plant(page, THREE_DAYS);
    await page.goto(`./stats/#import=${code}`);
    await expect(page.getByRole("status")).toContainText(reason);
    expect(await readStorage(page)).toEqual(THREE_DAYS);
  }
});

test("a file that version 1 exported still opens", async ({ page }) => {
  await importFile(page, savedFile("export-v1.json"));
  await expectVersion1Progress(page);
});

test("a link that version 1 made still opens", async ({ page }) => {
  await page.goto(savedFile("link-v1.txt").trim());
  await button(page, "Merge").click();
  await expect(page.locator("#days_played")).toHaveText("1");
});
