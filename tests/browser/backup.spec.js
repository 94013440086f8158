import { deflateSync } from "node:zlib";
import { clearStorage, exportFile, exportLink, importFile, mergeLink } from "./support/backups.js";
import { expect, expectAccessible, test, TODAY } from "./support/fixtures.js";
import { button, click, forgeByKeyboard, giveUp, heading, link, solve, status } from "./support/player.js";
import { dayKey, expectTotals, expectVersion1Progress, expectVersion4Progress, history, MIXED_HISTORY, plant, readStorage, savedFile } from "./support/progress.js";

const THREE_DAYS = history({
  "2027-03-17": { "forge-easy": [3, true] },
  "2027-03-18": { "forge-easy": [2, true] },
  "2027-03-19": { "reach-hard": [1, true] },
});

const backupOf = (days, changes = {}) =>
  JSON.stringify({ format: "sumsmith-progress", version: 1, site: { seed: "sumsmith", start: "2027-03-01" }, days, ...changes });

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
  await expect(status(page)).toContainText("Nothing was changed");
  expect(await readStorage(page)).toEqual(once);
  await expectTotals(page, { days_played: 4, streak: 4, stars: 9 });
});

test("with 7 boards forged on one device and another move on the other, the further play is kept either way", async ({ page, site }) => {
  const boards = site.boards("forge-easy");
  const expectFurther = async () => {
    await page.goto("./");
    await expect(page.getByRole("img", { name: "7 of 8 boards forged" })).toBeVisible();
  };
  await page.goto("./");
  for (const board of boards.slice(0, 7)) await forgeByKeyboard(page, board);
  const further = await exportFile(page);
  await clearStorage(page);
  await page.goto("./");
  await click(page, "Skip");
  const behind = await exportFile(page);

  await importFile(page, further);
  await expect(status(page)).toContainText("1 game had got further on the other device");
  await expectFurther();
  await importFile(page, behind);
  await expect(status(page)).toHaveText("1 game had got further here, and stays as it was.");
  await expectFurther();
});

for (const [help, takeHelp, stars] of [
  ["giving up", giveUp, "1 star"],
  ["a hint on an unfinished board", (page) => click(page, "Hint"), "2 stars"],
]) {
  test(`${help} on one device costs its stars on another, by way of a link`, async ({ page, site }) => {
    await page.goto("./#reach-beginner");
    await takeHelp(page);
    const address = await exportLink(page);
    await clearStorage(page);
    await mergeLink(page, address);
    await page.goto("./#reach-beginner");
    await solve(page, site.boards("reach-beginner")[0].solution);
    await expect(link(page, `Beginner ${stars}`)).toBeVisible();
  });
}

test("a long import redraws the archive in another tab once", async ({ page, context }) => {
  const archive = await context.newPage();
  await archive.goto("./archive/");
  await archive.waitForLoadState("networkidle");
  await archive.locator("#months").evaluate((months) => {
    window.redraws = 0;
    new MutationObserver((changes) => (window.redraws += changes.length)).observe(months, { childList: true });
  });
  const dates = Array.from({ length: 464 }, (_, back) => new Date(Date.UTC(2027, 2, 20 - back)).toISOString().slice(0, 10));
  const won = { plays: {}, results: { a: { stars: 3, onTime: true } } };
  await importFile(page, backupOf(Object.fromEntries(dates.toReversed().map((date) => [date, won]))));
  await expect(archive.getByRole("link", { name: /20 March 2027.*won on time/ })).toBeVisible();
  expect(await archive.evaluate(() => window.redraws)).toBe(1);
});

test("an app on the home screen that has no progress offers the import", async ({ page, site }) => {
  await page.addInitScript(() => {
    const match = window.matchMedia;
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
  });
  await page.goto("./");
  await link(page, "Import your progress").click();
  await expect(page.getByText("Import a file")).toBeInViewport();
  await page.goto("./#reach-beginner");
  await solve(page, site.boards("reach-beginner")[0].solution);
  await page.reload();
  await expect(heading(page, "Reached in")).toBeVisible();
  await expect(link(page, "Import your progress")).toHaveCount(0);
  await page.goto("./questions/");
  await expect(page.getByText(/home screen.*starts empty/s)).toContainText("import");
});

test("a file that cannot be used changes nothing and says why", async ({ page }) => {
  const good = { "2027-03-10": { plays: {}, results: { a: { stars: 3, onTime: true } } } };
  const refusals = [
    [backupOf(good).slice(0, -9), "cut off or damaged"],
    ['{"gamesPlayed": 12}', "not a progress backup"],
    [backupOf(good, { version: 6 }), "newer version"],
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

test("an import that must compare plays changes nothing if the engine cannot be fetched", async ({ page }) => {
  const saved = JSON.parse(savedFile("storage-v1.json"));
  await plant(page, saved);
  await page.route("**/*.wasm", (route) => route.abort());
  await importFile(page, savedFile("export-v2.json"));
  await expect(status(page)).toContainText("Check your connection");
  expect(await readStorage(page)).toEqual(saved);
});

test("an import that cannot be stored is not called a success", async ({ page }) => {
  await plant(page, { [dayKey(TODAY)]: '{"version":6}' });
  await importFile(page, backupOf({ [TODAY]: { plays: {}, results: {} } }));
  await expect(page.getByRole("status")).toContainText("could not store all of it");
});

test("a link merges only once the player agrees", async ({ page }) => {
  await plant(page, MIXED_HISTORY);
  const address = await exportLink(page);
  await clearStorage(page);

  await page.goto(address);
  await expect(page.getByRole("dialog")).toContainText("7 days");
  await expectAccessible(page);
  await button(page, "Cancel").click();
  expect(await readStorage(page)).toEqual({});

  await page.goto(address);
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

test("a file that version 4 exported still opens", async ({ page }) => {
  await importFile(page, savedFile("export-v4.json"));
  await expectVersion4Progress(page);
});
