// A save lasts a lifetime: old days move to IndexedDB, and nothing is lost on the way.
import { isDeepStrictEqual } from "node:util";
import { exportFile, importFile } from "./support/backups.js";
import { inFirefox, inWebKit } from "./support/engines/fixtures.js";
import { expect, test, TODAY } from "./support/fixtures.js";
import { countExported, fillStorage, FULL_DAY, holdTransaction, importHistory, TWENTY_YEARS } from "./support/lifetime.js";
import { button, heading, link, solve, status } from "./support/player.js";
import { dayKey, expectTotals, plant, readStorage, savedFile, SCORED_HISTORY, storedDay } from "./support/progress.js";
import { standardSite } from "./support/site.js";

const HISTORY = { fullDay: FULL_DAY, last: "2027-03-19" };
const whole = (days) => ({ plays: days, routes: days, results: days, inLink: days });
const figure = (count) => count.toLocaleString("en");
const firstBoard = () => standardSite.boards("reach-beginner")[0];

/** Runs in a page. */
const isTodayWon = (key) => Boolean(localStorage[key]?.includes('"stars":3'));
const withoutDatabase = () => Object.defineProperty(window, "indexedDB", { value: undefined });

const storedDates = async (page) => Object.keys(await readStorage(page)).flatMap((key) => key.match(/ day (\S+)$/)?.[1] ?? []);

test("twenty years import and export whole, and today's win joins their streak", async ({ page }) => {
  await page.goto("./stats/");
  expect(await page.evaluate(importHistory, { ...HISTORY, count: TWENTY_YEARS })).toMatchObject({ isStored: true, days: TWENTY_YEARS });
  await page.goto("./#reach-beginner");
  await solve(page, firstBoard().solution);
  await expectTotals(page, { streak: figure(TWENTY_YEARS + 1), stars: figure(TWENTY_YEARS * 18 + 3) });
  expect(await page.evaluate(countExported, HISTORY)).toEqual(whole(TWENTY_YEARS));
});

test("a file of more than 32 MB is imported", async ({ page }) => {
  await page.goto("./stats/");
  const fullDay = FULL_DAY + " ".repeat(33_000_000);
  expect(await page.evaluate(importHistory, { ...HISTORY, fullDay, count: 1 })).toMatchObject({ isStored: true, days: 1 });
});

test("a device that is full recovers by itself, and loses nothing", async ({ page }) => {
  await plant(page, {});
  const days = await page.evaluate(fillStorage, HISTORY);
  await page.goto("./#reach-beginner");
  await solve(page, firstBoard().solution);
  await expect.poll(() => page.evaluate(isTodayWon, dayKey(TODAY))).toBe(true);
  await expect(page.getByText("storage is full")).toHaveCount(0);
  await expectTotals(page, { streak: figure(days + 1) });
  expect(await page.evaluate(countExported, HISTORY)).toEqual(whole(days));
});

for (const [engine, testIn] of Object.entries({ Firefox: inFirefox, WebKit: inWebKit })) {
  testIn(`in ${engine}, a full device recovers, and then holds twenty years whole`, async ({ visitor }) => {
    const expectStreak = async (days) => {
      await visitor.open("stats/");
      await visitor.poll(() => document.getElementById("streak").textContent).toBe(figure(days));
    };
    await visitor.open("questions/");
    const days = await visitor.tab.run(fillStorage, HISTORY);
    await visitor.open("#reach-beginner");
    await visitor.solve(firstBoard());
    await visitor.poll(isTodayWon, dayKey(TODAY)).toBe(true);
    await expectStreak(days + 1);

    expect(await visitor.tab.run(importHistory, { ...HISTORY, count: TWENTY_YEARS })).toMatchObject({ isStored: true, days: TWENTY_YEARS - days });
    await expectStreak(TWENTY_YEARS + 1);
    expect(await visitor.tab.run(countExported, HISTORY)).toEqual(whole(TWENTY_YEARS));
  });
}

