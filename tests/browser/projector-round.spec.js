// The projector's timed round. The date stands still in these tests until `at` moves it.
import { countdownLink, SIX_TILE_LINK } from "./support/boards.js";
import { expect, expectAccessible, expectLargeTargets, test, TODAY } from "./support/fixtures.js";
import { overflow } from "./support/layout.js";
import { button, click, link, status } from "./support/player.js";

test.use({ viewport: { width: 1024, height: 768 } });

const TIMED = `./projector/${countdownLink(".nearest.t30")}`;
const TILES = ["100", "75", "50", "25", "6", "3"];

const clock = (page) => page.getByRole("timer");
const tiles = (page) => page.locator(".lesson .tile");
const caption = (page) => page.locator(".caption");
const at = (page, seconds) => page.clock.setFixedTime(Date.parse(`${TODAY}T12:00Z`) + seconds * 1000);
const expectCovered = (page) => expect(page.locator(".lesson b")).toHaveText(Array(7).fill("?"));

async function openCovered(page, address = TIMED) {
  await page.goto(address);
  await expectCovered(page);
}

test("Space uncovers the board and runs the clock; the lesson follows time-up", async ({ page }) => {
  await openCovered(page);
  await expect(page.getByRole("main")).not.toContainText("952");
  await expect(page.getByRole("list", { name: "Points" }).getByRole("listitem")).toHaveText(["10 points exact", "7 points within 5", "5 points within 10"]);
  await expectLargeTargets(page);
  await expectAccessible(page);

  await page.keyboard.press("Space");
  await expect(tiles(page)).toHaveText(TILES);
  await at(page, 6);
  await expect(clock(page)).toHaveText("0:24");
  await expect(status(page)).toHaveText("Make 952 from 100, 75, 50, 25, 6, 3. 30 seconds left.");
  await at(page, 20);
  await expect(status(page)).toHaveText("10 seconds left.");
  await at(page, 29);
  await expect(clock(page)).toHaveText("0:01");
  await expect(status(page)).toHaveText("10 seconds left.");
  await expectAccessible(page);

  await at(page, 30);
  await expect(clock(page)).toHaveText("Time’s up");
  await expect(status(page)).toHaveText("Time’s up");
  await expectAccessible(page);
  // This one was meant for the clock.
  await page.keyboard.press("Space");
  await expect(caption(page)).toBeEmpty();
  await at(page, 31);
  await page.keyboard.press("Space");
  await expect(caption(page)).toContainText("Combine");
  await expect(clock(page)).toHaveCount(0);
  await page.keyboard.press("Home");
  await expectCovered(page);
  await expect(clock(page)).toHaveText("0:30");
});

test("the teacher can end it early, but not by accident", async ({ page }) => {
  await openCovered(page);
  await button(page, "Start").dblclick();
  await at(page, 5);
  await page.locator("#wall").click();
  await page.keyboard.press("PageUp");
  await expect(clock(page)).toHaveText("0:25");
  await click(page, "Stop the clock");
  await expect(status(page)).toHaveText("Clock stopped");
  await at(page, 60);
  await click(page, "Show a hint", "Back");
  await expect(clock(page)).toHaveText("Clock stopped");
  await click(page, "Back");
  await expectCovered(page);
});

test("the clock can be doubled, which lasts to the next board, and that is covered again", async ({ page }) => {
  await openCovered(page);
  await click(page, "Doubled");
  await page.keyboard.press("Space");
  await expect(button(page, "Doubled")).toBeHidden();
  await at(page, 45);
  await expect(clock(page)).toHaveText("0:15");

  await click(page, "Choose a board");
  await page.getByRole("textbox", { name: "Target" }).fill("175");
  await click(page, "Show it");
  await expectCovered(page);
  await at(page, 90);
  await click(page, "Start");
  await at(page, 91);
  await expect(clock(page)).toHaveText("0:59");
  await expect(status(page)).toContainText("Make 175");
});

test("the clock can be switched off, by keyboard", async ({ page }) => {
  await openCovered(page);
  await button(page, "No clock").press("Space");
  await expect(clock(page)).toHaveText("No clock");
  await page.keyboard.press("ArrowRight");
  await expect(tiles(page)).toHaveText(TILES);
  await expect(clock(page)).toHaveCount(0);
  await expect(button(page, "Show a hint")).toBeFocused();
  await at(page, 100);
  await page.keyboard.press("Space");
  await expect(caption(page)).toContainText("Combine");
});

