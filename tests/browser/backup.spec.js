import { deflateSync } from "node:zlib";
import { clearStorage, exportFile, exportLink, importFile, mergeLink } from "./support/backups.js";
import { expect, expectAccessible, test, TODAY } from "./support/fixtures.js";
import { button, click, forgeByKeyboard, giveUp, heading, link, solve, status } from "./support/player.js";
import { dayKey, expectPlaysUnderWay, expectTotals, expectVersion1Progress, expectVersion2Progress, expectVersion3Scores, expectVersion4Progress, history, MIXED_HISTORY, plant, readStorage, savedFile, SCORED_HISTORY, scoredHistory, storedDay } from "./support/progress.js";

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

test("a merge keeps the best of each result", async ({ page }) => {
  await plant(page, history({ [TODAY]: { a: [1, true] } }));
  await importFile(page, backupOf({ [TODAY]: { plays: {}, results: { a: { stars: 3, onTime: false } } } }));
  expect((await storedDay(page)).results).toEqual({ a: { stars: 3, onTime: true } });
});

test("of two scores, the one with more stars is kept, then more points, the stricter clock and the shorter time", async ({ page }) => {
  const pairs = {
    stars: [[2, 7, 50, "doubled"], [1, 10, 5, "standard"]],
    points: [[1, 10, null, "off"], [1, 5, 5, "standard"]],
    clock: [[3, 10, 29, "standard"], [3, 10, 8, "doubled"]],
    time: [[3, 10, 8, "standard"], [3, 10, 9, "standard"]],
  };
  const [better, worse] = [0, 1].map((side) => scoredHistory({ [TODAY]: Object.fromEntries(Object.entries(pairs).map(([name, pair]) => [name, pair[side]])) }));
  const dayIn = (entries) => JSON.parse(entries[dayKey(TODAY)]);
  for (const [ours, theirs] of [[better, worse], [worse, better]]) {
    await plant(page, ours);
    await importFile(page, backupOf({ [TODAY]: dayIn(theirs) }, { version: 3 }));
    expect((await storedDay(page)).results).toEqual(dayIn(better).results);
  }
});

test("a file and a link both carry scores", async ({ page }) => {
  const resultsIn = (entries) => Object.fromEntries(Object.entries(entries).map(([key, text]) => [key, JSON.parse(text).results]));
  await plant(page, SCORED_HISTORY);
  const [file, address] = [await exportFile(page), await exportLink(page)];
  for (const bringBack of [() => importFile(page, file), () => mergeLink(page, address)]) {
    await clearStorage(page);
    await bringBack();
    expect(resultsIn(await readStorage(page))).toEqual(resultsIn(SCORED_HISTORY));
  }
});

for (const [forged, shown] of [[7, "7 of 8 boards forged"], [8, "Run forged"]]) {
  test(`with ${forged} boards forged on one device and another move on the other, the further play is kept either way`, async ({ page, site }) => {
    const boards = site.boards("forge-easy");
    const expectFurther = async () => {
      await page.goto("./");
      await expect(page.getByRole("img", { name: shown }).or(heading(page, shown))).toBeVisible();
    };
    await page.goto("./");
    for (const board of boards.slice(0, forged)) await forgeByKeyboard(page, board);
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
}

test("moves are compared one by one, and not as joined text", async ({ page, site }) => {
  const { rules, boards } = site.day(TODAY).rulesets.find(({ name }) => name === "reach-beginner");
  const day = (...moves) => ({ plays: { "reach-beginner": { rules, boards, moves } }, results: {} });
  await plant(page, { [dayKey(TODAY)]: JSON.stringify({ version: 1, ...day("c1+2") }) });
  for (const [theirs, kept] of [[["c1+23"], ["c1+2"]], [["c1+2", "c3"], ["c1+2", "c3"]]]) {
    await importFile(page, backupOf({ [TODAY]: day(...theirs) }));
    expect((await storedDay(page)).plays["reach-beginner"].moves).toEqual(kept);
  }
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

test("a board given up in a link of version 1 earns one star at most", async ({ page, site }) => {
  const text = backupOf({ [TODAY]: { plays: {}, results: { "reach-beginner": { stars: 0, onTime: false } } } });
  await mergeLink(page, `./stats/#import=${deflateSync(text).toString("base64url")}`);
  await page.goto("./#reach-beginner");
  await solve(page, site.boards("reach-beginner")[0].solution);
  await expect(link(page, "Beginner 1 star")).toBeVisible();
});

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
    ["", "cut off or damaged"],
    [backupOf({ ...good, "2027-02-30": good["2027-03-10"] }), "cut off or damaged"],
    [backupOf({ ...good, [TODAY]: { plays: {}, results: { a: { stars: 9, onTime: true } } } }), "cut off or damaged"],
    ...[null, 7, {}, { points: "7", seconds: 24, clock: "off" }, { points: 7, seconds: -1, clock: null }, { points: 7, clock: null }, { points: 7, seconds: 24, clock: "tripled" }].map((score) => [
      backupOf({ ...good, [TODAY]: { plays: {}, results: { a: { stars: 2, onTime: true, score } } } }, { version: 3 }),
      "cut off or damaged",
    ]),
    ['{"gamesPlayed": 12}', "not a progress backup"],
    ["null", "not a progress backup"],
    ["%PDF-1.7", "not a progress backup"],
    [backupOf(good, { version: 5 }), "newer version"],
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
  await plant(page, { [dayKey(TODAY)]: '{"version":5}' });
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

test("a link that version 1 made still opens", async ({ page }) => {
  await page.goto(savedFile("link-v1.txt").trim());
  await button(page, "Merge").click();
  await expect(page.locator("#days_played")).toHaveText("1");
});

test("a file and a link that version 2 made still open", async ({ page }) => {
  await mergeLink(page, savedFile("link-v2.txt").trim());
  await expect(page.locator("#stars")).toHaveText("20");
  await importFile(page, savedFile("export-v2.json"));
  await expectVersion2Progress(page);
});

test("a file and a link that version 3 made still open", async ({ page }) => {
  await mergeLink(page, savedFile("link-v3.txt").trim());
  await expectVersion3Scores(page);
  await clearStorage(page);
  await importFile(page, savedFile("export-v3.json"));
  await expectVersion3Scores(page);
  await expectPlaysUnderWay(page);
});

test("a link that version 4 made still opens", async ({ page }) => {
  await mergeLink(page, savedFile("link-v4.txt").trim());
  await expect(page.locator("#days_played")).toHaveText("3");
  await expect(page.getByText("after a route was shown, and is left out")).toBeVisible();
});

test("a file that version 4 exported still opens", async ({ page }) => {
  await importFile(page, savedFile("export-v4.json"));
  await expectVersion4Progress(page);
});
