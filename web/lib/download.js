// Fetches the site's files. Uses no DOM, so a worker can import it.

/**
 * The full address of an asset. This module is bundled into a file one folder below the assets folder.
 * @param {string} name Such as "css/result.css".
 */
export const assetUrl = (name) => new URL(`../${name}`, import.meta.url).href;

/**
 * Downloads by address. A value is undefined once `download` has taken it. The map is global because the head start,
 * which is bundled apart from the other scripts, shares it.
 * @type {Map<string, Promise<Response> | undefined>}
 */
const begun = (/** @type {any} */ (globalThis).sumsmithDownloads ??= new Map());

/**
 * Starts what a later `download` will finish. Safari would fetch a preloaded file a second time.
 * @param {string} url In full.
 */
export function beginDownload(url) {
  if (begun.has(url)) return;
  const response = fetch(url);
  // The failure is told to whoever asks for the file.
  response.catch(() => {});
  begun.set(url, response);
}

/** @param {string} url In full. */
export async function download(url) {
  const pending = begun.get(url) ?? fetch(url);
  begun.set(url, undefined);
  const response = await pending;
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  return response;
}
