// Fetches the site's files. Uses no DOM, so a worker can import it.

/**
 * The page's head start is built apart from the other scripts, so they meet on the global object.
 * @type {Map<string, Promise<Response>>}
 */
const begun = (/** @type {any} */ (globalThis).sumsmithDownloads ??= new Map());

/**
 * Starts what a later `download` will finish. Safari would fetch a preloaded file a second time.
 * @param {string} url In full.
 */
export function beginDownload(url) {
  const response = fetch(url);
  // The failure is told to whoever asks for the file.
  response.catch(() => {});
  begun.set(url, response);
}

/** @param {string} url In full. */
export async function download(url) {
  const pending = begun.get(url) ?? fetch(url);
  begun.delete(url);
  const response = await pending;
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  return response;
}
