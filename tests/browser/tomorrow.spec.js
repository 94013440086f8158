// The result's figures, the streak's badge, and the offers that bring a player back.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { overflow } from "./support/layout.js";
import { button, click, giveUp, heading, link, solve, tiles } from "./support/player.js";
import { history, plant } from "./support/progress.js";

const REMINDER = "Add a daily reminder to your calendar";
const INSTALL = "Install this site as an app";

/** A win on each day from 1 March to this one. */
const wonUntil = (last) => history(Object.fromEntries(Array.from({ length: last }, (_, index) => [`2027-03-${String(index + 1).padStart(2, "0")}`, { "forge-easy": [3, true] }])));
const statistics = (page) => page.getByRole("banner").getByRole("link", { name: /^Statistics/ });

async function win(page, site, level) {
  await page.goto(`./#${level}`);
  await expect(tiles(page)).toHaveCount(site.boards(level)[0].tiles.length);
  await solve(page, site.boards(level)[0].solution);
}

test("a linked board's result has the time, and the steps beside the fewest", async ({ page }) => {
  await page.goto("./board/#reach-beginner/4,6,2,2=24");
  await solve(page, "(4 + 6 + 2) * 2");
  await expect(page.locator(".result-figures li")).toHaveText([/^\d+:\d\d time$/, "3 steps", "1 fewest possible"]);
  await expect(page.locator(".result .primary")).toHaveCount(1);
});

test("the badge follows the streak through a win and a missed day, and says when a rest day saved it", async ({ page, site }) => {
  await plant(page, wonUntil(19));
  await page.goto("./#reach-beginner");
  await expect(statistics(page)).toHaveAccessibleName("Statistics: 19 day streak, 2 rest days");
  await solve(page, site.boards("reach-beginner")[0].solution);
  await expect(statistics(page)).toHaveAccessibleName("Statistics: 20 day streak, 2 rest days");
  expect(await overflow(page)).toEqual([0, 0]);

  const note = page.getByText("A rest day saved your streak");
  await expect(note).toHaveCount(0);
  await page.clock.setFixedTime("2027-03-22T00:00Z");
  await expect(statistics(page)).toHaveAccessibleName("Statistics: 20 day streak, 1 rest day");
  await expect(note).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await expect(note).toHaveCount(0);

  await page.clock.setFixedTime("2027-03-24T00:00Z");
  await expect(statistics(page)).toHaveAccessibleName("Statistics");
  await expect(page.locator(".streak-badge")).toHaveCount(0);
});

test("the first win offers a reminder, which outlasts a redraw and saves a calendar file", async ({ page, site, baseURL }) => {
  await page.goto("./#reach-hard");
  await giveUp(page);
  await expect(heading(page, "A way to")).toBeVisible();
  await expect(button(page, REMINDER)).toHaveCount(0);

  await win(page, site, "reach-beginner");
  await click(page, "Review", "Back");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, REMINDER)]);
  expect(download.suggestedFilename()).toBe("Sumsmith reminder.ics");
  const lines = readFileSync(await download.path(), "utf8").split("\r\n");
  expect(lines).toEqual(expect.arrayContaining(["SUMMARY:Play Sumsmith", "DTSTART:20270321T120000", `URL:${baseURL}`]));
  await expect(page.getByText("Open the downloaded file")).toBeVisible();
  await expect(heading(page, "Reached in")).toBeFocused();

  await win(page, site, "reach-standard");
  await expect(page.locator(".return-offer")).toHaveCount(0);
});

test("installing is offered at a later win, and neither offer comes back", async ({ page, site }) => {
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.wasPrompted = true) }))),
  );
  const offers = page.locator(".return-offer");
  await win(page, site, "reach-beginner");
  await expect(offers).toHaveText([REMINDER]);
  await page.reload();
  await expect(link(page, "Try Standard")).toBeVisible();
  await expect(offers).toHaveCount(0);

  await win(page, site, "reach-standard");
  await expect(offers).toHaveText([INSTALL]);
  await click(page, INSTALL);
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);

  await page.reload();
  await win(page, site, "reach-hard");
  await expect(offers).toHaveCount(0);
});
