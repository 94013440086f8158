// `[schedule]`, as a player meets it. TODAY is a Saturday.
import { expect, expectAccessible, test as base } from "./support/fixtures.js";
import { expectTiles, giveUp, heading, solve } from "./support/player.js";

const LEVELS = 'rulesets = ["forge-easy", "reach-beginner", "reach-standard"]';
const config = (weekdays) => `${LEVELS}\n[schedule]\nreach-standard = { weekdays = ${JSON.stringify(weekdays)} }`;

const test = base.extend({
  site: ({ buildSite }, use) => use(buildSite({ config: config(["sat"]) })),
});

const expectLevel = (page, name) => expect(page.locator("#game-page")).toHaveAttribute("data-level", name);

test("a level says when it is back, and a link to it on another day leads to its latest board", async ({ page, site }) => {
  await page.goto("./#reach-standard");
  await solve(page, site.boards("reach-standard")[0].solution);
  await expect(page.getByText(/This level is back on Sat,? 27 Mar/)).toBeVisible();

  await page.clock.setFixedTime("2027-03-21T12:00Z");
  await page.goto("./");
  await expectTiles(page, site.boards("reach-beginner", "2027-03-21")[0].tiles);
  const notice = page.getByRole("alert").filter({ hasText: "does not run" });
  await expect(notice).toBeHidden();

  await page.goto("2027-03-21/#reach-standard");
  await expect(notice).toContainText(/Reach · Standard does not run on this day\. Its next day is Saturday,? 27 March 2027\./);
  await expectLevel(page, "reach-beginner");
  await expectAccessible(page);
  await notice.getByRole("link").click();
  await expect(heading(page, /No\. 1\b/)).toBeVisible();
  await expectLevel(page, "reach-standard");
});

test("a day that the device deals follows the schedule, and keeps a played level when the schedule is edited", async ({ page, site }) => {
  await page.clock.setFixedTime("2027-04-03T12:00Z");
  await page.goto("./#reach-standard");
  await expectLevel(page, "reach-standard");
  await giveUp(page);

  site.build({ files: { "sumsmith.toml": `start = 2027-03-20\ndays_ahead = 2\n${config(["fri"])}` } });
  await page.reload();
  await expectLevel(page, "reach-standard");
  await expect(page.getByRole("link", { name: /^Standard/ }).getByRole("img")).toBeVisible();

  await page.clock.setFixedTime("2027-04-10T12:00Z");
  await page.reload();
  await expectLevel(page, "reach-beginner");
  await expect(page.getByRole("link", { name: /^Standard/ })).toHaveCount(0);
});

test.describe("on a first visit", () => {
  test.use({ isNewcomer: true });

  test("a link to a special level shows its name", async ({ page }) => {
    await page.goto("./#reach-standard");
    await expect(page.getByRole("link", { name: "Standard", exact: true })).toBeVisible();
  });
});

test("the projector says that a level does not run today", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-21T12:00Z");
  await page.goto("projector/#reach-standard");
  await expect(page.getByRole("alert")).toHaveText("Standard does not run on this day.");
});
