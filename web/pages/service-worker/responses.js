// Answers a page's requests. Assets never change under one address, so they come from the cache.
// All else comes from the network when it answers, which puts a new build in use at once.
import { dayIn, lastDay, pathOf, root } from "./site.js";
import { cachedCopy, htmlResponse, storedBoards } from "./storage.js";

const NETWORK_TIMEOUT_MS = 3000;

// A page that came from the cache takes its files from there too, rather than wait again for each.
let pageCameFromCache = false;

/** @param {Request} request */
export async function cacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
export async function networkFirst(request) {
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
