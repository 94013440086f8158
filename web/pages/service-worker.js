// Keeps the site playable with no network. The generated sw.js sets `build` and then runs this file.
// Assets never change under one address, so they come from the cache. All else comes from the network
// when it answers, which puts a new build in use at once.

/**
 * @typedef {object} Build
 * @property {string} assets The relative URL of the assets folder, which all languages share.
 * @property {string[]} assetFiles Paths inside the assets folder.
 * @property {string} language
 * @property {string[]} files Other files to store, by their paths from the language's root.
 * @property {string} firstDay
 * @property {string} lastDay
 * @property {string} pagesHash
 * @property {Record<string, string>} monthHashes By month, such as "2027-03".
 */

/** @typedef {{hash: string, days: {date: string}[]}} Month Each day is what its boards.json holds. */

const worker = /** @type {ServiceWorkerGlobalScope & {build: Build}} */ (/** @type {unknown} */ (self));
const { assetFiles, language, files, firstDay, lastDay, pagesHash, monthHashes } = worker.build;

const DAYS_AHEAD = 366;
const NETWORK_TIMEOUT_MS = 3000;
const WEB_WORKER = "js/worker.js";

const root = worker.registration.scope;
const assets = new URL(worker.build.assets, root).href;
const assetHash = assets.split("/").at(-2);
// The assets of this build and of earlier ones, and the language's own copy of the web worker.
const ASSET_FOLDERS = [new URL("..", assets).href, `${root}assets/`];
// The page names its date in this script's address, so each new day installs a worker that looks a day further.
const today = new URLSearchParams(location.search).get("today") ?? firstDay;

// Sites on one origin share its caches, so each name starts with its site.
const ASSET_CACHES = `sumsmith ${root} assets `;
const PAGE_CACHES = `sumsmith ${root} pages `;
const assetCache = ASSET_CACHES + assetHash;
const pageCache = `${PAGE_CACHES}${assetHash} ${pagesHash}`;
// Boards do not depend on the assets, so this cache outlives builds, and keeps the months gone by.
const monthCache = `sumsmith ${root} months`;

const monthOf = (/** @type {string} */ date) => date.slice(0, 7);
const monthUrl = (/** @type {string} */ month) => `${root}months/${month}.json`;
const isBuilt = (/** @type {string} */ date) => firstDay <= date && date <= lastDay;

// A page that came from the cache takes its files from there too, rather than wait again for each.
let pageCameFromCache = false;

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
  if (ASSET_FOLDERS.some((folder) => request.url.startsWith(folder))) event.respondWith(cacheFirst(request));
  else if (request.url.startsWith(root)) event.respondWith(networkFirst(request));
  // A later language's logo lies above its root.
  else if (files.some((path) => new URL(path, root).href === request.url)) event.respondWith(fetch(request).catch(() => cacheFirst(request)));
});

// These messages come from offline-storage.js and offline-days.js.
worker.addEventListener("message", (event) => {
  const { data, source, ports } = event;
  if (data === "keep my day" && source instanceof Client) event.waitUntil(keepDayAt(source.url));
  if (data === "list days") event.waitUntil(storedDates().then((dates) => ports[0].postMessage({ dates, lastDay })));
});

/** @param {string} file A path inside the assets folder. */
const isUsedByPages = (file) => !file.startsWith("strings/") || file.startsWith(`strings/${language}/`);

async function storeAssets() {
  const urlOf = (/** @type {string} */ file) => (file === WEB_WORKER ? `${root}assets/${assetHash}/${file}` : assets + file);
  const cache = await caches.open(assetCache);
  // `addAll` stores all or nothing, so a cache with anything in it is complete.
  if ((await cache.keys()).length === 0) await cache.addAll(assetFiles.filter(isUsedByPages).map(urlOf));
}

async function storePages() {
  const cache = await caches.open(pageCache);
  // The home page is stored last, so a cache that has it is complete.
  if (await cache.match(root)) return;
  /** @type {Record<string, string>} */
  const { "": home, ...others } = await (await fetch(`${root}offline/pages.json`, { cache: "no-cache" })).json();
  // In the middle of a deployment a host can serve two builds at once. The next visit tries again.
  if (!home.includes(`assets/${assetHash}/`)) throw new Error("The pages and the service worker come from different builds.");
  await cache.addAll(files.map((path) => new Request(root + path, { cache: "no-cache" })));
  await Promise.all(Object.entries(others).map(([path, html]) => cache.put(root + path, htmlResponse(html))));
  await cache.put(root, htmlResponse(home));
}

/**
 * @param {string} html
 * @param {number} [status]
 */
const htmlResponse = (html, status = 200) => new Response(html, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });

