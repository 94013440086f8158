// The main plays again in Firefox. Playwright drives only its own build, so Puppeteer drives the system's.
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { fixClock } from "./support/clock.js";
import { Host } from "./support/host.js";
import { KEYPAD } from "./support/player.js";
import { findProgram } from "./support/programs.js";
import { standardSite, TODAY } from "./support/site.js";
import { forgeKeys, forgeMoves } from "./support/solutions.js";

const test = base.extend({
  firefox: [
    async ({}, use) => {
      const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findProgram("FIREFOX"), timeout: 90_000 });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** Opens a ruleset of today's. Each test has its own server, and so its own origin and storage. */
  open: async ({ firefox }, use) => {
    const host = await Host.start();
    const tab = await firefox.newPage();
    const errors = [];
    tab.on("pageerror", (error) => errors.push(error.message));
    await tab.evaluateOnNewDocument(fixClock, `${TODAY}T12:00`);
    await use(async (ruleset) => {
      await tab.goto(`${host.serve("/sums/", standardSite)}#${ruleset}`);
      await tab.waitForSelector(PIECES);
      return tab;
    });
    await tab.close();
    host.stop();
    expect(errors).toEqual([]);
  },
});

// One after another, so that one Firefox serves them all.
test.describe.configure({ mode: "default" });

const PIECES = ':is([aria-label="Ingots"], [aria-label="Tiles"]) button';

const press = (tab, name) => tab.locator(`::-p-xpath(//button[@aria-label="${name}" or normalize-space()="${name}"])`).click();
const pick = (tab, position) => tab.locator(`${PIECES}:nth-of-type(${position + 1})`).click();
const pieces = (tab) => tab.$$eval(PIECES, (buttons) => buttons.map((button) => Number(button.textContent)));
const expectText = (tab, text) => expect.poll(() => tab.evaluate(() => document.body.innerText)).toContain(text);

test("Firefox: a Forge run is won by mouse", async ({ open }) => {
  const tab = await open("forge-easy");
  for (const { first, name, second } of standardSite.boards("forge-easy").slice(0, 8).flatMap(forgeMoves)) {
    await pick(tab, first);
    await press(tab, name);
    await pick(tab, second);
  }
  await expectText(tab, "Run forged");
});

test("Firefox: a Forge run is won by keyboard, with a reload half-way", async ({ open }) => {
  const boards = standardSite.boards("forge-hard");
  const tab = await open("forge-hard");
  await tab.keyboard.type(boards.slice(0, 4).map(forgeKeys).join(""));
  await tab.reload();
  await expect.poll(() => pieces(tab)).toEqual(boards[4].tiles);
  await tab.keyboard.type(boards.slice(4, 8).map(forgeKeys).join(""));
  await expectText(tab, "Run forged");
});

test("Firefox: a Forge run is lost by three skips", async ({ open }) => {
  const tab = await open("forge-normal");
  for (const name of ["Skip", "Skip", "Skip", "Skip and end the run"]) await press(tab, name);
  await expectText(tab, "Out of scrap");
});

for (const ruleset of ["reach-beginner", "reach-standard", "reach-hard"]) {
  test(`Firefox: ${ruleset} is solved by keyboard, and again by mouse`, async ({ open }) => {
    const [{ tiles, solution }] = standardSite.boards(ruleset);
    const tab = await open(ruleset);
    await tab.type('[aria-label="Your answer"]', `${solution}\n`);
    await expectText(tab, "Reached in one try");

    await press(tab, "Play again");
    const unused = [...tiles];
    for (const token of solution.match(/\d+|\S/g)) {
      const position = unused.indexOf(Number(token));
      delete unused[position];
      await (position < 0 ? press(tab, KEYPAD[token]) : pick(tab, position));
    }
    await press(tab, "Check");
    await expectText(tab, "Reached in one try");
  });
}
