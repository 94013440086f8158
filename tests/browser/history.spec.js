// Sets, times and rest days in the statistics and the archive.
import { exportFile } from "./support/backups.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { overflow } from "./support/layout.js";
import { button } from "./support/player.js";
import { dayKey, expectTotals, plant, readStorage } from "./support/progress.js";

test.use({ viewport: { width: 320, height: 568 } });

const win = (stars, seconds) => ({ stars, onTime: true, seconds });
const board = (stars, points, seconds) => ({ stars, isExact: points === 10, seconds, score: { points, seconds: null, clock: null } });

/** By the day of March 2027. The 18th has no win. */
const RESULTS = {
  11: { "forge-normal": win(3, 200) },
  12: { "forge-normal": win(3, 100) },
  13: { "forge-normal": win(3, 130) },
  14: { "forge-normal": win(2, 20) },
  15: { "reach-hard": win(1, 9) },
  16: { ladder: { stars: 3, onTime: true, boards: [board(3, 10, 30), board(3, 10, 45)] } },
  17: { ladder: { stars: 2, onTime: true, boards: [board(3, 10, 5), board(2, 7, 5)] } },
  18: { ladder: { stars: 0, onTime: false, boards: [board(2, 7, 5), null] } },
  19: { "forge-normal": { stars: 3, onTime: true } },
};

test.beforeEach(({ page }) =>
  plant(page, Object.fromEntries(Object.entries(RESULTS).map(([day, results]) => [dayKey(`2027-03-${day}`), JSON.stringify({ version: 5, plays: {}, results })]))),
);

test("the statistics give each level's times, a set's points, and the day that a rest day covered", async ({ page }) => {
  await expectTotals(page, { streak: 8, stars: 20 });
  const cells = (table, level) => page.getByRole("table", { name: table }).getByRole("row", { name: level }).getByRole("cell");
  await expect(cells("Times", "Normal")).toHaveText(["1:40", "2:10"]);
  await expect(cells("Times", "Hard")).toHaveText(["–", "–"]);
  await expect(cells("Times", "ladder")).toHaveText(["1:15", "1:15"]);
  await expect(cells("Stars by level", "ladder")).toHaveText(["1", "1", "0", "0"]);
  await expect(page.locator(".figures dd")).toHaveText(["44", "14.7"]);

  await expect(page.getByText("Rest day", { exact: true })).toBeVisible();
  await button(page, "Previous day").click({ clickCount: 2 });
  await expect(page.locator(".day-reader")).toContainText("18 March 2027: begun. A rest day kept your streak");
  expect((await overflow(page))[0]).toBe(0);
  await expectAccessible(page);
});

test("the statistics say how many rest days are held", async ({ page }) => {
  await plant(page, { [dayKey("2027-03-18")]: JSON.stringify({ version: 5, plays: {}, results: { "forge-normal": win(3, 60) } }) });
  await page.goto("./stats/");
  await expect(page.getByText("You have 1 rest day.")).toBeVisible();
  await expect(page.getByText("Rest day", { exact: true })).toBeHidden();
});

test("the archive gives a set its mean stars and the sum of its points", async ({ page }) => {
  await page.goto("./archive/");
  await expect(page.getByRole("link", { name: / 17 March 2027/ })).toHaveAccessibleName(/won on time, 2 stars\. ladder: 17 points/);
  await expect(page.getByRole("link", { name: / 18 March 2027/ })).toHaveAccessibleName(/begun\. ladder: 7 points/);
});

test("an old set moves to the database whole, and its summary still serves the statistics", async ({ page }) => {
  const date = "2027-01-05";
  const play = { rules: "reach.4.1-10.asm.positive.some.10-60", boards: "4,6,2,2=24", moves: ["V4*6"], help: { hints: 0, routeShown: false }, seconds: 12 };
  const day = { plays: { "ladder/0": play }, results: { ladder: { stars: 3, onTime: true, boards: [board(3, 10, 12), board(3, 10, 13)] } } };
  await plant(page, { [dayKey(date)]: JSON.stringify({ version: 5, ...day }) });
  await page.goto("./stats/");
  await expect.poll(() => readStorage(page)).not.toHaveProperty([dayKey(date)]);
  await page.reload();
  await expect(page.getByRole("table", { name: "Times" }).getByRole("row", { name: "ladder" })).toContainText("0:25");
  expect(JSON.parse(await exportFile(page)).days[date]).toMatchObject(day);
});
