// Times a first visit over a slow link, beside a page that fetches one 50 kB script. Prints when the board is on
// screen and takes input, when a move made at that instant is answered, and the bytes that came before the board.
//   node scripts/measure-playable.js                 this checkout
//   node scripts/measure-playable.js --binary PATH   another sumsmith, such as a release
//   node scripts/measure-playable.js --waterfall     also the requests of each page's median visit
//   node scripts/measure-playable.js --runs N        visits to each page (7)
import { execFileSync } from "node:child_process";
import { createHash, randomBytes, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { cpus, tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { Host } from "../tests/browser/support/host.js";
import { chromiumOptions } from "../tests/browser/support/programs.js";
import { BINARY, compile, Site } from "../tests/browser/support/site.js";

/**
 * @typedef {{name: string, address: string, board?: {game: string, tiles: number[]}}} Subject
 * @typedef {{url: string, start: number, end: number, bytes: number}} Transfer
 * @typedef {{boardMs: number, answerMs: number, requests: Transfer[]}} Visit
 */

const ROUND_TRIP_MS = 150;
const BITS_PER_SECOND = 1_600_000;
const BASELINE_BYTES = 50_000;
const PHONE = { width: 375, height: 667 };

// Real dates, so that the page's clock and timers need no faking.
const [YESTERDAY, TODAY] = [Date.now() - 86_400_000, Date.now()].map((time) => new Date(time).toISOString().slice(0, 10));

const { values: options } = parseArgs({
  options: { binary: { type: "string" }, waterfall: { type: "boolean" }, runs: { type: "string", default: "7" } },
});
if (!/^[1-9]\d*$/.test(options.runs)) exitWithUsageError(`--runs needs a whole number from 1, not "${options.runs}".`);
if (options.binary === undefined) compile();
const binary = resolve(options.binary ?? BINARY);
if (!existsSync(binary)) exitWithUsageError(`${binary} does not exist.`);

class MeasuredSite extends Site {
  run(...args) {
    return execFileSync(binary, args, { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
  }
}

const scratch = mkdtempSync(join(tmpdir(), "sumsmith-playable-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const site = new MeasuredSite(join(scratch, "publisher"));
site.build({ today: YESTERDAY, files: { "sumsmith.toml": `start = ${YESTERDAY}\n`, ...baselineFiles() } });
/** @type {Subject[]} */
const subjects = [
  { name: "One 50 kB script", address: "/baseline/" },
  { name: "Forge", address: "/", board: { game: "forge", tiles: firstTiles(site.day(TODAY).rulesets[0].name) } },
  { name: "Reach", address: "/#reach-standard", board: { game: "reach", tiles: firstTiles("reach-standard") } },
];

const certificate = makeCertificate();
const server = await serve(site.output, certificate);
const browser = await launchTrusting(certificate);
try {
  report(await measure());
} finally {
  await browser.close();
  server.close();
}

function exitWithUsageError(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

/** The page to compare with. Its script is padded with noise until its gzip has the size wanted. */
function baselineFiles() {
  const noise = randomBytes(BASELINE_BYTES).toString("base64");
  let script = `window.playableAt = window.answeredAt = performance.now(); // ${noise}`;
  for (let excess; (excess = gzipSync(script).length - BASELINE_BYTES) > 0; ) script = script.slice(0, -excess);
  return {
    "static/baseline/index.html": '<!doctype html><title>Baseline</title><link rel="icon" href="data:,"><script src="script.js"></script>',
    "static/baseline/script.js": script,
  };
}

/** The tiles of the board on which a ruleset opens today. */
function firstTiles(ruleset) {
  const lines = site.run("boards", "--json", "--today", YESTERDAY, "--from", TODAY, "--to", TODAY, "--ruleset", ruleset);
  return JSON.parse(lines.split("\n")[0]).tiles;
}

/** Browsers speak HTTP/2 only over TLS. */
function makeCertificate() {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratch, name));
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "pipe" });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

/** Trusts the one key, because Chromium caches nothing from a host whose certificate errors are merely ignored. */
function launchTrusting({ cert }) {
  const key = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  const trust = `--ignore-certificate-errors-spki-list=${createHash("sha256").update(key).digest("base64")}`;
  const usual = chromiumOptions();
  return chromium.launch({ ...usual, args: [...usual.args, trust] });
}

/** Serves a folder with the tests' headers. Each file is compressed once, in the visits that are not counted. */
async function serve(folder, tls) {
  const { types, caching } = new Host();
  const bodies = new Map();
  const server = createSecureServer(tls, (request, response) => {
    const path = new URL(request.url, "https://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = join(folder, path);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!bodies.has(file)) bodies.set(file, gzipSync(readFileSync(file)));
    const type = types[extname(path)] ?? "application/octet-stream";
    return response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": caching(path) }).end(bodies.get(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/**
 * Visits the pages in turn, so that other work on the machine slows them all alike.
 * @returns {Promise<Visit[][]>} each subject's visits
 */
async function measure() {
  const visits = subjects.map(() => []);
  for (let run = 0; run <= Number(options.runs); run++) {
    for (const [index, subject] of subjects.entries()) visits[index].push(await visit(subject));
  }
  // The first visit to each page is slowed by the browser's start, so it is left out.
  return visits.map((all) => all.slice(1));
}

/**
 * A first visit: a new context has no cache, storage or connection.
 * @param {Subject} subject
 * @returns {Promise<Visit>}
 */
async function visit({ name, address, board }) {
  // A worker's own requests would escape the throttle.
  const page = await browser.newPage({ viewport: PHONE, timezoneId: "UTC", serviceWorkers: "block" });
  page.on("pageerror", (error) => console.error(`${name}: ${error.message}`));
  if (board) await page.addInitScript(playFirstMove, board);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BITS_PER_SECOND / 8,
    uploadThroughput: BITS_PER_SECOND / 8,
  });
  // A request is listed only once it has ended.
  await page.goto(`https://127.0.0.1:${server.address().port}${address}`, { waitUntil: "networkidle" });
  await page.waitForFunction(() => window.answeredAt);
  if (await page.evaluate(() => window.pressIgnored)) throw new Error(`${name} showed its board before it could take a press.`);
  const result = await page.evaluate(readVisit);
  await page.close();
  return result;
}

/**
 * @param {Visit[]} visits
 * @param {"boardMs" | "answerMs"} figure
 */
function sortedBy(visits, figure) {
  return visits.toSorted((a, b) => a[figure] - b[figure]);
}

/** @param {Visit[]} sorted */
function median(sorted) {
  return sorted[Math.floor(sorted.length / 2)];
}

/** @param {Visit[][]} visits */
function report(visits) {
  console.log(`${site.run("--version").trim()}, Chromium ${browser.version()} on ${cpus()[0].model}`);
  console.log(`HTTP/2, gzip, ${ROUND_TRIP_MS} ms round trip, ${BITS_PER_SECOND / 1e6} Mbit/s, the day after the build, median of ${options.runs}`);
  printTimes("The first board is on screen and takes input (budget 1.0×)", visits, "boardMs");
  printTimes("A move made at that instant is answered (budget 2.0×)", visits, "answerMs");

  const medians = visits.map((all) => median(sortedBy(all, "boardMs")));
  console.log("\nWhat the board waits for, which leaves out the wasm (budget 36000 bytes)");
  printRow(["requests", "bytes"], "page");
  for (const [index, { boardMs, requests }] of medians.entries()) {
    const awaited = requests.filter(({ url, start }) => start < boardMs && !url.endsWith(".wasm"));
    printRow([awaited.length, awaited.reduce((sum, { bytes }) => sum + bytes, 0)], subjects[index].name);
  }
  if (options.waterfall) subjects.forEach(({ name }, index) => printWaterfall(name, medians[index]));
}

/**
 * @param {string} title
 * @param {Visit[][]} visits
 * @param {"boardMs" | "answerMs"} figure
 */
function printTimes(title, visits, figure) {
  const sorted = visits.map((all) => sortedBy(all, figure));
  console.log(`\n${title}`);
  printRow(["ms", "range", "ratio"], "page");
  for (const [index, { name, address }] of subjects.entries()) {
    const ms = median(sorted[index])[figure];
    const range = [0, -1].map((end) => Math.round(sorted[index].at(end)[figure])).join("–");
    printRow([Math.round(ms), range, (ms / median(sorted[0])[figure]).toFixed(2)], `${name}, ${address}`);
  }
}

/**
 * @param {string} name
 * @param {Visit} visit
 */
function printWaterfall(name, { boardMs, answerMs, requests }) {
  console.log(`\n${name}: board at ${Math.round(boardMs)} ms, move answered at ${Math.round(answerMs)} ms`);
  printRow(["start", "end", "bytes"], "request");
  for (const { url, start, end, bytes } of requests) {
    printRow([Math.round(start), Math.round(end), bytes], new URL(url).pathname.replace(/^\/assets\/\w+/, "…"));
  }
}

function printRow(cells, name) {
  console.log(`${cells.map((cell) => String(cell).padStart(10)).join("")}  ${name}`);
}

// The functions below run in the page.

/**
 * Waits for today's own tiles, so that neither yesterday's board nor a placeholder counts. Then adds the first two,
 * and waits for their sum, which only the engine can give.
 */
function playFirstMove({ game, tiles }) {
  const [numbers, result] = game === "forge" ? [".ingots button", ".status"] : [".tiles button", ".running"];
  const sum = new RegExp(`= ${tiles[0] + tiles[1]}(?!\\d)`);
  new MutationObserver((_, observer) => {
    if (window.playableAt) {
      if (!sum.test(document.querySelector(result).textContent)) return;
      window.answeredAt = performance.now();
      return observer.disconnect();
    }
    const buttons = [...document.querySelectorAll(`${numbers}:enabled`)];
    if (buttons.map(({ textContent }) => textContent.trim()).join() !== tiles.join()) return;
    window.playableAt = performance.now();
    const stage = document.getElementById("stage");
    const before = stage.innerHTML;
    buttons[0].click();
    window.pressIgnored = stage.innerHTML === before;
    stage.querySelector('[aria-label="Add"]').click();
    buttons[1].click();
  }).observe(document, { childList: true, subtree: true, attributes: true, characterData: true });
}

/** @returns {Visit} */
function readVisit() {
  const requests = ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    // What came from the cache crossed no network.
    .filter(({ startTime, deliveryType }) => startTime < window.answeredAt && deliveryType !== "cache")
    .map(({ name, startTime, responseEnd, encodedBodySize }) => ({ url: name, start: startTime, end: responseEnd, bytes: encodedBodySize }));
  return { boardMs: window.playableAt, answerMs: window.answeredAt, requests };
}
