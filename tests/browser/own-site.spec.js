// A publisher's long title, wide logo and large numbers must fit as well as the built-in ones.
import { expect, test, TODAY } from "./support/fixtures.js";
import { button, expectIngots, ingots } from "./support/player.js";

const TILES = [1000, 999, 998, 997, 996, 995];
const OWN_SITE = {
  config: `title = "Riverside Daily Sums"
logo = "logo.svg"
rulesets = ["vast"]
[ruleset.vast]
game = "forge"
tile_count = 6
tile_range = [100, 1000]
target_range = [1000, 1000000]`,
  daysAhead: 1,
  files: {
    "static/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="150"><rect width="600" height="150" fill="teal"/></svg>',
    [`content/days/${TODAY}.md`]: `+++\nboards.vast = ["${TILES}=999003"]\n+++`,
  },
};

/** The numbers that are wider than the face of their ingot. */
const spilling = (page) =>
  ingots(page).evaluateAll((all) => all.filter((ingot) => ingot.firstChild.offsetWidth > 0.88 * ingot.offsetWidth).map((ingot) => ingot.textContent));

for (const [width, height] of [[320, 568], [375, 667], [1280, 800]]) {
  test(`the title, the logo and every number fit at ${width} pixels`, async ({ page, host, buildSite }) => {
    await page.setViewportSize({ width, height });
    await page.goto(host.serve("/own/", buildSite(OWN_SITE)));
    await expectIngots(page, TILES);
    expect(await spilling(page)).toEqual([]);
    for (const product of ["999000", "997002000", "994010994000"]) {
      await page.keyboard.type("1*2");
      await expect(ingots(page).first()).toHaveText(product);
      expect(await spilling(page)).toEqual([]);
    }

    const banner = page.getByRole("banner");
    const [brand, navigation] = await Promise.all([banner.locator(".brand").boundingBox(), banner.getByRole("navigation").boundingBox()]);
    expect(navigation.y).toBe(brand.y);
    expect(navigation.x + navigation.width).toBeLessThanOrEqual(width);
    if (width > 320) expect(await banner.locator("img").boundingBox()).toMatchObject({ width: 112, height: 28 });
  });
}

test("the default title fits whole beside the navigation at 360 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./");
  const title = page.getByRole("banner").getByText("Sumsmith");
  await expect(title).toBeInViewport({ ratio: 1 });
  expect(await title.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(50);
});

test("a long note leaves the whole game on a laptop's screen, whatever its headings say", async ({ page, host, buildSite }) => {
  const note = `## Stage\n\n## Day\n\n${"We meet on Friday. ".repeat(30)}`;
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto(host.serve("/own/", buildSite({ files: { [`content/days/${TODAY}.md`]: note } })));
  await expect(page.getByText("We meet on Friday.")).toBeVisible();
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
});
