// What the worker knows about its site. The generated sw.js sets `build` before it runs the worker's code.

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

export const worker = /** @type {ServiceWorkerGlobalScope & {build: Build}} */ (/** @type {unknown} */ (self));
export const { assetFiles, language, files, firstDay, lastDay, pagesHash, monthHashes } = worker.build;

export const root = worker.registration.scope;
export const assets = new URL(worker.build.assets, root).href;

/**
 * An address from the site's root, without its query, its fragment or "index.html".
 * @param {string} url
 */
export function pathOf(url) {
  return url.slice(root.length).split(/[?#]/)[0].replace(/(^|\/)index\.html$/, "$1");
}

/**
 * The date whose page is at this path, if it is a real one.
 * @param {string} path
 */
export function dayIn(path) {
  const date = /^(\d{4}-\d\d-\d\d)\/?$/.exec(path)?.[1];
  return date && new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}
