// Measures the play page in Chromium, and fails if the board waits for too many bytes or a page asks for too many scripts.
//   node scripts/measure-page.js            weight, speed and layout shift
//   node scripts/measure-page.js --weight   bytes and scripts alone, which do not depend on the machine
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { fixClock } from "../tests/browser/support/clock.js";
import { Host } from "../tests/browser/support/host.js";
import { layoutShift } from "../tests/browser/support/layout-shift.js";
import { answer, button, click, giveUp, ingots, tiles } from "../tests/browser/support/player.js";
import { chromiumOptions } from "../tests/browser/support/programs.js";
import { poseAsReturning } from "../tests/browser/support/returning.js";
import { compile, REPOSITORY, scratchSite, STANDARD_CONFIG, TODAY } from "../tests/browser/support/site.js";
import { forgeMoves } from "../tests/browser/support/solutions.js";
import { ask, loadEngine } from "../web/engine/engine.js";

const WEIGHT_BUDGET = 36_000;
const SCRIPT_BUDGET = 12;
/** A set's first board also waits for the strip of boards, and for the script that leads from one to the next. */
const SET_WEIGHT_BUDGET = 38_000;
const LANGUAGES = readdirSync(join(REPOSITORY, "strings"));
const QUIET_MS = 500;
const SLOWDOWN = 4;
const SLOWEST_BOARDS = 8;
const SCREENS = { phone: { width: 375, height: 667 }, desktop: { width: 1280, height: 800 } };

/** The six usual levels, and two whose pages fetch more. */
const ROUNDS_CONFIG = `${STANDARD_CONFIG}
rulesets = ["forge-easy", "forge-normal", "forge-hard", "reach-beginner", "reach-standard", "reach-hard", "countdown-timed", "nearest"]
[ruleset.nearest]
extends = "countdown"
scoring = "nearest"`;

const SET_CONFIG = 'start = 2027-03-19\ndays_ahead = 2\nrulesets = ["reach-ladder"]';

/** By its button's name: what a press asks of the engine, and any steps that lead to that button. */
const SIX_TILE_PRESSES = {
  Hint: { send: ({ rules, boards, draft }) => ask("reach", { rules, board: boards, moves: [`J ${draft}`] }) },
  Review: { send: ({ rules, boards, draft }) => ask("review", { rules, boards, moves: ["g"], draft }), prepare: giveUp },
};

const CHECKS = 15;
const FIVE_LINES = "100 + 6 = 106\n106 × 3 = 318\n318 × 75 = 23850\n23850 − 50 = 23800\n23800 ÷ 25 = 952";
const WORKING = {
  "five right lines": ["25,50,75,100,3,6=952", FIVE_LINES],
  "five lines with a mistake": ["25,50,75,100,3,6=952", FIVE_LINES.replace("23800\n", "23900\n")],
  "500 characters with countless readings": ["1,1,1,1,1,1=9", `${"2/2=".repeat(123)}1; 1*1*7`],
};

// The day after the build, when `/` must also fetch the day's boards.
const VISIT = "2027-03-21";

const { values: options } = parseArgs({ options: { weight: { type: "boolean" } } });

compile();
const host = await Host.start();
const browser = await chromium.launch(chromiumOptions());
try {
  await reportWeight();
  await reportScripts();
  if (!options.weight) await reportSpeed();
} finally {
  await browser.close();
  host.stop();
}

async function reportWeight() {
  const loads = [];
  for (const language of LANGUAGES) loads.push(...(await weighFirstLoads(language)));
  const heaviest = loads.toSorted((a, b) => a.budget - a.total - (b.budget - b.total))[0];
  console.log(`Bytes of gzip in ${heaviest.name}, the first load that is nearest its budget`);
  for (const { path, bytes } of heaviest.files.toSorted((a, b) => b.bytes - a.bytes)) printRow(bytes, path);
  console.log(`\nBytes of gzip that the board waits for (budget ${WEIGHT_BUDGET}, or ${SET_WEIGHT_BUDGET} for a set)`);
  for (const { name, files, total } of loads) printRow(total, `${name}, ${files.length} files`);
  if (heaviest.total > heaviest.budget) {
    console.error(`error: ${heaviest.name} is ${heaviest.total - heaviest.budget} bytes over its budget.`);
    process.exitCode = 1;
  }
}

