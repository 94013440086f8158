// Several languages in one site.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, expectLargeTargets, test, TODAY } from "./support/fixtures.js";
import { answer, button, forgeByKeyboard, solve } from "./support/player.js";
import { expectTotals } from "./support/progress.js";

const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>';

const bilingual = test.extend({
  site: ({ buildSite }, use) =>
    use(buildSite({ start: "2027-03-19", config: 'languages = ["en", "fr"]\nlogo = "logo.svg"\nbase_url = "https://example.org/sums/"', files: { "static/logo.svg": LOGO } })),
});

bilingual("the switcher keeps the day, the level and the draft, and both languages feed one streak", async ({ page, site, baseURL }) => {
  await page.clock.setFixedTime("2027-03-19T12:00Z");
  await page.goto("./#reach-beginner");
  await solve(page, site.boards("reach-beginner", "2027-03-19")[0].solution);
  await page.clock.setFixedTime(`${TODAY}T12:00Z`);
  await page.goto(`./${TODAY}/#reach-standard`);
  const { solution } = site.boards("reach-standard")[0];
  await answer(page).fill(solution);
  await button(page, "Menu").click();
  await expectAccessible(page);
  await expectLargeTargets(page);
  await page.getByRole("link", { name: "Français" }).click();
  await expect(page).toHaveURL(`${baseURL}fr/${TODAY}/#reach-standard`);
  await page.getByRole("textbox").press("Enter");
  await expect(button(page, "Partager")).toBeVisible();
  await expectTotals(page, { streak: 2 });
});

bilingual("a day past the last built one opens in its own language", async ({ page, baseURL }) => {
  await page.goto("./fr/2027-06-01/#reach-hard");
  await expect(page).toHaveURL(`${baseURL}fr/?day=2027-06-01#reach-hard`);
});

bilingual.describe("with a service worker", () => {
  bilingual.use({ serviceWorkers: "allow" });

  bilingual("a later language plays offline, with its logo", async ({ page, host }) => {
    await page.goto("./fr/#reach-beginner");
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    host.down = true;
    await page.reload();
    await expect(button(page, "Indice")).toBeVisible();
    await expect.poll(() => page.locator(".brand img").evaluate((logo) => logo.naturalWidth)).toBeGreaterThan(0);
  });
});

test("the generator picks the same plural forms as the browser", async ({ page, buildSite }) => {
  const codes = ["lt", "lv", "ro", "mt", "he"];
  const forms = ["zero", "one", "two", "few", "many", "other"].map((form) => `${form} = "${form}"`).join(", ");
  const files = Object.fromEntries(codes.map((code) => [`strings/${code}.toml`, `custom.form = { ${forms} }`]));
  files["templates/pages/forms.html"] = '{% for count in range(121) %}{{ t("custom.form", count=count) }} {% endfor %}';
  const site = buildSite({ config: `languages = ${JSON.stringify(codes)}`, files });
  for (const code of codes) {
    const built = readFileSync(join(site.output, code === codes[0] ? "" : code, "forms/index.html"), "utf8");
    const expected = await page.evaluate((locale) => Array.from({ length: 121 }, (_, count) => new Intl.PluralRules(locale).select(count)), code);
    expect(built.trim().split(" "), code).toEqual(expected);
  }
});

bilingual("the switcher opens the game in play, after midnight and after another tab has picked another level", async ({ page, context, site }) => {
  const boards = site.boards("forge-easy");
  await page.goto("./");
  await forgeByKeyboard(page, boards[0]);
  const other = await context.newPage();
  await other.goto("./#reach-hard");
  await expect(answer(other)).toBeVisible();
  await page.clock.setFixedTime("2027-03-21T00:05Z");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Français" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator("h1 time")).toHaveAttribute("datetime", TODAY);
  await expect(page.locator("button.ingot")).toHaveText(boards[1].tiles.map(String));
});
