// Keeps the site playable with no network. The generated sw.js sets `build` and then runs this file.
// Assets never change under one address, so they come from the cache. All else comes from the network
// when it answers, which puts a new build in use at once.

/**
 * @typedef {object} Build
 * @property {string} assetHash
 * @property {string[]} assetFiles Paths inside the assets folder.
 * @property {string[]} files Paths, from the site's root, of all else to hold, apart from days.
 * @property {string} firstDay
 * @property {string} lastDay
 * @property {string} [pagesHash] A theme's older copy of sw.js has neither this nor the next.
 * @property {Record<string, string>} [monthHashes] By month, such as "2027-03".
 */

/** @typedef {{hash: string, days: {date: string}[]}} Month Each day is what its boards.json holds. */

const worker = /** @type {ServiceWorkerGlobalScope & {build: Build}} */ (/** @type {unknown} */ (self));
const { assetHash, assetFiles, files, firstDay, lastDay, pagesHash = "", monthHashes } = worker.build;

const DAY_PAGES_AHEAD = 30;
const DAYS_AHEAD = 366;
const PATIENCE_MS = 3000;
const LINK_PREVIEW = "icons/preview.png";

const root = worker.registration.scope;
const assets = `assets/${assetHash}/`;
// The page names its date in this script's address, so each new day installs a worker that looks a day further.
const today = new URLSearchParams(location.search).get("today") ?? firstDay;

// Sites on one origin share its caches, so each name starts with its site.
const ASSET_CACHES = `sumsmith ${root} assets `;
const PAGE_CACHES = `sumsmith ${root} pages `;
const assetCache = ASSET_CACHES + assetHash;
const pageCache = `${PAGE_CACHES}${assetHash} ${pagesHash} ${today}`;
// Boards do not depend on the assets, so this cache outlives builds, and keeps the months gone by.
const monthCache = `sumsmith ${root} months`;

const monthOf = (/** @type {string} */ date) => date.slice(0, 7);
const monthUrl = (/** @type {string} */ month) => `${root}months/${month}.json`;
const isBuilt = (/** @type {string} */ date) => firstDay <= date && date <= lastDay;

// A page that came from the cache takes its files from there too, rather than wait again for each.
let pageWasHeld = false;

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([storeAssets(), storePages(), storeMonths()]).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // Audio and video ask for ranges of bytes, and a request that is sent again from here loses its range.
  if (request.method !== "GET" || request.headers.has("Range")) return;
  if (request.url.startsWith(`${root}assets/`)) event.respondWith(cacheFirst(request));
  else if (request.url.startsWith(root)) event.respondWith(networkFirst(request));
  // A later language's logo lies above its root.
  else if (files.some((path) => new URL(path, root).href === request.url)) event.respondWith(fetch(request).catch(() => cacheFirst(request)));
});

// These come from offline.js and stored-days.js.
worker.addEventListener("message", (event) => {
  const { data, source, ports } = event;
  if (data === "keep my day" && source instanceof Client) event.waitUntil(keepDayAt(source.url));
  if (data === "list days") event.waitUntil(heldDates().then((dates) => ports[0].postMessage({ dates, lastDay })));
});

async function storeAssets() {
  const paths = assetFiles.filter((file) => file !== LINK_PREVIEW).map((file) => assets + file);
  const cache = await caches.open(assetCache);
  // `addAll` stores all or nothing, so a cache with anything in it is complete.
  if ((await cache.keys()).length === 0) await cache.addAll(paths);
}

async function storePages() {
  const paths = new Set([...files, ...comingDays(DAY_PAGES_AHEAD).map((date) => `${date}/`)]);
  const cache = await caches.open(pageCache);
  await cache.addAll([...paths].map((path) => new Request(root + path, { cache: "no-cache" })));
  // In the middle of a deployment a host can serve two builds at once. The next visit tries again.
  const home = await (await cache.match(root))?.text();
  if (!home?.includes(assets)) throw new Error("The pages and the service worker come from different builds.");
}

/** Adds the coming year, and brings the months already held up to date. */
async function storeMonths() {
  const months = new Set([...(await heldMonths()), ...comingDays(DAYS_AHEAD).map(monthOf)]);
  await Promise.all([...months].map(storeMonth));
}

/** @param {string} month */
async function storeMonth(month) {
  const cache = await caches.open(monthCache);
  const url = monthUrl(month);
  if (month < monthOf(firstDay) || month > monthOf(lastDay)) {
    await cache.delete(url);
    return;
  }
  const wanted = monthHashes?.[month];
  if (wanted && wanted === (await heldMonth(month))?.hash) return;
  const response = await fetch(url, { cache: "no-cache" });
  /** @type {Month} */
  const { hash } = await response.clone().json();
  await cache.put(url, response);
  // As with the pages, the next visit tries again.
  if (wanted && wanted !== hash) throw new Error("The boards and the service worker come from different builds.");
}

