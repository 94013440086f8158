// The archive and the statistics.
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { button, solve } from "./support/player.js";
import { expectTotals, MIXED_HISTORY, plant } from "./support/progress.js";

const day = (page, date) => page.getByRole("link", { name: new RegExp(`day,? ${date}`) });

test("the archive marks each day with its result, up to today", async ({ page }) => {
  await plant(page, MIXED_HISTORY);
  await page.goto("./archive/");
  await expect(day(page, "2 March")).toHaveAccessibleName(/No\. 2: won on time, 7 stars$/);
  await expect(day(page, "5 March")).toHaveAccessibleName(/won late, 3 stars$/);
  await expect(day(page, "6 March")).toHaveAccessibleName(/not won$/);
  await expect(day(page, "7 March")).toHaveAccessibleName(/No\. 7$/);
  await expect(day(page, "20 March")).toHaveAttribute("aria-current", "date");
  await expect(day(page, "21 March")).toHaveCount(0);
});

test("a day picked from the archive shows as begun on the way back", async ({ page }) => {
  await page.goto("./archive/");
  await day(page, "7 March").click();
  await button(page, "Hint").click();
  await page.goBack();
  await expect(day(page, "7 March")).toHaveAccessibleName(/begun$/);
});

test("the archive follows the visitor's clock, and days beyond the build can be played", async ({ page, site }) => {
  await page.clock.setFixedTime("2027-11-20T12:00Z");
  await page.goto("./archive/");
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("November 2027");
  await day(page, "16 November").click();
  await button(page, "Hint").click();
  await page.goto("./archive/");
  await expect(day(page, "16 November")).toHaveAccessibleName(/begun$/);
  await page.goto(`${await day(page, "14 November").getAttribute("href")}#reach-beginner`);
  await solve(page, site.boards("reach-beginner", "2027-11-14")[0].solution);
});

test("before the first day, the archive says when it opens", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-20T12:00Z");
  await page.goto("./archive/");
  await expect(page.getByText(/first puzzles open on Monday,? 1 March 2027/)).toBeVisible();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the archive is still a calendar of links", async ({ page, host, buildSite }) => {
    await page.goto(`${host.serve("/plain/", buildSite({ start: "2027-02-25" }))}archive/`);
    await expect(page.getByRole("heading", { level: 2 })).toHaveText(["March 2027", "February 2027"]);
    await expect(page.getByRole("main").getByRole("link")).toHaveCount(24);
    const [thursday, nextThursday] = [day(page, "25 February"), day(page, "4 March")];
    expect((await thursday.boundingBox()).x).toBe((await nextThursday.boundingBox()).x);
    await thursday.click();
    await expect(page).toHaveURL(/\/plain\/2027-02-25\/$/);
  });
});

test("the statistics total the results, by day and by ruleset", async ({ page }) => {
  await plant(page, MIXED_HISTORY);
  await expectTotals(page, { streak: 2, best_streak: 3, days_played: 7, stars: 25 });
  await expect(page.getByText("keep your streak")).toBeVisible();
  await expect(page.getByRole("img", { name: /March 2027: 6 days with a win/ })).toBeVisible();
  await expect(page.getByTitle(/ 2 March 2027: 7 stars/)).toHaveAttribute("data-heat", "3");
  const counts = (level) => page.getByRole("row", { name: level }).getByRole("cell");
  await expect(counts("Forge Easy")).toHaveText(["3", "1", "0", "0"]);
  await expect(counts("Forge Hard")).toHaveText(["0", "0", "0", "2"]);
  await expect(counts("retired-level")).toHaveText(["1", "0", "0", "0"]);
});

test("the heat map tells a lost day from a late, a begun and an unplayed one", async ({ page }) => {
  await plant(page, MIXED_HISTORY);
  await page.goto("./2027-03-08/");
  await button(page, "Skip").click();
  await page.goto("./stats/");
  for (const words of ["5 March 2027: 3 stars, won late", "6 March 2027: not won", "7 March 2027: not played", "8 March 2027: begun"]) {
    await expect(page.getByTitle(new RegExp(` ${words}$`))).toBeVisible();
  }
  await expect(button(page, "Earlier year")).toHaveCount(0);
});