/** Adds the coming year, and brings the months already stored up to date. */
async function storeMonths() {
  const months = new Set([...(await storedMonths()), ...comingDays().map(monthOf)]);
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
  const wanted = monthHashes[month];
  if (wanted === (await storedMonth(month))?.hash) return;
  const response = await fetch(url, { cache: "no-cache" });
  /** @type {Month} */
  const { hash } = await response.clone().json();
  await cache.put(url, response);
  // As with the pages, the next visit tries again.
  if (wanted !== hash) throw new Error("The boards and the service worker come from different builds.");
}

/** @param {string} url The address of an open page. */
async function keepDayAt(url) {
  const date = dayIn(pathOf(url)) ?? new URL(url).searchParams.get("day");
  if (date && isBuilt(date) && !(await storedBoards(date))) await storeMonth(monthOf(date));
}

/** A year of dates, as far as the site was built. It starts yesterday, whose game may have run past midnight. */
function comingDays() {
  return Array.from({ length: DAYS_AHEAD + 2 }, (_, index) => {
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
  const stored = await (isPage ? storedPage(request.url) : storedFile(path));
  if (stored && pageCameFromCache && !isPage) return stored;
  const fetched = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const response = await (stored ? unlessSlowOrFailing(fetched) : fetched);
  if (!isPage) return response ?? stored ?? Response.error();
  pageCameFromCache = !response;
  // The home page deals a day that was not built. A slow host is waited for, since it may have built the day
  // by now, with boards set by hand.
  const date = dayIn(path);
  if (date && date > lastDay && (!response || response.status === 404)) return playAtHome(date, request.url);
  return response ?? stored ?? offlinePage(path);
}

/** @param {Promise<Response | undefined>} fetched */
async function unlessSlowOrFailing(fetched) {
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([fetched, tooSlow]);
  return response && response.status < 500 ? response : undefined;
}

/**
 * The offline page, served at the address that was asked for, so that a reload can still lead there.
 * @param {string} path
 */
async function offlinePage(path) {
  const page = await cachedCopy("offline/");
  return page ? htmlResponse(relocate(await page.text(), "offline/", path), 503) : Response.error();
}

/**
 * Rewrites a page's relative links so that they work from another path. The security policy forbids a <base>.
 * @param {string} html
 * @param {string} from The path that the page was built for.
 * @param {string} to
 */
function relocate(html, from, to) {
  const rootFrom = (/** @type {string} */ path) => "../".repeat(path.split("/").length - 1);
  // Every link that the theme writes starts with the relative URL of the root: "./", or some "../".
  return html.replace(/(=["']?)(\.\/|(?:\.\.\/)+)/g, (_, start, dots) => {
    const aboveRoot = dots === "./" ? "" : dots.slice(rootFrom(from).length);
    return start + (rootFrom(to) + aboveRoot || "./");
  });
}

/**
 * The stored page for an address. The home page stands in for any day whose boards are stored.
 * @param {string} url
 * @returns {Promise<Response | undefined>}
 */
async function storedPage(url) {
  const path = pathOf(url);
  const page = await cachedCopy(path);
  if (page) return page;
  const date = dayIn(path);
  const home = date && (await storedBoards(date)) ? await cachedCopy("") : undefined;
  if (home && path.endsWith("/")) return htmlResponse(relocate(await home.text(), "", path));
  const { search, hash } = new URL(url);
  return home || (await cachedCopy(`${path}/`)) ? Response.redirect(`${root}${path}/${search}${hash}`) : undefined;
}

/**
 * @param {string} date
 * @param {string} url What was asked for. Its fragment picks the level.
 */
function playAtHome(date, url) {
  return Response.redirect(`${root}?day=${date}${new URL(url).hash}`);
}

/** @param {string} path */
async function storedFile(path) {
  const date = dayIn(path.replace(/boards\.json$/, ""));
  if (!date) return cachedCopy(path);
  const boards = await storedBoards(date);
  return boards && new Response(JSON.stringify(boards), { headers: { "Content-Type": "application/json" } });
}

/** @param {string} path */
function cachedCopy(path) {
  return caches.match(root + path, { cacheName: pageCache, ignoreVary: true });
}

/** @param {string} date */
async function storedBoards(date) {
  return (await storedMonth(monthOf(date)))?.days.find((day) => day.date === date);
}

async function storedDates() {
  const months = await Promise.all((await storedMonths()).map(storedMonth));
  return months.flatMap((month) => month?.days.map(({ date }) => date) ?? []);
}

/**
 * @param {string} month
 * @returns {Promise<Month | undefined>}
 */
async function storedMonth(month) {
  return (await caches.match(monthUrl(month), { cacheName: monthCache, ignoreVary: true }))?.json();
}

async function storedMonths() {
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
