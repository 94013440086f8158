// The site in each built-in language but English: it plays, it fits a phone, and it says nothing in any other.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DAMAGED_LINKS, REACH_LINK, UNSOLVABLE_LINK } from "./support/boards.js";
import { expect, test, TODAY } from "./support/fixtures.js";
import { collisions, overflow } from "./support/layout.js";
import { button, click, confirm, heading, KNOWN_BOARDS, status } from "./support/player.js";
import { history, openAfresh, plant } from "./support/progress.js";
import { REPOSITORY } from "./support/site.js";
import { forgeKeys } from "./support/solutions.js";

/** It has no vowel, and belongs to no language. */
const SHEET_CODE = /\b[\dCDFHJKMNPRTVWX]{4}\b/g;

const LANGUAGES = {
  fr: {
    date: "samedi 20 mars 2027",
    shortDate: "sam. 20 mars",
    fraction: "15 ÷ 2 donne 7½. Chaque étape doit donner un entier.",
    solved: "Atteint en 2 essais",
    won: "Manche gagnée",
  },
  de: {
    date: "Samstag, 20. März 2027",
    shortDate: "Sa., 20. März",
    fraction: "15 ÷ 2 ist 7½. Jeder Schritt muss eine ganze Zahl ergeben.",
    solved: "Im 2. Anlauf gelöst",
    won: "Runde gewonnen",
  },
  es: {
    date: "sábado, 20 de marzo de 2027",
    shortDate: "sáb, 20 mar",
    fraction: "15 ÷ 2 da 7½. Cada paso debe dar un número entero.",
    solved: "Hecho en 2 intentos",
    won: "Ronda ganada",
  },
};

const HISTORY = history({
  "2027-03-05": { "reach-standard": [3, false] },
  "2027-03-06": { "forge-hard": [0, false] },
  "2027-03-19": { "forge-easy": [2, true] },
});

const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** The site's strings by key. A plural's forms are run together. */
function stringsOf(site) {
  const strings = new Map();
  for (const [, area, lines] of site.run("strings").matchAll(/^\[(\w+)\]\n((?:.+\n)+)/gm)) {
    for (const [, key, value] of lines.matchAll(/^(\S+) = (.+)$/gm)) {
      strings.set(`${area}.${key}`, value.match(/"[^"]*"/g).map((text) => JSON.parse(text)).join(" "));
    }
  }
  return strings;
}

/** The text of a language's default pages, without their settings' names and their links' addresses. */
function pagesOf(language) {
  const folder = join(REPOSITORY, "content", language);
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8").replace(/^\w+ =|\(\/.*?\)/gm, ""));
}

/** The year's map takes these from the browser, which may shorten a month on its own differently from one in a date. */
const shortMonths = (language) => Array.from({ length: 12 }, (_, month) => new Date(2027, month).toLocaleString(language, { month: "short" }));

/** Runs in a page, and lists all that it could show or say, whether or not it is hidden just now. */
function allText() {
  const query = `//text()[not(ancestor::script or ancestor::style or ancestor::noscript or ancestor::*[@id="embed-code"])] | //noscript[ancestor::body]/text()
    | //@aria-label | //@title | //@alt | //@placeholder | //meta[@name="description"]/@content`;
  const found = document.evaluate(query, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const texts = Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index).nodeValue);
  return texts.join(" ").replace(/<.*?>/g, " ");
}

/** Builds the site in `language`, with the means to read it. */
async function open(language, { page, host, buildSite }) {
  const config = `language = "${language}"\nbase_url = "https://example.org/sums/"`;
  const site = buildSite({ ...KNOWN_BOARDS, config, start: "2027-03-01" });
  host.serve("/sums/", site);
  await plant(page, HISTORY);

  const strings = stringsOf(site);
  const known = new Set(wordsIn([...strings.values(), ...pagesOf(language), ...shortMonths(language)].join(" ").replace(/\{\w+\}/g, "")));
  // A key, an unfilled placeholder and English written into a script all bring words that the translation lacks.
  const expectTranslated = (text) => expect(wordsIn(text.replace(SHEET_CODE, "")).filter((word) => !known.has(word))).toEqual([]);
  const look = async () => {
    expectTranslated(await page.evaluate(allText));
    expect((await overflow(page))[0]).toBe(0);
  };
  const lookAtGame = async () => {
    await look();
    expect(await overflow(page)).toEqual([0, 0]);
    expect(await collisions(page)).toEqual([]);
  };
  return { site, t: (key) => strings.get(key), expectTranslated, look, lookAtGame };
}

