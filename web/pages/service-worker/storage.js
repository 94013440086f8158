// Fills the caches with the site's assets, pages and boards, and reads them back.
import { assetFiles, assets, dayIn, files, firstDay, language, lastDay, monthHashes, pagesHash, pathOf, root } from "./site.js";

/** @typedef {{hash: string, days: {date: string}[]}} Month Each day is what its boards.json holds. */

const DAYS_AHEAD = 366;
const WEB_WORKER = "js/worker.js";

const assetHash = assets.split("/").at(-2);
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

export const storeSite = () => Promise.all([storeAssets(), storePages(), storeMonths()]);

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
export const htmlResponse = (html, status = 200) => new Response(html, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });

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
export async function keepDayAt(url) {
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

export async function dropOldCaches() {
  const others = (await caches.keys()).filter((name) => name !== assetCache && name !== pageCache);
  const pages = others.filter((name) => name.startsWith(PAGE_CACHES));
  // The assets of the build before stay, for a tab that is still open on it.
  const olderAssets = others.filter((name) => name.startsWith(ASSET_CACHES)).slice(0, -1);
  await Promise.all([...pages, ...olderAssets].map((name) => caches.delete(name)));
}

/** @param {string} path */
export function cachedCopy(path) {
  return caches.match(root + path, { cacheName: pageCache, ignoreVary: true });
}

/** @param {string} date */
export async function storedBoards(date) {
  return (await storedMonth(monthOf(date)))?.days.find((day) => day.date === date);
}

export async function storedDates() {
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
