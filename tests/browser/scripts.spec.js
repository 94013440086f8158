// How the page's scripts arrive and how a publisher's styles take effect.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { motionEnded } from "./support/motion.js";
import { ingots, solve, tiles } from "./support/player.js";
import { REPOSITORY } from "./support/site.js";

const builtIn = (path) => readFileSync(join(REPOSITORY, path), "utf8");
const board = (page) => ingots(page).or(tiles(page)).first();

test.use({ serviceWorkers: "block" });

const onTouchScreen = test.extend({ hasTouch: true, isMobile: true, site: ({ buildSite }, use) => use(buildSite({ config: 'rulesets = ["reach-ladder"]' })) });

for (const [visit, address, game, otherGame] of [[test, "./", "forge", "reach"], [test, "./#reach-hard", "reach", "forge"], [onTouchScreen, "./#reach-ladder", "reach", "expression"]]) {
  visit(`on the day after the build, ${address} asks for all that its board needs at once`, async ({ page }) => {
    await page.clock.setFixedTime("2027-03-21T12:00Z");
    const asked = [];
    let open;
    const gate = new Promise((resolve) => (open = resolve));
    // Nothing but the page itself is answered until the gate opens.
    await page.route(/\.(js|css|wasm|json)$/, async (route) => {
      asked.push(route.request().url().split("/").at(-1));
      await gate;
      await route.continue();
    });
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector(".ingots button, .tiles button")) window.needed ??= performance.getEntriesByType("resource").map(({ name }) => name);
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(address, { waitUntil: "commit" });
    await expect.poll(() => asked).toEqual(expect.arrayContaining(["boards.json", "daily.js", "core.js", `${game}.js`]));
    await page.waitForTimeout(300);
    const atOnce = [...asked];
    open();
    await expect(board(page)).toBeVisible();

    const needed = (await page.evaluate(() => window.needed)).map((url) => url.split("/").at(-1)).filter((name) => /\.(js|css|json)$/.test(name));
    expect(needed.filter((name) => !atOnce.includes(name))).toEqual([]);
    expect(needed.filter((name) => name.includes(otherGame))).toEqual([]);
    await expect.poll(() => asked.filter((name) => name === "sumsmith.wasm")).toHaveLength(1);
  });
}

for (const sheet of ["base", "masthead", "game-page", "game", "forge"]) {
  test(`a publisher's ${sheet}.css takes effect on a day's page`, async ({ page, host, buildSite }) => {
    const path = `templates/assets/css/${sheet}.css`;
    await page.goto(host.serve("/own/", buildSite({ files: { [path]: `${builtIn(path)}\nbody { word-spacing: 3px }` } })));
    await expect(board(page)).toBeVisible();
    await expect(page.locator("body")).toHaveCSS("word-spacing", "3px");
  });
}

/** Runs in a page. Gives one line for each property of each element and of its `::before` and `::after`. */
function computedStyles() {
  const elements = [document.documentElement, document.body, ...document.body.querySelectorAll("*")];
  return elements.flatMap((element, index) =>
    ["", "::before", "::after"].flatMap((pseudo) => {
      const style = getComputedStyle(element, pseudo);
      if (pseudo && style.content === "none") return [];
      // A custom property keeps its spelling, which the minifier changes. Its effect shows in the properties that use it.
      const names = [...style].filter((name) => !name.startsWith("--"));
      return names.map((name) => `${index} ${element.localName}.${element.classList}${pseudo} ${name}: ${style.getPropertyValue(name)}`);
    }),
  );
}

// Screenshots would not do: Chromium shades a rounded corner differently when it repaints only a part of the page.
test("the joined style sheet styles the page as the separate ones do", async ({ page, host, buildSite }) => {
  const replaced = { "templates/assets/css/base.css": `${builtIn("templates/assets/css/base.css")}\n/* Mine. */` };
  const styles = [];
  for (const [folder, files, sheets] of [["/joined/", {}, 1], ["/separate/", replaced, 0]]) {
    await page.goto(`${host.serve(folder, buildSite({ files }))}#reach-hard`);
    await expect(board(page)).toBeVisible();
    await expect(page.locator('link[href$="bundle/game-page.css"]')).toHaveCount(sheets);
    // The difficulty is drawn when the engine has arrived, and Hint ignores taps for a moment after it appears.
    await expect(page.locator(".gauge .bars")).toBeVisible();
    await expect(page.getByRole("button", { name: "Hint" })).toBeEnabled();
    await page.evaluate(motionEnded);
    styles.push(new Set(await page.evaluate(computedStyles)));
  }
  const onlyIn = (own, other) => [...own].filter((line) => !other.has(line));
  const [joined, separate] = styles;
  expect({ joined: onlyIn(joined, separate), separate: onlyIn(separate, joined) }).toEqual({ joined: [], separate: [] });
});

test("the page plays where a host's own security policy stops the head start", async ({ page, site, faults }) => {
  await page.route(/\/sums\/$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" } });
  });
  await page.goto("./#reach-beginner");
  await solve(page, site.boards("reach-beginner")[0].solution);
  expect(faults.splice(0)).toEqual([expect.stringMatching(/inline script/)]);
});

for (const language of ["lt", "lv", "ro", "mt", "he"]) {
  test(`the generator picks the same plural forms as the browser in ${language}`, async ({ page, buildSite }) => {
    const forms = ["zero", "one", "two", "few", "many", "other"].map((form) => `${form} = "${form}"`);
    const files = {
      [`strings/${language}.toml`]: `[custom.form]\n${forms.join("\n")}`,
      "templates/root/forms.txt": '{% for count in range(121) %}{{ t("custom.form", count=count) }} {% endfor %}',
    };
    const [{ text }] = buildSite({ config: `language = "${language}"`, files }).texts(/^forms\.txt$/);
    const inBrowser = await page.evaluate((tag) => Array.from({ length: 121 }, (_, count) => new Intl.PluralRules(tag).select(count)), language);
    expect(text.trim().split(" ")).toEqual(inBrowser);
  });
}
