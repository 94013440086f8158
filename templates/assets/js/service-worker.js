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
 */

const worker = /** @type {ServiceWorkerGlobalScope & {build: Build}} */ (/** @type {unknown} */ (self));
const { assetHash, assetFiles, files, firstDay, lastDay } = worker.build;

const DAYS_AHEAD = 30;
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
const pageCache = `${PAGE_CACHES}${assetHash} ${today}`;

// A page that came from the cache takes its files from there too, rather than wait again for each.
let pageWasHeld = false;

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([storeAssets(), storePages()]).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const isAsset = request.url.startsWith(`${root}assets/`);
  event.respondWith(isAsset ? cacheFirst(request) : networkFirst(request));
});

async function storeAssets() {
  const paths = assetFiles.filter((file) => file !== LINK_PREVIEW).map((file) => assets + file);
  const cache = await caches.open(assetCache);
  // `addAll` stores all or nothing, so a cache with anything in it is complete.
  if ((await cache.keys()).length === 0) await cache.addAll(paths);
}

async function storePages() {
  const dayFiles = daysToHold().flatMap((date) => [`${date}/`, `${date}/boards.json`]);
  const paths = new Set([...files, ...dayFiles]);
  const cache = await caches.open(pageCache);
  await cache.addAll([...paths].map((path) => new Request(root + path, { cache: "no-cache" })));
  // In the middle of a deployment a host can serve two builds at once. The next visit tries again.
  const home = await (await cache.match(root))?.text();
  if (!home?.includes(assets)) throw new Error("The pages and the service worker come from different builds.");
}

/** From yesterday, whose game may have run past midnight, as far as the site was built. */
function daysToHold() {
  return Array.from({ length: DAYS_AHEAD + 2 }, (_, index) => {
    const day = new Date(today);
    day.setUTCDate(day.getUTCDate() + index - 1);
    return day.toISOString().slice(0, 10);
  }).filter((date) => firstDay <= date && date <= lastDay);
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
  const held = await heldCopy(request.url.replace(/index\.html(?=$|[?#])/, ""));
  if (held && pageWasHeld && !isPage) return held;
  const fetched = fetch(request, { cache: "no-cache" }).catch(() => undefined);
  const response = await (held ? ifPromptAndSound(fetched) : fetched);
  if (isPage) pageWasHeld = !response;
  return response ?? held ?? (isPage ? apologise() : Response.error());
}

/** @param {Promise<Response | undefined>} fetched */
async function ifPromptAndSound(fetched) {
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched, tooSlow]);
  return response && response.status < 500 ? response : undefined;
}

async function apologise() {
  const apology = `${root}offline/`;
  return (await heldCopy(apology)) ? Response.redirect(apology) : Response.error();
}

/** @param {string} url */
function heldCopy(url) {
  return caches.match(url, { cacheName: pageCache, ignoreSearch: true, ignoreVary: true });
}
