// Which day is played, and what happens when the day turns.
import { expect, test, TODAY } from "./support/fixtures.js";
import { collisions, overflow } from "./support/layout.js";
import { layoutShift } from "./support/layout-shift.js";
import { answer, expectIngots, expectTiles, forgeByKeyboard, heading, ingots, link, solve, takeWholeRoute, tiles } from "./support/player.js";

const TOMORROW = "2027-03-21";

const expectDay = (page, date) => expect(page.getByRole("heading", { level: 1 }).locator("time")).toHaveAttribute("datetime", date);

test.describe("late in the evening in New York", () => {
  test.use({ timezoneId: "America/New_York", now: "2027-11-07T23:30-05:00" });

  test("the boards are those of the player's own date", async ({ page, site }) => {
    await page.goto("./");
    await expectDay(page, "2027-11-07");
    await expectIngots(page, site.boards("forge-easy", "2027-11-07")[0].tiles);
  });
});

test("a board begun at 23:59 and solved at 00:01 counts for its own day, and the new day is offered", async ({ page, site }) => {
  const [board] = site.boards("reach-beginner");
  await page.clock.setFixedTime(`${TODAY}T23:59Z`);
  await page.goto("./#reach-beginner");
  await tiles(page).first().click();
  await page.clock.setFixedTime(`${TOMORROW}T00:01Z`);
  await expect(link(page, "Play the new day")).toBeVisible();
  await expect(page.locator("h1 time")).toBeInViewport();
  await expectTiles(page, board.tiles);
  await solve(page, board.solution);
  await expect(page.getByText("1 day streak")).toBeVisible();
  await link(page, "Play the new day").click();
  await expectDay(page, TOMORROW);
  await expectTiles(page, site.boards("reach-beginner", TOMORROW)[0].tiles);
  await expect(answer(page)).toHaveValue("");
});

test("a reload after midnight leads back to yesterday's unfinished level, until it is finished", async ({ page, site }) => {
  const offer = link(page, "Finish yesterday’s game");
  await page.goto("./#reach-beginner");
  await answer(page).fill("(");
  await page.clock.setFixedTime(`${TOMORROW}T00:01Z`);
  await page.reload();
  await expect(tiles(page)).toHaveCount(4);
  await expectDay(page, TOMORROW);
  expect(await page.evaluate(layoutShift)).toBe(0);
  expect(await overflow(page)).toEqual([0, 0]);
  expect(await collisions(page)).toEqual([]);
  await offer.click();
  await expect(answer(page)).toHaveValue("(");
  await solve(page, site.boards("reach-beginner")[0].solution);
  await expect(page.getByText("1 day streak")).toBeVisible();
  await link(page, "Play today’s puzzles").click();
  await expectDay(page, TOMORROW);
  await expect(offer).toHaveCount(0);
});

test("a tab left open overnight offers the new day", async ({ page, site }) => {
  await page.goto("./");
  await expect(ingots(page)).toHaveCount(4);
  await page.clock.setFixedTime(`${TOMORROW}T08:00Z`);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await link(page, "Play the new day").click();
  await expectIngots(page, site.boards("forge-easy", TOMORROW)[0].tiles);
});

test("a result left open overnight leads to the new day in place of yesterday's next level", async ({ page, site }) => {
  await page.goto("./#reach-beginner");
  await solve(page, site.boards("reach-beginner")[0].solution);
  await expect(link(page, "Try Standard")).toBeVisible();
  await page.clock.setFixedTime(`${TOMORROW}T08:00Z`);
  await expect(link(page, "Try Standard")).toHaveCount(0);
  await link(page, "Play today’s puzzles").click();
  await expectDay(page, TOMORROW);
});

test("a past day's page plays that day and says so, and its fragment picks the ruleset", async ({ page, site }) => {
  await page.goto("./2027-03-05/#forge-hard");
  await expect(heading(page, "No. 5")).toBeVisible();
  await expectIngots(page, site.boards("forge-hard", "2027-03-05")[0].tiles);
  expect(await page.evaluate(layoutShift)).toBe(0);
  expect(await overflow(page)).toEqual([0, 0]);
  await link(page, "A past day · Go to today").click();
  await expectDay(page, TODAY);
});

test("a future day's page says when it opens, and opens then", async ({ page }) => {
  await page.goto("./2027-03-23/");
  await expect(page.getByText(/Puzzle No\. 23 opens on Tuesday,? 23 March 2027/)).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText("Opens in 2 days, 12:00:00");
  await expect(ingots(page)).toHaveCount(0);
  await page.clock.setFixedTime("2027-03-23T00:00Z");
  await expect(ingots(page)).toHaveCount(4);
});

