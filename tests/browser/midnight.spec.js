// A site whose day turns at one zone's midnight, played from other zones.
import { expect, test, TODAY } from "./support/fixtures.js";
import { answer, link, solve } from "./support/player.js";
import { expectTotals, openAfresh } from "./support/progress.js";

const configIn = (zone) => `start = 2027-03-18\ndays_ahead = 12\nrulesets = ["reach-beginner"]\n${zone ? `timezone = "${zone}"` : ""}`;
const moveTo = (site, zone) => site.build({ files: { "sumsmith.toml": configIn(zone) } });

const zoned = test.extend({
  site: ({ buildSite }, use) => use(buildSite({ start: "2027-03-18", daysAhead: 12, config: 'rulesets = ["reach-beginner"]' })),
  visit: ({ page }, use) =>
    use(async (time, address = "./") => {
      await page.clock.setFixedTime(time);
      await openAfresh(page, address);
    }),
  win: ({ page, site }, use) => use((date) => solve(page, site.boards("reach-beginner", date)[0].solution)),
});
zoned.use({ timezoneId: "America/Los_Angeles" });

const dayShown = (page) => expect(page.locator("h1 time"));

zoned("the day, the countdown, the streak and the archive follow the zone over its clock change", async ({ page, site, visit, win }) => {
  moveTo(site, "Europe/Paris");
  await visit("2027-03-27T22:59Z");
  await dayShown(page).toHaveAttribute("datetime", "2027-03-27");
  await win("2027-03-27");
  await expect(page.getByRole("timer")).toHaveText("Next puzzles in 0:01:00");

  await visit("2027-03-27T23:00Z");
  await win("2027-03-28");
  await expect(page.getByRole("timer")).toHaveText("Next puzzles in 23:00:00");
  await page.goto("./archive/");
  await expect(page.locator("[aria-current=date]")).toHaveAccessibleName(/28 March 2027.*won on time/);
  await expectTotals(page, { streak: 2 });

  await page.clock.setFixedTime("2027-03-29T21:59Z");
  await expectTotals(page, { streak: 2 });
  await page.clock.setFixedTime("2027-03-29T22:00Z");
  await expectTotals(page, { streak: 0, best_streak: 2 });
});

zoned("a midnight that moves east from the player's own leaves time for the day that it cut short", async ({ page, site, visit, win }) => {
  moveTo(site, undefined);
  await visit("2027-03-19T18:00-07:00");
  await win("2027-03-19");
  moveTo(site, "Pacific/Auckland");
  await page.clock.setFixedTime(`${TODAY}T18:00-07:00`);
  await expectTotals(page, { streak: 1 });
  await page.goto("./");
  await win("2027-03-21");
  await link(page, "Finish yesterday’s game").click();
  await dayShown(page).toHaveAttribute("datetime", TODAY);
  await win(TODAY);
  await expectTotals(page, { streak: 3, stars: 9 });
});

zoned("a midnight that moves west keeps a day that had been opened", async ({ page, site, visit, win }) => {
  moveTo(site, "Pacific/Auckland");
  await visit("2027-03-19T19:00Z");
  await win(TODAY);
  await visit(`${TODAY}T12:00Z`);
  await answer(page).fill("(");
  moveTo(site, "America/New_York");
  await visit(`${TODAY}T13:00Z`, "./2027-03-21/");
  await expect(answer(page)).toHaveValue("(");
  await win("2027-03-21");
  await expectTotals(page, { streak: 2, stars: 6 });
  await page.goto("./archive/");
  await expect(page.getByRole("link", { name: /21 March 2027.*won on time/ })).toBeVisible();
});
