// Fetches the site's files. Uses no DOM, so a worker can import it.

/**
 * The full address of an asset. This module is bundled into a file one folder below the assets folder.
 * @param {string} name Such as "css/result.css".
 */
export const assetUrl = (name) => new URL(`../${name}`, import.meta.url).href;

/**
 * Downloads that were started early, by URL. A value is undefined once `download` has used it. The map is global
 * because pages/head-start.js, which is bundled separately, shares it.
 * @type {Map<string, Promise<Response> | undefined>}
 */
const earlyDownloads = (/** @type {any} */ (globalThis).sumsmithDownloads ??= new Map());

/**
 * Starts a download that `download` will pick up later. `<link rel="preload">` would make Safari fetch the file twice.
 * @param {string} url In full.
 */
export function beginDownload(url) {
  if (earlyDownloads.has(url)) return;
  const response = fetch(url);
  // `download` reports any failure to its caller.
  response.catch(() => {});
  earlyDownloads.set(url, response);
}

/**
 * @param {string} url In full.
 * @param {RequestInit} [options]
 */
export async function download(url, options) {
  const pending = earlyDownloads.get(url) ?? fetch(url, options);
  earlyDownloads.set(url, undefined);
  const response = await pending;
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  return response;
}