/** @param {string} url The address of an open page. */
async function keepDayAt(url) {
  const date = dayIn(pathOf(url)) ?? new URL(url).searchParams.get("day");
  if (date && isBuilt(date) && !(await heldBoards(date))) await storeMonth(monthOf(date));
}

/**
 * From yesterday, whose game may have run past midnight, as far as the site was built.
 * @param {number} ahead
 */
function comingDays(ahead) {
  return Array.from({ length: ahead + 2 }, (_, index) => {
    const day = new Date(today);
    day.setUTCDate(day.getUTCDate() + index - 1);
    return day.toISOString().slice(0, 10);
  }).filter(isBuilt);
}

async function dropOldCaches() {
  const others = (await caches.keys()).filter((name) => name !== assetCache && name !== pageCache);
  const pages = others.filter((name) => name.startsWith(PAGE_CACHES));
  // The assets of the build before stay, for a tab that is still open on it.
  const olderAssets = others.filter((name) => name.startsWith(ASSET_CACHES)).slice(0, -1);
  await Promise.all([...pages, ...olderAssets].map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function cacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function networkFirst(request) {
  const isPage = request.mode === "navigate";
  const path = pathOf(request.url);
  const held = await (isPage ? heldPage(request.url) : heldFile(path));
  if (held && pageWasHeld && !isPage) return held;
  const fetched = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const response = await (held ? ifPromptAndSound(fetched) : fetched);
  if (!isPage) return response ?? held ?? Response.error();
  pageWasHeld = !response;
  // The home page deals a day that was not built. A slow host is waited for, since it may have built the day
  // by now, with boards set by hand.
  const date = dayIn(path);
  if (date && date > lastDay && (!response || response.status === 404)) return playAtHome(date, request.url);
  return response ?? held ?? apologise(path);
}

/** @param {Promise<Response | undefined>} fetched */
async function ifPromptAndSound(fetched) {
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, tooSlow]);
  return response && response.status < 500 ? response : undefined;
}

/**
 * Answers at the address that was asked for, so that a reload can still lead there.
 * @param {string} path
 */
async function apologise(path) {
  const apology = await heldCopy("offline/");
  if (!apology) return Response.error();
  // Its links start one folder down, and the security policy forbids a <base>.
  const wayToRoot = "../".repeat(path.split("/").length - 1) || "./";
  const html = (await apology.text()).replace(/(=["']?)\.\.\//g, `$1${wayToRoot}`);
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * The page, or the way to one that does as well.
 * @param {string} url
 */
async function heldPage(url) {
  const path = pathOf(url);
  const page = await heldCopy(path);
  if (page) return page;
  const { search, hash } = new URL(url);
  if (await heldCopy(`${path}/`)) return Response.redirect(`${root}${path}/${search}${hash}`);
  const date = dayIn(path);
  return date && (await heldBoards(date)) ? playAtHome(date, url) : undefined;
}

/**
 * @param {string} date
 * @param {string} url What was asked for. Its fragment picks the level.
 */
function playAtHome(date, url) {
  return Response.redirect(`${root}?day=${date}${new URL(url).hash}`);
}

/** @param {string} path */
async function heldFile(path) {
  const date = dayIn(path.replace(/boards\.json$/, ""));
  if (!date) return heldCopy(path);
  const boards = await heldBoards(date);
  return boards && new Response(JSON.stringify(boards), { headers: { "Content-Type": "application/json" } });
}

/** @param {string} path */
function heldCopy(path) {
  return caches.match(root + path, { cacheName: pageCache, ignoreVary: true });
}

/** @param {string} date */
async function heldBoards(date) {
  return (await heldMonth(monthOf(date)))?.days.find((day) => day.date === date);
}

async function heldDates() {
  const months = await Promise.all((await heldMonths()).map(heldMonth));
  return months.flatMap((month) => month?.days.map(({ date }) => date) ?? []);
}

/**
 * @param {string} month
 * @returns {Promise<Month | undefined>}
 */
async function heldMonth(month) {
  return (await caches.match(monthUrl(month), { cacheName: monthCache, ignoreVary: true }))?.json();
}

async function heldMonths() {
  const requests = await (await caches.open(monthCache)).keys();
  return requests.map(({ url }) => url.slice(url.lastIndexOf("/") + 1, -".json".length));
}

/**
 * An address from the site's root, without its query, its fragment or "index.html".
 * @param {string} url
 */
function pathOf(url) {
  return url.slice(root.length).split(/[?#]/)[0].replace(/(^|\/)index\.html$/, "$1");
}

/**
 * The date whose page is at this path, if it is a real one.
 * @param {string} path
 */
function dayIn(path) {
  const date = /^(\d{4}-\d\d-\d\d)\/?$/.exec(path)?.[1];
  return date && new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}
