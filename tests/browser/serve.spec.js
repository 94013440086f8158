// `sumsmith serve`, as a publisher sees it while editing.
import { expect, expectAccessible, expectLargeTargets, test as base, TODAY } from "./support/fixtures.js";
import { heading, expectTiles, ingots, solve } from "./support/player.js";

const test = base.extend({
  /** What `serve` takes for today. The browser's own date stays `TODAY`. */
  pretended: [TODAY, { option: true }],

  site: ({ buildSite }, use) => use(buildSite({ daysAhead: 9, config: 'base_url = "https://example.org/sums/"', files: { "content/news.md": "First" } })),

  baseURL: ({ site, pretended }, use) => site.preview(pretended, use),
});

// Service workers are allowed, to show that the preview keeps the offline cache from hiding edits.
test.use({ serviceWorkers: "allow" });

test("the game loads, and follows an edit to a stylesheet", async ({ page, site }) => {
  await page.goto("./#forge-easy");
  await expect(ingots(page)).toHaveCount(4);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));

  site.write({ "templates/assets/css/base.css": "body { word-spacing: 3px }" });
  await expect(page.locator("body")).toHaveCSS("word-spacing", "3px");
  await expect(ingots(page)).toHaveCount(4);
});

test("a page follows its edits, and shows a build error until it is fixed", async ({ page, site }) => {
  await page.goto("news/");
  await expect(page.getByRole("article")).toContainText("First");
  site.write({ "content/news.md": "Second" });
  await expect(page.getByRole("article")).toContainText("Second");

  site.write({ "content/news.md": '+++\ntitel = "<b>News</b>"\n+++\n' });
  await expect(page.getByRole("heading")).toHaveText("The site did not build");
  for (const part of ["content/news.md:2:1", 'titel = "<b>News</b>"', "did you mean `title`?"]) {
    await expect(page.getByRole("main")).toContainText(part);
  }
  await expectAccessible(page);

  site.write({ "content/news.md": "Third" });
  await expect(page.getByRole("article")).toContainText("Third");
});

const LATER = "2027-03-25";

/** The saved days in the real `localStorage`, read from a page that fakes no date. */
async function realSavedDays(context) {
  const page = await context.newPage();
  await page.goto("/__sumsmith/review/");
  return page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(" day ")));
}

test.describe("on a later day", () => {
  test.use({ pretended: LATER });

  test("that day plays and is remembered, and the real streak is untouched", async ({ page, site, context }) => {
    await page.goto("./#reach-beginner");
    await expect(heading(page, /No\. 6/)).toBeVisible();
    await solve(page, site.boards("reach-beginner", LATER)[0].solution);
    await page.goto("stats/");
    await expect(page.getByRole("main")).toContainText("Today is won.");
    expect(await realSavedDays(context)).toEqual([]);
  });
});

test("the editor plays a coming board and its day, and sees it replaced", async ({ page, site, context }) => {
  await page.goto("/__sumsmith/review/");
  await page.getByRole("navigation", { name: "Levels" }).getByRole("link", { name: "Reach: Standard" }).click();
  const day = page.locator(`[id="${LATER}"]`);
  const level = day.locator(".level");
  const open = async (link) => (await Promise.all([context.waitForEvent("page"), link.click()]))[0];
  const [board] = site.boards("reach-standard", LATER);
  await expect(level.getByRole("img", { name: `Difficulty ${board.rating} of 5` })).toBeVisible();
  await level.locator("summary").click();
  await expectTiles(await open(level.getByRole("link", { name: /^Play / })), board.tiles);
  const played = await open(level.getByRole("link", { name: "Reach: Standard" }));
  await solve(played, board.solution);
  expect(await realSavedDays(context)).toEqual([]);

  await page.bringToFront();
  await level.getByRole("button", { name: "Redeal" }).click();
  const [, ...command] = (await page.getByRole("status").locator("code").textContent()).split(" ");
  site.run(...command, "--today", TODAY);
  const [{ tiles, target }] = site.boards("reach-standard", LATER);
  await expect(level.locator("summary")).toContainText(`${tiles.join(" ")} ${target}`);
  await expect(level.getByRole("img", { name: "Your choice" })).toBeVisible();
  await expectTiles(played, tiles);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/__sumsmith/review/?from=2027-03-28");
  await page.locator(".level summary:visible").first().click();
  await expectAccessible(page);
  await expectLargeTargets(page);
});

test("a board set by hand plays from the review page, even with fewer tiles than its ruleset deals", async ({ page, site }) => {
  site.run("redeal", LATER, "--ruleset", "reach-beginner", "--board", "3,11,5=38", "--today", TODAY);
  await page.goto("/__sumsmith/review/");
  await page.getByRole("img", { name: "Your choice" }).click();
  const [played] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name: "Play 3,11,5=38" }).click()]);
  await expectTiles(played, [3, 11, 5]);
});