/** What `/` fetches before its board on sites in this language, for each kind of level. Reach opens in Steps on a touch screen. */
async function weighFirstLoads(language) {
  const loads = [];
  const sites = [
    { config: STANDARD_CONFIG, levels: ["forge-hard", "reach-hard"], budget: WEIGHT_BUDGET },
    { config: ROUNDS_CONFIG, levels: ["countdown-timed", "nearest"], budget: WEIGHT_BUDGET },
    { config: SET_CONFIG, levels: ["reach-ladder"], budget: SET_WEIGHT_BUDGET },
  ];
  for (const { config, levels, budget } of sites) {
    const translated = scratchSite("weighed").clear();
    translated.build({ files: { "sumsmith.toml": `language = "${language}"\n${config}` } });
    const from = host.serve("/weighed/", translated);
    for (const level of levels) {
      for (const hasTouch of [false, true]) {
        const urls = await visit(`#${level}`, { from, hasTouch, isNewcomer: true, withoutWasm: true }, (page) => page.evaluate(fetchedBeforePlay));
        const files = urls.map((url) => weigh(translated, new URL(url).pathname.slice(new URL(from).pathname.length)));
        const name = `/#${level} (${language}${hasTouch ? ", touch" : ""})`;
        loads.push({ name, files, budget, total: files.reduce((sum, { bytes }) => sum + bytes, 0) });
      }
    }
  }
  return loads;
}

/** Counts the script files that each page asks for, until the network is idle. Day pages are also played for a moment. */
async function reportScripts() {
  const site = scratchSite("weighed").clear().build({ files: { "sumsmith.toml": ROUNDS_CONFIG.replace('"nearest"]', '"nearest", "reach-ladder"]').replace("days_ahead = 240", "days_ahead = 2") } });
  const from = host.serve("/counted/", site);
  const pages = site.texts(/(^|\/)index\.html$|^404\.html$/).map(({ path }) => path.replace(/index\.html$/, ""));
  const levels = ["#reach-hard", "#countdown-timed", "#nearest", "#reach-ladder"];
  console.log(`\nScript files that a page asks for (budget ${SCRIPT_BUDGET})`);
  for (const address of [...pages.filter((path) => !/^\d{4}-/.test(path)), `${VISIT}/`, ...levels]) {
    const page = await newVisitor({});
    const scripts = new Set();
    // The offline page goes on to the home page, which is counted separately.
    await page.route("**/*", (route) => (route.request().method() === "HEAD" ? route.abort() : route.continue()));
    page.on("request", (request) => request.url().endsWith(".js") && scripts.add(request.url()));
    await page.goto(from + address, { waitUntil: "networkidle" });
    await playForAMoment(page);
    await page.close();
    printRow(scripts.size, `/${address}`);
    if (scripts.size <= SCRIPT_BUDGET) continue;
    console.error(`error: /${address} asks for ${scripts.size} scripts: ${[...scripts].map((url) => basename(url)).join(", ")}.`);
    process.exitCode = 1;
  }
}

/** A game fetches its result screen after the first move, and Reach fetches Steps on request. */
async function playForAMoment(page) {
  if (await button(page, "Start").isVisible()) {
    await click(page, "Start");
    await tiles(page).first().waitFor();
  }
  const number = ingots(page).or(tiles(page)).first();
  if (!(await page.locator("#stage").isVisible()) || !(await number.isVisible())) return;
  await number.click();
  if (await button(page, "Steps").isVisible()) await click(page, "Steps");
  // Playwright reports an idle network only once for each navigation.
  await page.waitForTimeout(QUIET_MS);
}

function printRow(count, name) {
  console.log(`${String(count).padStart(7)}  ${name}`);
}

/** Each file is compressed on its own, at the level that most hosts use. */
function weigh({ output }, path) {
  const file = path || "index.html";
  return { path: file.replace(/^assets\/\w+/, "…"), bytes: gzipSync(readFileSync(join(output, file))).length };
}

async function reportSpeed() {
  const site = scratchSite("measured").clear().build({ files: { "sumsmith.toml": STANDARD_CONFIG } });
  const slowed = { from: host.serve("/", site), slow: true };
  console.log(`\nChromium ${browser.version()} on ${cpus()[0].model}, CPU slowed ${SLOWDOWN}×`);
  summarise("Forge move (budget 16 ms)", await visit("#forge-hard", slowed, (page) => timeForgeRun(page, site)));
  summarise("Reach tap (budget 16 ms)", await visit("#reach-hard", slowed, timeReachTaps));

  await reportSixTiles();
  await reportWorking(site, slowed.from);

  for (const [screen, viewport] of Object.entries(SCREENS)) {
    for (const address of ["", "#reach-hard"]) {
      const shift = await visit(address, { ...slowed, viewport, isNewcomer: true }, async (page) => {
        await page.waitForLoadState("networkidle");
        return page.evaluate(layoutShift);
      });
      console.log(`Layout shift of /${address}, ${screen}: ${shift.toFixed(4)}`);
    }
  }
}

