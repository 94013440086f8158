// A publisher's own look, lines and choice of tools.
import { expect, expectAccessible, test, TODAY } from "./support/fixtures.js";
import { collisions } from "./support/layout.js";
import { button, click, heading, KNOWN_BOARDS, solve, tiles } from "./support/player.js";

const logoIn = (colour) => `<svg xmlns="http://www.w3.org/2000/svg" width="220" height="40"><rect x="4" y="8" width="212" height="24" fill="${colour}"/></svg>`;
const LOGOS = { "static/black.svg": logoIn("#000"), "static/white.svg": logoIn("#fff") };
const styleOf = (locator, property) => locator.evaluate((element, name) => getComputedStyle(element)[name], property);

const HOOKS = {
  "templates/hooks/above-game.html": "<p>With thanks to Quill and Abacus, who have made fine pencils for puzzlers ever since 1887.</p>",
  "templates/hooks/below-game.html": "<p>More puzzles on page 32.</p>",
  "templates/hooks/footer.html": `<p>${"All rights are reserved. ".repeat(12)}</p>`,
};

for (const [width, height] of [[375, 667], [360, 640], [320, 568], [667, 320]]) {
  test(`a sponsor's line and a long footer leave the game on a screen of ${width} × ${height}`, async ({ page, host, buildSite }) => {
    const root = host.serve("/paper/", buildSite({ start: "2027-03-19", files: HOOKS }));
    await page.setViewportSize({ width, height });
    for (const address of ["#forge-normal", "embed/#reach-hard", "#reach-hard", "embed/#forge-easy", "practice/#countdown"]) {
      await page.goto(root + address);
      await expect(button(page, "Hint")).toBeVisible();
      for (const control of await page.locator(".stage button:visible").all()) await expect(control, address).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator(".hook:visible")).toHaveCount(3);
      expect(await collisions(page), address).toEqual([]);
    }
    await expectAccessible(page);
  });
}

test("a sponsor's line and a day's note leave the game on a phone, even in French", async ({ page, host, buildSite }) => {
  const root = host.serve("/paper/", buildSite({ config: 'language = "fr"', files: { ...HOOKS, [`content/days/${TODAY}.md`]: "Joyeuses fêtes !" } }));
  for (const level of ["#reach-beginner", "#forge-normal"]) {
    await page.goto(root + level);
    await expect(button(page, "Indice")).toBeVisible();
    for (const control of await page.locator(".stage button:visible").all()) await expect(control, level).toBeInViewport({ ratio: 0.99 });
    expect(await collisions(page), level).toEqual([]);
  }
});

test("custom.css has the last word, even over a sheet that a game loads later", async ({ page, host, buildSite }) => {
  const files = { "templates/assets/css/custom.css": ":root { --on-tile: rgb(1, 2, 3); --numerals: monospace } .switch { display: grid }" };
  await page.goto(`${host.serve("/own/", buildSite({ files }))}#reach-beginner`);
  expect(await styleOf(tiles(page).first(), "color")).toBe("rgb(1, 2, 3)");
  expect(await styleOf(tiles(page).first().locator("b"), "fontFamily")).toBe("monospace");
  expect(await styleOf(page.locator(".switch"), "display")).toBe("grid");
});

for (const [scheme, device, paper, logo] of [["dark", "light", "rgb(20, 21, 25)", "white"], ["light", "dark", "rgb(250, 245, 236)", "black"], ["auto", "dark", "rgb(20, 21, 25)", "white"]]) {
  test(`color_scheme "${scheme}" on a ${device} device has the ${logo} logo`, async ({ page, host, buildSite }) => {
    await page.emulateMedia({ colorScheme: device });
    await page.goto(host.serve("/own/", buildSite({ config: `color_scheme = "${scheme}"\naccent = "#0b6e4f"\nlogo = "black.svg"\nlogo_dark = "white.svg"`, files: LOGOS })));
    expect(await styleOf(page.locator("html"), "backgroundColor")).toBe(paper);
    expect(await page.locator(".brand img").evaluate((image) => image.currentSrc)).toContain(logo);
    await expectAccessible(page);
  });
}

test("a wide black logo shows on a dark phone", async ({ page, host, buildSite }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(host.serve("/own/", buildSite({ config: 'logo = "black.svg"', files: LOGOS })));
  await expect(page.locator(".brand img")).toBeInViewport({ ratio: 1 });
  expect(await styleOf(page.locator(".brand img"), "backgroundColor")).toBe("rgb(255, 255, 255)");
});

test("practice and the tools offer the listed rulesets alone", async ({ page, host, buildSite }) => {
  const root = host.serve("/own/", buildSite({ config: 'practice_rulesets = ["year-3", "twenty-four"]\n[ruleset.year-3]\nextends = "reach-beginner"\ntitle = "Year 3"' }));
  await page.goto(`${root}practice/`);
  await expect(page.locator(".levels a")).toHaveText(["Year 3", "24"]);
  await expect(tiles(page)).toHaveCount(4);
  for (const tool of ["solver", "worksheet", "projector"]) {
    await page.goto(`${root}${tool}/`);
    await expect(page.locator("[name=ruleset] option").first()).toHaveText("Reach · Year 3");
    await expect(page.locator("[name=ruleset] option", { hasText: "Countdown" })).toHaveCount(0);
  }
});

test("with no tools, no script draws a link to one", async ({ page, host, buildSite }) => {
  const root = host.serve("/own/", buildSite({ ...KNOWN_BOARDS, config: 'tools = []\nrulesets = ["reach-beginner"]' }));
  const toolLinks = page.locator("a:is([href*='practice/'], [href*='solver/'], [href*='projector/'], [href*='classroom/'])");
  await page.goto(root);
  await solve(page, "4 × 6");
  await click(page, "Other routes", "Show routes");
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(toolLinks).toHaveCount(0);
  for (const [address, title] of [["2027-03-21/", "Still in the furnace"], ["board/", "No board here yet"]]) {
    await page.goto(root + address);
    await expect(heading(page, title)).toBeVisible();
    await expect(toolLinks.or(page.getByText(/solver|practi[cs]e/i))).toHaveCount(0);
  }
});