test("the heat map goes back a year at a time, as far as the site's first", async ({ page }) => {
  await page.clock.setFixedTime("2029-06-10T12:00Z");
  await plant(page, MIXED_HISTORY);
  await page.goto("./stats/");
  await expect(button(page, "Later year")).toBeDisabled();
  for (const months of ["July 2027 to June 2028", "March 2027 to February 2028"]) {
    await button(page, "Earlier year").click();
    await expect(page.getByText(months)).toBeVisible();
  }
  await expect(button(page, "Earlier year")).toBeDisabled();
  await expect(page.getByTitle(/ 2 March 2027: 7 stars/)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Later year").click();
  await expect(page.getByRole("img", { name: /from July 2027: 0 days/ })).toBeVisible();
});

test.describe("seen from Los Angeles, a London site's statistics", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("give each deadline in the player's own time, until it has passed", async ({ page, host, buildSite }) => {
    const root = host.serve("/london/", buildSite({ config: 'timezone = "Europe/London"' }));
    await page.goto(root);
    await button(page, "Skip").click();
    await page.clock.setFixedTime("2027-03-21T01:00Z");
    await page.goto(`${root}stats/`);
    await expect(page.locator("#today")).toContainText(/until 8:00\sPM/);
    await page.clock.setFixedTime("2027-03-21T03:00Z");
    await expect(page.locator("#today")).toContainText("start a streak");

    await page.evaluate(() => (localStorage["sumsmith /london/ day 2027-03-21"] = '{"version":3,"plays":{},"results":{"a":{"stars":3,"onTime":true}}}'));
    await page.reload();
    await expect(page.locator("#today")).toContainText(/New puzzles come at 5:00\sPM/);
  });
});

test.describe("on a small phone, the heat map", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, now: "2027-05-31T12:00Z" });

  const map = (page) => page.getByRole("img", { name: /A map of the year/ });
  const expectRead = (page, words) => expect(page.locator(".day-reader [aria-live]")).toContainText(words);

  test.beforeEach(async ({ page }) => {
    await plant(page, MIXED_HISTORY);
    await page.goto("./stats/");
  });

  test("has labels of 12 pixels or more, each within its row", async ({ page }) => {
    const labels = await map(page).locator("span").evaluateAll((spans) =>
      spans.map((span) => ({ size: parseFloat(getComputedStyle(span).fontSize), ...span.getBoundingClientRect().toJSON() })),
    );
    expect(labels).toHaveLength(12);
    expect(labels.filter(({ size, bottom }, index) => size < 12 || bottom > labels[index + 1]?.top)).toEqual([]);
  });

  test("reads out the day that is tapped, and steps from it", async ({ page }) => {
    await expectRead(page, "31 May 2027: not played");
    await expect(button(page, "Next day")).toBeDisabled();
    await page.getByTitle(/ 3 March 2027/).tap();
    await expectRead(page, " 3 March 2027: 2 stars");
    await button(page, "Previous day").tap();
    await expectRead(page, " 2 March 2027: 7 stars");
    await expect(map(page).locator(".picked")).toHaveAttribute("title", / 2 March/);
  });

  test("follows the arrow keys by day and by month, as far as there are days", async ({ page }) => {
    await page.getByRole("main").getByRole("link", { name: "Play", exact: true }).press("Tab");
    await expect(map(page)).toBeFocused();
    for (const [key, words] of [
      ["ArrowUp", "30 April"],
      ["ArrowUp", "30 March"],
      ["ArrowUp", " 1 March"],
      ["ArrowLeft", " 1 March"],
      ["ArrowRight", " 2 March 2027: 7 stars"],
      ["ArrowDown", " 2 April"],
    ]) {
      await page.keyboard.press(key);
      await expectRead(page, words);
    }
  });
});

test("the statistics follow a game in another tab", async ({ page, context, site }) => {
  await expectTotals(page, { stars: 0 });
  await expect(page.getByText("start a streak")).toBeVisible();
  const game = await context.newPage();
  await game.goto("./#reach-beginner");
  await solve(game, site.boards("reach-beginner")[0].solution);
  await expect(page.locator("#stars")).toHaveText("3");
  await expect(page.getByText("Today is won")).toBeVisible();
});