test.describe("a transaction that is left open", () => {
  const THREE_MONTHS = { ...HISTORY, count: 90 };
  const STORED = { isStored: true, days: THREE_MONTHS.count };

  inWebKit("in WebKit, locks no later page out, and is finished on the way back", async ({ visitor }) => {
    await visitor.open("stats/");
    await visitor.tab.run(holdTransaction, "write");
    await visitor.tab.run(`(history) => void (${importHistory})(history).then((merged) => (window.merged = merged))`, THREE_MONTHS);
    await visitor.poll(() => window.isHolding).toBe(true);
    await visitor.tab.goto(`${visitor.root}archive/`);
    expect(await visitor.tab.run(importHistory, THREE_MONTHS)).toMatchObject(STORED);
    await visitor.tab.run(() => void setTimeout(() => history.back()));
    await visitor.poll(() => window.merged).toMatchObject(STORED);
    expect(await visitor.tab.run(countExported, HISTORY)).toEqual(whole(THREE_MONTHS.count));
  });

  for (const kind of ["creation", "write"]) {
    test(`a hidden tab's ${kind} is rolled back for another tab, and is repeated when its own is shown`, async ({ page, context }) => {
      const setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
      await page.addInitScript(holdTransaction, kind);
      await page.goto("./stats/");
      const hiddenImport = page.evaluate(importHistory, THREE_MONTHS);
      await page.waitForFunction(() => window.isHolding);
      await page.evaluate(setHidden, true);

      const other = await context.newPage();
      await other.goto("./stats/");
      expect(await other.evaluate(importHistory, { ...HISTORY, last: "2026-06-30", count: 1 })).toMatchObject({ isStored: true, days: 1 });
      expect(await storedDates(other)).toEqual([]);
      await page.evaluate(setHidden, false);
      expect(await hiddenImport).toMatchObject(STORED);
      expect(await page.evaluate(countExported, HISTORY)).toEqual(whole(THREE_MONTHS.count + 1));
    });
  }
});

test("a full device whose database never answers still keeps today's win, and every result", async ({ page }) => {
  await plant(page, {});
  const days = await page.evaluate(fillStorage, HISTORY);
  await page.addInitScript(() => (IDBFactory.prototype.open = () => Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} })));
  await page.goto("./#reach-beginner");
  await solve(page, firstBoard().solution);
  const isStoredSoon = () => page.clock.fastForward(10_000).then(() => page.evaluate(isTodayWon, dayKey(TODAY)));
  await expect.poll(isStoredSoon).toBe(true);
  await expectTotals(page, { streak: figure(days + 1) });
});

test.describe("with no database", () => {
  test.beforeEach(({ page }) => page.addInitScript(withoutDatabase));

  test("a full device gives up the oldest moves for today's win, and keeps every route and result", async ({ page }) => {
    await plant(page, {});
    const days = await page.evaluate(fillStorage, HISTORY);
    await page.goto("./#reach-beginner");
    await solve(page, firstBoard().solution);
    await expect.poll(() => page.evaluate(isTodayWon, dayKey(TODAY))).toBe(true);
    await expectTotals(page, { streak: figure(days + 1) });
    const { plays, ...kept } = await page.evaluate(countExported, HISTORY);
    expect(kept).toEqual({ routes: days, results: days, inLink: days });
    expect(days - plays).toBeLessThan(4);
    expect((await storedDay(page, (await storedDates(page)).sort()[0])).plays["forge-easy"].moves).toEqual([]);
  });

  test("an import that does not fit keeps every result, and the moves of the latest days", async ({ page }) => {
    const count = 5 * 365;
    await page.goto("./stats/");
    expect(await page.evaluate(importHistory, { ...HISTORY, count })).toMatchObject({ isStored: false, days: count });
    await expectTotals(page, { streak: figure(count) });
    const dates = (await storedDates(page)).sort();
    expect(dates.length).toBeGreaterThan(1000);
    expect(Date.parse(HISTORY.last) - Date.parse(dates[0])).toBe((dates.length - 1) * 86_400_000);
    expect(await page.evaluate(countExported, HISTORY)).toEqual({ ...whole(count), plays: dates.length, routes: dates.length });
  });
});