test("before the first day there is a countdown, and practice", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-28T21:00Z");
  await page.goto("./");
  await expect(page.getByRole("timer")).toHaveText("Opens in 3:00:00");
  await link(page, "Practice").click();
  await expect(ingots(page)).toHaveCount(4);
});

test("past the last built day, boards are dealt on the device, alike for everyone, and kept once begun", async ({ page, host, buildSite }) => {
  const site = buildSite({ daysAhead: 1 });
  const address = `${host.serve("/short/", site)}#reach-beginner`;
  await page.goto(address);
  await solve(page, site.boards("reach-beginner")[0].solution);

  await page.clock.setFixedTime(`${TOMORROW}T12:00Z`);
  await page.reload();
  await expect(tiles(page)).toHaveCount(4);
  const dealt = await tiles(page).allTextContents();
  await page.reload();
  await expectTiles(page, dealt);
  await takeWholeRoute(page);
  const route = /[(\d][\d\s()+−×]{4,}/.exec(await page.getByRole("status").textContent())[0];

  const handSet = '+++\n[boards]\nreach-beginner = ["10,10,9,9=38"]\n+++\n';
  site.build({ files: { "sumsmith.toml": `start = ${TODAY}\ndays_ahead = 5\n`, [`content/days/${TOMORROW}.md`]: handSet } });
  await page.reload();
  await expectTiles(page, dealt);
  await solve(page, route);
  await expect(page.getByText("2 day streak")).toBeVisible();
});

test("a day past the last built one can be played later, from its address", async ({ page }) => {
  await page.clock.setFixedTime("2028-01-10T12:00Z");
  await page.goto("./?day=2028-01-05");
  await expectDay(page, "2028-01-05");
  await expect(ingots(page)).toHaveCount(4);
  await page.goto("./?day=2028-02-30");
  await expectDay(page, "2028-01-10");
});

test("the home page shows the note of the visitor's day, with working links", async ({ page, host, buildSite }) => {
  const files = { [`content/days/${TODAY}.md`]: "First note.", [`content/days/${TOMORROW}.md`]: "See [the rules](/forge/)." };
  const address = host.serve("/noted/", buildSite({ files }));
  await page.goto(address);
  await expect(page.getByText("First note.")).toBeVisible();
  await page.clock.setFixedTime(`${TOMORROW}T12:00Z`);
  await page.reload();
  await expect(link(page, "the rules")).toHaveAttribute("href", `${address}forge/`);
  await expect(page.getByText("First note.")).toHaveCount(0);
});

test("a saved play that the rules refuse is replaced by the day's board", async ({ page, site }) => {
  const [board] = site.boards("reach-beginner");
  await page.goto("./#reach-beginner");
  await tiles(page).first().click();
  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) localStorage.setItem(key, text.replace('"moves":[]', '"moves":["?"]'));
  });
  await page.reload();
  await expect(page.getByRole("alert")).toHaveCount(1);
  await expectTiles(page, board.tiles);
  await solve(page, board.solution);
});

test("a day whose boards cannot be fetched says so, and offers practice", async ({ page }) => {
  await page.clock.setFixedTime(`${TOMORROW}T12:00Z`);
  await page.route("**/boards.json", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await expect(link(page, "Practice")).toBeVisible();
});

test("correcting a published day leaves a game in progress and a result whole", async ({ page, buildSite, host }) => {
  const site = buildSite();
  const address = host.serve("/corrected/", site);
  const [run, [solved]] = [site.boards("forge-easy"), site.boards("reach-beginner")];
  await page.goto(`${address}#reach-beginner`);
  await solve(page, solved.solution);
  await page.goto(`${address}${TODAY}/#forge-easy`);
  await forgeByKeyboard(page, run[0]);
  await expectIngots(page, run[1].tiles);
  const stored = () => page.evaluate((date) => localStorage[`sumsmith /corrected/ day ${date}`], TODAY);
  const before = await stored();

  for (const name of ["forge-easy", "forge-normal", "reach-beginner"]) site.run("redeal", TODAY, "--ruleset", name, "--published", "--today", TODAY);
  site.build();
  await page.reload();
  await expectIngots(page, run[1].tiles);
  expect(await stored()).toBe(before);
  await page.goto(`${address}#forge-normal`);
  await expectIngots(page, site.boards("forge-normal")[0].tiles);
});