test("a tab that is given few ticks, as a hidden one may be, loses no time", async ({ page }) => {
  await openCovered(page);
  await page.clock.pauseAt(`${TODAY}T12:00Z`);
  await click(page, "Start");
  for (const [seconds, face] of [[21, "0:09"], [600, "Time’s up"]]) {
    await at(page, seconds);
    await page.clock.runFor(100);
    await expect(clock(page)).toHaveText(face);
  }
});

test("the chooser gives away neither the covered board nor today's timed one", async ({ page, site }) => {
  const day = site.day(TODAY);
  day.rulesets.find(({ name }) => name === "reach-hard").rules += ".t30";
  await page.route("**/boards.json", (route) => route.fulfill({ json: day }));
  await openCovered(page);
  await click(page, "Choose a board");
  await expect(page.getByRole("textbox", { name: "Target" })).toBeEmpty();
  await expect(link(page, "Reach · Hard")).toHaveText("???????");
  await link(page, "Reach · Hard").click();
  await expect(page).toHaveURL(/#reach-hard$/);
  await expect(page.getByRole("list", { name: "Points" })).toHaveCount(0);
  await click(page, "Start");
  await expect(tiles(page)).toHaveText(site.boards("reach-hard")[0].tiles.map(String));
});

test("a round for points runs though its target cannot be made, and ends on the nearest value", async ({ page }) => {
  await page.goto("./projector/");
  await click(page, "Choose a board");
  await link(page, "Reach · Timed").click();
  await expectCovered(page);
  await click(page, "Choose a board");
  await page.getByRole("textbox", { name: "Target" }).fill("340");
  await page.getByRole("textbox", { name: "Tile 1" }).fill("25 50 75 100 3 6");
  await click(page, "Show it", "Start");
  await at(page, 30);
  await expect(clock(page)).toHaveText("Time’s up");
  await at(page, 31);
  await click(page, "Show the best possible");
  await expect(caption(page)).toHaveText("340 cannot be made. The nearest is 339.");
  for (let slide = 0; slide < 8; slide++) await page.keyboard.press("PageDown");
  await expect(caption(page)).toHaveText(/ = 339$/);
  await expect(page.locator(".lesson .plaque b")).toHaveText("340");
});

test("a board with no clock is never covered, and shows points only if it has them", async ({ page }) => {
  for (const [fragment, scales] of [[countdownLink(".nearest"), 1], [SIX_TILE_LINK, 0]]) {
    await page.goto(`./projector/${fragment}`);
    await expect(tiles(page)).toHaveText(TILES);
    await expect(page.getByRole("list", { name: "Points" })).toHaveCount(scales);
    await expect(clock(page).or(button(page, "Doubled"))).toHaveCount(0);
  }
});

/** Runs in the page. The parts of the round that leave the wall, or whose words spill out of them. */
function strayParts() {
  const wall = document.getElementById("wall").getBoundingClientRect();
  const parts = [...document.querySelectorAll(".lesson :is(.plaque, .dial, .tile, .points-scale li, .rules)")];
  const overflowing = parts.filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return left < wall.left - 1 || right > wall.right + 1 || top < wall.top - 1 || bottom > wall.bottom + 1 || part.scrollWidth > part.clientWidth + 1;
  });
  return overflowing.map((part) => part.textContent);
}

for (const language of ["en", "fr", "de", "es"]) {
  test(`in ${language} the round fits every screen, with a clock for the back row`, async ({ page, host, buildSite }) => {
    await openCovered(page, `${host.serve("/own/", buildSite({ config: `language = "${language}"` }))}projector/${countdownLink(".nearest.t30")}`);
    for (const [index, phase] of ["covered", "running", "stopped"].entries()) {
      await expect(page.locator(".lesson")).toHaveAttribute("data-round", phase);
      for (const [width, height] of [[1920, 1080], [1024, 768], [375, 667], [667, 375]]) {
        await page.setViewportSize({ width, height });
        expect(await page.evaluate(strayParts), `${phase} at ${width}`).toEqual([]);
        expect(await overflow(page), `${phase} at ${width}`).toEqual([0, 0]);
        const size = await clock(page).evaluate((dial) => parseFloat(getComputedStyle(dial).fontSize));
        if (width > 1000 && phase === "running") expect(size / height).toBeGreaterThan(1 / 10);
      }
      await at(page, index);
      await page.keyboard.press("PageDown");
    }
  });
}