test.describe("months later", () => {
  test.use({ now: "2027-06-01T12:00Z" });

  async function moveToDatabase(page, entries) {
    await plant(page, entries);
    await page.goto("./stats/");
    await expect.poll(() => storedDates(page)).toEqual([]);
  }

  for (const version of [1, 2, 3]) {
    test(`days of version ${version} export and show as they did before they were moved`, async ({ page }) => {
      const look = async () => {
        const { days } = JSON.parse(await exportFile(page));
        // An outline repeats each play's help in the day's own table.
        for (const { plays, help } of Object.values(days)) {
          for (const name of Object.keys(help)) if (isDeepStrictEqual(help[name], plays[name]?.help)) delete help[name];
        }
        await page.goto("./archive/");
        return [days, await page.locator('[data-date^="2027-03-1"]').evaluateAll((days) => days.map((day) => day.ariaLabel))];
      };
      const entries = { ...SCORED_HISTORY, ...JSON.parse(savedFile(`storage-v${version}.json`)) };
      await page.clock.setFixedTime("2027-03-25T12:00Z");
      await plant(page, entries);
      const [days, labels] = await look();
      await page.clock.setFixedTime("2027-06-01T12:00Z");
      await moveToDatabase(page, entries);
      expect(await look()).toEqual([days, labels]);
    });
  }

  test("a game of version 1 is taken up where it was left, and its win is kept with the rest", async ({ page }) => {
    await moveToDatabase(page, JSON.parse(savedFile("storage-v1.json")));
    await page.goto("./2027-03-19/#forge-normal");
    await expect(page.getByText("1 hint", { exact: true })).toBeVisible();
    await button(page, "Play again").click();
    await page.goto("./archive/");
    await expect.poll(() => storedDates(page)).toEqual([]);
    await expect(link(page, /20 March.*begun/)).toBeVisible();
    await page.goto("./2027-03-19/#forge-normal");
    await expect(button(page, "Skip")).toBeVisible();
    await expectTotals(page, { stars: 10 });
  });

  test("a day that is played while it is being moved keeps that play", async ({ page }) => {
    const key = dayKey("2027-03-19");
    await plant(page, { [key]: FULL_DAY });
    await page.addInitScript((played) => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...record) {
        localStorage[played] = localStorage[played].replace('"results":{', '"results":{"another":{"stars":1,"onTime":false},');
        return put.apply(this, record);
      };
    }, key);
    await page.goto("./archive/");
    await expect.poll(() => readStorage(page)).toHaveProperty(["sumsmith /sums/ month 2027-03"]);
    expect((await storedDay(page, "2027-03-19")).results).toHaveProperty("another");
  });

  test("a month's damaged results are restored from the database", async ({ page }) => {
    await moveToDatabase(page, { [dayKey("2027-03-19")]: FULL_DAY });
    await plant(page, { "sumsmith /sums/ month 2027-03": '{"version":4,"levels":["a"],"days":{"2027-03-19":[0,[9]]}}' });
    await expectTotals(page, { stars: 18 });
  });

  test("an old play that the engine refuses is set aside once", async ({ page, site }) => {
    const play = { rules: "reach.nonsense", boards: "1=", moves: ["h", "h", "h"], help: { hints: 0, routeShown: false }, reached: 9 };
    await moveToDatabase(page, { [dayKey(TODAY)]: JSON.stringify({ version: 3, plays: { "reach-beginner": play }, results: {} }) });
    await page.goto(`./${TODAY}/#reach-beginner`);
    await expect(page.getByText("set aside")).toHaveCount(1);
    await solve(page, site.boards("reach-beginner")[0].solution);
    await page.reload();
    await expect(heading(page, /^Reached in/)).toBeVisible();
    await expect(page.getByText("set aside")).toHaveCount(0);
  });

  test("if the database fails, results still show, and no file is exported without the moves", async ({ page }) => {
    await moveToDatabase(page, { [dayKey("2027-03-19")]: FULL_DAY });
    await page.addInitScript(withoutDatabase);
    await page.goto("./2027-03-19/#forge-easy");
    await expect(page.getByText("moves of this day could not be read")).toBeVisible();
    await expect(link(page, "Easy 3 stars")).toBeVisible();
    await expectTotals(page, { stars: 18 });
    await button(page, "Export a file").click();
    await expect(status(page)).toContainText("could not be read");
  });

  test("a second import of old days changes nothing", async ({ page }) => {
    await importFile(page, savedFile("export-v3.json"));
    await expect(status(page)).toContainText("Merged 3 days");
    await importFile(page, savedFile("export-v3.json"));
    await expect(status(page)).toContainText("Nothing was changed");
  });
});
