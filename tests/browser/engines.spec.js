// The main plays again, in the browsers other than Chromium.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { inFirefox, inWebKit } from "./support/engines/fixtures.js";
import { PIECES } from "./support/engines/visitor.js";
import { Host } from "./support/host.js";
import { KEYPAD } from "./support/player.js";
import { Site, standardSite, TODAY } from "./support/site.js";
import { forgeKeys } from "./support/solutions.js";

const firstBoard = (ruleset) => standardSite.boards(ruleset)[0];

function games(test) {
  test("a Forge run is won by mouse", async ({ visitor }) => {
    await visitor.open("#forge-easy");
    for (const board of standardSite.boards("forge-easy").slice(0, 8)) await visitor.forgeByMouse(board);
    await visitor.expectText("Run forged");
  });

  test("a Forge run is won by keyboard, with a reload half-way", async ({ visitor }) => {
    await visitor.open("#forge-hard");
    for (const [index, board] of standardSite.boards("forge-hard").slice(0, 8).entries()) {
      if (index === 4) await visitor.reload();
      await visitor.expectPieces(board.tiles);
      await visitor.type(forgeKeys(board));
    }
    await visitor.expectText("Run forged");
  });

  test("a Forge run is lost by three skips", async ({ visitor }) => {
    await visitor.open("#forge-normal");
    await visitor.press("Skip", "Skip", "Skip", "Skip and end the run");
    await visitor.expectText("Out of scrap");
  });

  for (const ruleset of ["reach-beginner", "reach-standard", "reach-hard"]) {
    test(`${ruleset} is solved by keyboard, stays solved after a reload, and is solved again by mouse`, async ({ visitor }) => {
      const board = firstBoard(ruleset);
      await visitor.open(`#${ruleset}`);
      await visitor.solve(board);
      await visitor.reload();
      await visitor.expectText("Reached in one try");

      await visitor.press("Play again");
      const unused = [...board.tiles];
      for (const token of board.solution.match(/\d+|\S/g)) {
        const position = unused.indexOf(Number(token));
        delete unused[position];
        await (position < 0 ? visitor.press(KEYPAD[token]) : visitor.click(PIECES, { position }));
      }
      await visitor.press("Check");
      await visitor.expectText("Reached in one try");
    });
  }

  test("working is typed over two lines, and carried on in steps", async ({ visitor }) => {
    await visitor.open("board/#reach.4.1-10.asmd.positive.all.10-60/9,4,2,1=27/");
    await visitor.typeAnswer([..."9+4=13", "Enter", ..."13*2"]);
    await visitor.press("Steps");
    await visitor.expectPieces([26, 1]);
    await visitor.press("26", "Add", "1");
    await visitor.expectText("Reached in one try");
  });

  test("after one visit, both games play offline", async ({ visitor, host }) => {
    await visitor.open("./");
    await visitor.poll(() => navigator.serviceWorker.controller?.state).toBe("activated");
    host.down = true;

    await visitor.open("#reach-beginner");
    await visitor.solve(firstBoard("reach-beginner"));
    const [first, second] = standardSite.boards("forge-easy");
    await visitor.open(`${TODAY}/#forge-easy`);
    await visitor.forgeByMouse(first);
    await visitor.expectPieces(second.tiles);
    // Only the service worker can answer these: the browser's own cache could have served the rest.
    await visitor.open("2027-09-02/");
    await visitor.expectText("Still in the furnace");
    await visitor.open("elsewhere/");
    await visitor.expectText("You’re offline");
  });
}

function selecting(test) {
  test("a double click selects a heading's text, but not an ingot's or a tile's", async ({ visitor }) => {
    const selected = () => String(getSelection());
    for (const ruleset of ["forge-easy", "reach-hard"]) {
      await visitor.open(`#${ruleset}`);
      await visitor.click(PIECES, { count: 2 });
      expect(await visitor.tab.run(selected)).toBe("");
      // What a finger may select is not what a mouse may, so the engine is asked too.
      const selectable = (selector) => getComputedStyle(document.querySelector(selector)).webkitUserSelect;
      expect(await visitor.tab.run(selectable, PIECES)).toBe("none");
    }
    await visitor.click("h1 b", { count: 2 });
    await visitor.poll(selected).not.toBe("");
  });
}