/** Finds the slowest hints and reviews of many six-tile boards, then times each as the first on a page just loaded. */
async function reportSixTiles() {
  const sixTiles = scratchSite("six-tiles").clear();
  sixTiles.build({ files: { "sumsmith.toml": `start = ${TODAY}\nrulesets = ["reach-hard", "countdown"]` } });
  const from = host.serve("/six-tiles/", sixTiles);
  const requests = sixTiles.dates().flatMap((date) =>
    sixTiles.day(date).rulesets.flatMap(({ name, rules, boards }) => {
      // A hint and a review also look for a route through the step that the player has written.
      const drafts = ["", boards.split(",", 2).join(" + ")];
      return drafts.map((draft) => ({ date, name, rules, boards, draft }));
    }),
  );
  await loadEngine(`${from}assets/${readdirSync(join(sixTiles.output, "assets"))[0]}/sumsmith.wasm`);
  for (const [label, { send, prepare }] of Object.entries(SIX_TILE_PRESSES)) {
    const times = [];
    for (const { date, name, draft } of slowestFirst(requests, send).slice(0, SLOWEST_BOARDS)) {
      const time = await visit(`#${name}`, { from, date, slow: true }, async (page) => {
        await page.waitForLoadState("networkidle");
        await answer(page).fill(draft);
        await prepare?.(page);
        return timePress(button(page, label));
      });
      times.push(time);
    }
    summarise(`Six-tile ${label.toLowerCase()} (budget 100 ms), the slowest among ${requests.length}`, times);
  }
}

/** Times `send` on each request in Node, and returns the requests with the slowest first. */
function slowestFirst(requests, send) {
  const time = (request) => {
    const start = performance.now();
    send(request);
    return performance.now() - start;
  };
  // The faster of two tries is used, so that a busy moment is not mistaken for a slow board.
  return requests.map((request) => ({ ...request, ms: Math.min(time(request), time(request)) })).sort((a, b) => b.ms - a.ms);
}

/** Times Check at full speed, as the first on a page just loaded. */
async function reportWorking(site, from) {
  const { rules } = site.day(VISIT).rulesets.find(({ name }) => name === "reach-hard");
  for (const [name, [board, text]] of Object.entries(WORKING)) {
    const times = [];
    for (let run = 0; run < CHECKS; run++) {
      const time = await visit(`board/#${rules}/${board}/`, { from }, async (page) => {
        await page.waitForLoadState("networkidle");
        await answer(page).fill(text);
        return timePress(button(page, "Check"));
      });
      times.push(time);
    }
    summarise(`Checking ${name}, at full speed (budget 16 ms)`, times);
  }
}

async function timeForgeRun(page, site) {
  const times = [];
  for (const { first, name, second } of site.boards("forge-hard", VISIT).slice(0, 8).flatMap(forgeMoves)) {
    for (const control of [ingots(page).nth(first), button(page, name), ingots(page).nth(second)]) {
      times.push(await timePress(control));
    }
  }
  return times;
}

async function timeReachTaps(page) {
  const times = [];
  for (const tile of await tiles(page).all()) {
    times.push(await timePress(tile), await timePress(button(page, "Add")));
  }
  return times;
}

/** Milliseconds from a press until its answer is laid out: scripts, wasm, saving, styles and layout. */
function timePress(control) {
  return control.evaluate(async (element) => {
    // As a player would, let the last move finish first.
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const start = performance.now();
    element.click();
    // A task of this priority runs once the press's promises have settled, and before any paint.
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    document.body.getBoundingClientRect();
    return performance.now() - start;
  });
}

function summarise(name, times) {
  const at = (share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1);
  console.log(`${name}: median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}, of ${times.length}`);
}

async function newVisitor({ date = VISIT, viewport = SCREENS.phone, hasTouch = false, isNewcomer = false }) {
  const page = await browser.newPage({ viewport, hasTouch, timezoneId: "UTC", serviceWorkers: "block" });
  // A newcomer is shown fewer controls.
  if (!isNewcomer) await page.addInitScript(poseAsReturning);
  await page.addInitScript(fixClock, `${date}T12:00`);
  return page;
}

/** Opens a page as a first visit, waits until it can be played, and measures it. */
async function visit(address, { from, slow = false, withoutWasm = false, ...settings }, measure) {
  const page = await newVisitor(settings);
  await page.addInitScript(notePlayable);
  // The wasm is never answered, so a board that waited for it would time out.
  if (withoutWasm) await page.route("**/*.wasm", () => {});
  if (slow) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  }
  await page.goto(from + address);
  await page.waitForFunction(() => window.playableAt);
  // The difficulty is drawn when the engine has arrived.
  if (!withoutWasm) await page.locator(".gauge .bars").waitFor({ state: "attached" });
  const result = await measure(page);
  await page.close();
  return result;
}

// The functions below run in the page.

function notePlayable() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".ingots button, .tiles button, .covered")) return;
    window.playableAt = performance.now();
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

function fetchedBeforePlay() {
  const fetched = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < window.playableAt);
  // A browser with a window fetches the icon too, though a headless one may not.
  const linked = document.querySelectorAll('link[rel="icon"]');
  return [...new Set([location.href, ...fetched.map(({ name }) => name), ...[...linked].map(({ href }) => href)])];
}
