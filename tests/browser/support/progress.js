// Plants and reads the progress that the site under /sums/ keeps.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { exportFile } from "./backups.js";
import { answer, button, click, expectIngots, expectTiles, heading, working } from "./player.js";
import { TODAY } from "./site.js";

export const dayKey = (date) => `sumsmith /sums/ day ${date}`;

export const readStorage = (page) => page.evaluate(() => ({ ...localStorage }));

export const storedDay = async (page, date = TODAY) => JSON.parse((await readStorage(page))[dayKey(date)]);

/** Stores `entries` (text by key) from a page that runs no script of the site's. */
export async function plant(page, entries) {
  await page.goto("./robots.txt");
  await page.evaluate((planted) => Object.assign(localStorage, planted), entries);
}

/** Stores `months` (text by month) in the site's database, after `plant`. */
export const plantDatabase = (page, months) =>
  page.evaluate(async (planted) => {
    const request = indexedDB.open("sumsmith /sums/", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("unreadable", { autoIncrement: true });
      const store = request.result.createObjectStore("months");
      for (const [month, text] of Object.entries(planted)) store.put(text, month);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, months);

/** Storage entries for days that have only results: `{"2027-03-01": {"reach-hard": [stars, onTime]}}`. */
export function history(days) {
  const entry = ([date, levels]) => {
    const results = Object.entries(levels).map(([name, [stars, onTime]]) => [name, { stars, onTime }]);
    return [dayKey(date), JSON.stringify({ version: 1, plays: {}, results: Object.fromEntries(results) })];
  };
  return Object.fromEntries(Object.entries(days).map(entry));
}

/** Storage entries for days whose results have scores: `{"2027-03-01": {"reach-hard": [stars, points, seconds, clock]}}`. */
export function scoredHistory(days) {
  const entry = ([date, levels]) => {
    const results = Object.entries(levels).map(([name, [stars, points, seconds, clock]]) => [name, { stars, onTime: stars > 0, score: { points, seconds, clock } }]);
    return [dayKey(date), JSON.stringify({ version: 3, plays: {}, results: Object.fromEntries(results) })];
  };
  return Object.fromEntries(Object.entries(days).map(entry));
}

/** Hard has points and a clock, Standard only a clock, and Beginner only points. */
export const SCORED_HISTORY = scoredHistory({
  "2027-03-12": { "reach-hard": [3, 10, 12, "standard"] },
  "2027-03-13": { "reach-hard": [3, 10, 51, "doubled"] },
  "2027-03-14": { "reach-hard": [3, 10, 20, "standard"], "reach-beginner": [1, 5, null, null] },
  "2027-03-15": { "reach-hard": [1, 10, 4, "standard"] },
  "2027-03-16": { "reach-hard": [0, 0, 30, "standard"] },
  "2027-03-17": { "reach-standard": [3, null, 65, "standard"] },
  "2027-03-18": { "reach-hard": [1, 5, null, "off"] },
  "2027-03-19": { "reach-hard": [2, 7, 24, "doubled"] },
});

/** A day of each kind. On 20 March the streak is 2, the best 3, and 7 days have earned 25 stars. */
export const MIXED_HISTORY = history({
  "2027-03-02": { "forge-easy": [3, true], "reach-beginner": [3, true], "reach-hard": [1, true] },
  "2027-03-03": { "forge-easy": [2, true] },
  "2027-03-04": { "forge-easy": [3, true], "forge-hard": [0, false] },
  "2027-03-05": { "reach-standard": [3, false] },
  "2027-03-06": { "forge-hard": [0, false] },
  "2027-03-18": { "forge-easy": [3, true], "forge-normal": [2, true], "retired-level": [3, true] },
  "2027-03-19": { "reach-beginner": [2, true] },
});

/** Opens the statistics and checks some of `streak`, `best_streak`, `days_played` and `stars`. */
export async function expectTotals(page, totals, root = "./") {
  await page.goto(`${root}stats/`);
  for (const [id, total] of Object.entries(totals)) {
    await expect(page.locator(`#${id}`), id).toHaveText(String(total));
  }
}

/** Loads a page afresh, even where only its `#` differs from the one now open. */
export async function openAfresh(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

/** A file that an earlier release wrote. These are never edited. */
export const savedFile = (name) => readFileSync(new URL(`../../stored/saves/${name}`, import.meta.url), "utf8");

/** The version 1 files hold all of 19 March, and two games left unfinished on the 20th. */
export async function expectVersion1Progress(page) {
  await expectTotals(page, { streak: 1, days_played: 1, stars: 10 });
  await page.goto("./#forge-normal");
  await expectIngots(page, [12, 11, 2]);
  await page.keyboard.press("z");
  await expectIngots(page, [10, 2, 11, 2]);
  await page.goto("./#reach-standard");
  await expectTiles(page, [6, 13, 15, 5, 1]);
  await expect(answer(page)).toHaveValue(/^\(6 \+/);
  await page.goto("./2027-03-19/#reach-standard");
  await expect(heading(page, /^Reached in/)).toBeVisible();
  await expect(page.getByRole("main")).toContainText("(6 + 6 + 8) × 11 + 4");
  await expect(page.getByRole("main")).toContainText("1 hint");
}

/** The two of 20 March, in the files of versions 2 and 3. */
export async function expectPlaysUnderWay(page) {
  await page.goto("./#forge-normal");
  await expectIngots(page, [17, 3, 2]);
  await page.keyboard.press("z");
  await expectIngots(page, [6, 11, 3, 2]);
  await page.goto("./#reach-standard");
  await expect(answer(page)).toHaveValue("(6 +");
  await button(page, "Result").click();
  await expect(page.getByText("1 hint", { exact: true })).toBeVisible();
}

/** The version 3 files hold 19 March, won, two plays under way on the 20th, and on 18 March a round won and a round lost. */
export async function expectVersion3Scores(page) {
  await expectTotals(page, { streak: 3, days_played: 3, stars: 22 });
  expect((await storedDay(page, "2027-03-18")).results).toEqual({
    "countdown-timed": { stars: 2, onTime: true, score: { points: 7, seconds: 24, clock: "doubled" } },
    "against-the-clock": { stars: 0, onTime: false, score: { points: null, seconds: 30, clock: "standard" } },
  });
}

/**
 * The version 4 files hold all of 19 January in the database, a round declared on 19 March after its answer was read, and
 * on the 20th a run under way with a lost fork, and a line of Steps.
 */
export async function expectVersion4Progress(page) {
  await expectTotals(page, { days_played: 3, stars: 19 });
  await expect(page.getByText("after a route was shown, and is left out")).toBeVisible();
  const { days } = JSON.parse(await exportFile(page));
  expect(days).toEqual(JSON.parse(savedFile("export-v4.json")).days);
  await page.goto("./#forge-normal");
  await expectIngots(page, [38, 2, 2]);
  await page.goto("./#reach-standard");
  await click(page, "Steps");
  await expect(working(page).first()).toContainText("4 + 1 = 5");
}