function sharing(test) {
  test("Copy copies the result, and “Share a link” copies a link that carries it to another device", async ({ visitor, host }) => {
    await visitor.open("#reach-beginner");
    await visitor.solve(firstBoard("reach-beginner"));
    await visitor.press("Copy");
    await visitor.expectText("Copied.");
    expect(await visitor.paste()).toMatch(/★★★.*Reach[^]*#reach-beginner$/);

    await visitor.open("stats/");
    await visitor.press("Share a link");
    await visitor.expectText("Copied.");
    const link = await visitor.paste();
    expect(link).toContain(`${visitor.root}stats/#`);

    const stars = () => document.getElementById("stars").textContent;
    // Another folder has progress of its own.
    await visitor.open(link.replace(visitor.root, host.serve("/elsewhere/", standardSite)));
    await visitor.poll(stars).toBe("0");
    await visitor.press("Merge");
    await visitor.poll(stars).toBe("3");
  });
}

function embedding(test) {
  for (const [frame, attribute, origin] of [["a frame", "", /^http/], ["a sandboxed frame", 'sandbox="allow-scripts"', /^null$/]]) {
    test(`both games play in ${frame} on another site`, async ({ visitor, host }, testInfo) => {
      const root = `${host.origin}/framed/`;
      const site = new Site(testInfo.outputPath("site"));
      host.serve("/framed/", site.build({ files: { "sumsmith.toml": `start = ${TODAY}\ndays_ahead = 1\nbase_url = "${root}"` } }));
      host.headers = { "access-control-allow-origin": "*" };
      const output = testInfo.outputPath("school");
      mkdirSync(output);
      writeFileSync(join(output, "index.html"), `<!doctype html><iframe ${attribute} src="${root}embed/" width="400" height="560"></iframe>`);
      const school = await Host.start();
      try {
        await visitor.open(school.serve("/", { output }));
      } finally {
        school.stop();
      }

      await visitor.tab.enterFrame();
      const [first, second] = site.boards("forge-easy");
      await visitor.forgeByMouse(first);
      await visitor.expectPieces(second.tiles);
      await visitor.click("a", { name: "Reach" });
      await visitor.solve(site.boards("reach-beginner")[0]);
      expect(await visitor.tab.run(() => window.origin)).toMatch(origin);
    });
  }
}

const menuIsOpen = () => document.getElementById("menu").getClientRects().length > 0;

async function workMenu(visitor, address) {
  await visitor.open(address);
  await visitor.poll(menuIsOpen).toBe(false);
  for (const close of [() => visitor.type(["Escape"]), () => visitor.click("h1"), () => visitor.press("Menu")]) {
    await visitor.press("Menu");
    await visitor.poll(menuIsOpen).toBe(true);
    await close();
    await visitor.poll(menuIsOpen).toBe(false);
  }
  await visitor.press("Menu");
  await visitor.click("#menu a", { name: "Practice" });
  await visitor.poll(() => location.pathname).toMatch(/practice\/$/);
}

function menu(test) {
  test("the menu opens, closes in three ways and leads on, on each kind of page", async ({ visitor }) => {
    for (const address of ["./", "about/", "stats/", "solver/"]) await workMenu(visitor, address);
  });
}

const SCENARIOS = [
  ["Firefox", inFirefox, [games, sharing, embedding]],
  ["WebKit", inWebKit, [games, sharing, embedding, menu, selecting]],
];

for (const [name, test, scenarios] of SCENARIOS) {
  test.describe(name, () => {
    // One after another, so that one browser serves them all.
    test.describe.configure({ mode: "default" });
    for (const declare of scenarios) declare(test);
  });
}
