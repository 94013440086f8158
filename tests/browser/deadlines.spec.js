// A site with a time zone of its own, seen from Los Angeles.
import { expect, test, TODAY } from "./support/fixtures.js";
import { answer, button, giveUp, link } from "./support/player.js";

test.use({ timezoneId: "America/Los_Angeles" });

test("the end of a day's grace is given by the player's clock, and is not shown once it has passed", async ({ page, host, buildSite }) => {
  const root = host.serve("/paris/", buildSite({ config: 'timezone = "Europe/Paris"\nrulesets = ["reach-beginner"]' }));
  await page.goto(root);
  await answer(page).fill("1");
  await giveUp(page);
  await expect(button(page, "Play again")).toBeVisible();
  await page.clock.setFixedTime(`${TODAY}T18:00-07:00`);
  await page.goto(`${root}${TODAY}/`);
  await expect(page.getByText(/^Counts until 7:00\sPM$/)).toBeVisible();
  await page.clock.setFixedTime(`${TODAY}T19:00-07:00`);
  await expect(link(page, "A past day · Go to today")).toBeVisible();
  await expect(page.getByText("Counts until")).toHaveCount(0);

  await page.clock.setFixedTime(`${TODAY}T18:59-07:00`);
  await page.goto(root);
  await expect(link(page, "Finish yesterday’s game")).toBeVisible();
  await page.clock.setFixedTime(`${TODAY}T19:00-07:00`);
  await expect(link(page, "Finish yesterday’s game")).toHaveCount(0);
});