for (const [language, expected] of Object.entries(LANGUAGES)) {
  test(`${language}: a run of Forge is won and another lost, on one screen`, async ({ page, host, buildSite }) => {
    const { site, t, lookAtGame } = await open(language, { page, host, buildSite });
    const ingots = page.getByRole("group", { name: t("play.forge.ingots") }).getByRole("button");
    const skip = t("play.forge.skip");

    await page.goto("./#forge-normal");
    await expect(ingots).toHaveCount(4);
    await expect(heading(page, expected.shortDate)).toBeVisible();
    await lookAtGame();
    await click(page, t("play.hint"), t("play.hint"), t("play.hint"));
    await confirm(page, t("play.whole_route"));
    await lookAtGame();
    await click(page, t("play.forge.pause"));
    await lookAtGame();
    await click(page, t("play.forge.resume"), skip, skip);
    for (const board of site.boards("forge-normal").slice(2)) {
      await expect(ingots).toHaveText(board.tiles.map(String));
      await page.keyboard.type(forgeKeys(board));
    }
    await expect(heading(page, expected.won)).toBeVisible();
    await lookAtGame();
    await page.getByRole("list", { name: t("result.forge.boards") }).getByRole("button").last().click();
    await lookAtGame();
    await click(page, t("result.back"), t("result.review.open"));
    await lookAtGame();

    await click(page, t("result.back"), t("result.again"), skip, skip, skip);
    await confirm(page, t("play.forge.last_skip"));
    await expect(heading(page, t("result.forge.lost"))).toBeVisible();
    await lookAtGame();
  });

  test(`${language}: Reach explains a faulty step and is solved, on one screen`, async ({ page, host, buildSite }) => {
    const { t, lookAtGame } = await open(language, { page, host, buildSite });
    const check = async (expression) => {
      await page.getByRole("textbox", { name: t("play.reach.answer") }).fill(expression);
      await click(page, t("play.reach.check"));
    };

    for (const address of ["practice/#countdown", "embed/#reach-beginner", `board/${REACH_LINK}`]) {
      await page.goto(`./${address}`);
      await expect(button(page, t("play.reach.check"))).toBeVisible();
      await lookAtGame();
    }

    await page.goto("./#reach-standard");
    await check("15 / 2 * 8 + 9 + 4");
    await expect(status(page)).toContainText(expected.fraction);
    await lookAtGame();
    await check("15 * 8 + 2 * 9 + 4");
    await expect(heading(page, expected.solved)).toBeVisible();
    await lookAtGame();
    await click(page, t("result.review.open"));
    await lookAtGame();
    await click(page, t("result.back"));
    await expect(heading(page, expected.solved)).toBeVisible();

    await page.goto("./#reach-beginner");
    await check("4 * 6 + 2 - 2");
    await expect(button(page, t("result.again"))).toBeVisible();
    await lookAtGame();

    await page.goto("./#reach-hard");
    await check("2,5");
    await lookAtGame();
    await click(page, t("play.give_up"));
    await confirm(page, t("play.give_up"));
    await expect(button(page, t("result.again"))).toBeVisible();
    await lookAtGame();
  });

  test(`${language}: every other page is translated`, async ({ page, host, buildSite }) => {
    const { site, t, look } = await open(language, { page, host, buildSite });
    const drawnByScript = {
      "2027-03-21/": page.getByRole("timer"),
      "archive/": page.locator(".months .won").first(),
      "stats/": page.locator("#heat-map i").first(),
      [`solver/${REACH_LINK}`]: page.getByText(t("classroom.solver.check_title")),
      [`solver/${UNSOLVABLE_LINK}`]: page.getByText(t("classroom.solver.nearest")),
      [`board/${DAMAGED_LINKS[0]}`]: heading(page, t("classroom.link.damaged_title")),
      [`projector/${REACH_LINK}`]: page.locator("#wall .plaque"),
      "worksheet/#seed=7": page.locator(".answer-key"),
    };
    const plain = site.texts(/^[a-z]+\/index\.html$/).filter(({ text }) => !text.includes("boot.js"));

    for (const address of new Set([...Object.keys(drawnByScript), ...plain.map(({ path }) => path.replace("index.html", "")), "404.html"])) {
      await test.step(address, async () => {
        await openAfresh(page, `./${address}`);
        await expect(drawnByScript[address] ?? page.getByRole("heading", { level: 1 })).toBeVisible();
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        await look();
      });
    }
    await page.goto(`./${TODAY}/`);
    expect(await page.title()).toContain(expected.date);
  });

  test(`${language}: the feed, the manifest and a printed worksheet are translated`, async ({ page, host, buildSite }) => {
    const { site, expectTranslated } = await open(language, { page, host, buildSite });
    const [feed] = site.texts(/^feed\.xml$/);
    expect(feed.text).toContain(expected.date);
    expectTranslated(feed.text.replace(/<id>.*|<.*?>|&lt;.*?&gt;/g, " "));

    const manifest = JSON.parse(site.texts(/webmanifest$/)[0].text);
    expect(manifest.lang).toBe(language);
    expectTranslated([manifest.description, ...manifest.shortcuts.map(({ name }) => name)].join(" "));

    site.run("worksheet", "--ruleset", "reach-hard", "--count", "4", "--seed", "7", "--output", "sheet.html");
    await page.goto("about:blank");
    await page.setContent(readFileSync(join(site.folder, "sheet.html"), "utf8"));
    expectTranslated(await page.evaluate(allText));
  });
}
