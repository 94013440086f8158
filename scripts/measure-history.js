// Times the daily page and the statistics with twenty years of play on the device, beside the same pages with none.
//   node scripts/measure-history.js            seven visits to each
//   node scripts/measure-history.js --runs N
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { Host } from "../tests/browser/support/host.js";
import { addBackupScript, FULL_DAY, importHistory, TWENTY_YEARS } from "../tests/browser/support/lifetime.js";
import { chromiumOptions } from "../tests/browser/support/programs.js";
import { compile, Site } from "../tests/browser/support/site.js";

const PAGES = [
  { name: "Forge", address: "#forge-easy", ready: ".ingots button:enabled", budget: 1.2 },
  { name: "Reach", address: "#reach-standard", ready: ".tiles button:enabled", budget: 1.2 },
  { name: "Statistics", address: "stats/", ready: "#heat-map i", budget: 3 },
];

// Real dates, so that the page's clock and timers need no faking.
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

const { values: options } = parseArgs({ options: { runs: { type: "string", default: "7" } } });
if (!/^[1-9]\d*$/.test(options.runs)) {
  console.error(`error: --runs needs a whole number from 1, not "${options.runs}".`);
  process.exit(2);
}

compile();
const scratch = mkdtempSync(join(tmpdir(), "sumsmith-history-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
// A site of a year, so that both devices draw a full heat map.
const site = new Site(join(scratch, "publisher")).build({ today: daysAgo(0), files: { "sumsmith.toml": `start = ${daysAgo(366)}\ndays_ahead = 2\n` } });
await addBackupScript(site);
const host = await Host.start();
const root = host.serve("/sums/", site);

await withDevice("veteran", async (device) => {
  const page = await device.newPage();
  await page.goto(`${root}stats/`);
  const { isStored } = await page.evaluate(importHistory, { fullDay: FULL_DAY, last: daysAgo(1), count: TWENTY_YEARS });
  if (!isStored) throw new Error("The history did not fit.");
});
await withDevice("newcomer", (newcomer) => withDevice("veteran", (veteran) => measure([newcomer, veteran])));
host.stop();

/** Starts a browser whose profile is on disk, as a player's is. */
async function withDevice(name, use) {
  const settings = { ...chromiumOptions(), viewport: { width: 375, height: 667 }, timezoneId: "UTC", serviceWorkers: "block" };
  const device = await chromium.launchPersistentContext(join(scratch, name), settings);
  try {
    await use(device);
  } finally {
    await device.close();
  }
}

/** The devices take turns, so that a busy spell slows both alike. */
async function measure(devices) {
  console.log(`Chromium ${devices[0].browser().version()} on ${cpus()[0].model}, median of ${options.runs}\n`);
  printRow(["no history", "20 years", "ratio", "budget"], "page");
  for (const subject of PAGES) {
    const times = devices.map(() => []);
    for (let run = 0; run <= Number(options.runs); run++) {
      for (const [index, device] of devices.entries()) times[index].push(await visit(device, subject));
    }
    // The first round fills the browser's cache.
    const [none, long] = times.map((all) => all.slice(1).sort((a, b) => a - b)[Math.floor(Number(options.runs) / 2)]);
    printRow([`${Math.round(none)} ms`, `${Math.round(long)} ms`, (long / none).toFixed(2), subject.budget], subject.name);
  }
}

/** Milliseconds from the start of a new tab's navigation until the page has what the player came for. */
async function visit(device, { address, ready }) {
  const page = await device.newPage();
  await page.addInitScript(noteReady, ready);
  await page.goto(root + address, { waitUntil: "networkidle" });
  const time = await (await page.waitForFunction(() => window.readyAt)).jsonValue();
  await page.close();
  return time;
}

function printRow(cells, name) {
  console.log(`${cells.map((cell) => String(cell).padStart(12)).join("")}  ${name}`);
}

/** Runs in the page. The observer is called only once the script that drew the element has ended. */
function noteReady(selector) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    window.readyAt = performance.now();
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true, attributes: true });
}
