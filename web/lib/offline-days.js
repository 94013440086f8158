// Asks the service worker which days can be played with no network.

/** Plain HTTP has no service workers, and in a sandboxed frame it is an error even to look. */
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * Never settles if the worker is a publisher's own that does not answer.
 * @returns {Promise<((date: string) => boolean) | undefined>} Whether a day can. Nothing if there is no worker to ask.
 */
export async function storedDays() {
  const worker = (await workers()?.getRegistration().catch(() => undefined))?.active;
  if (!worker) return undefined;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("list days", [port2]);
  /** @type {{dates: string[], lastDay: string}} */
  const { dates, lastDay } = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  port1.close();
  const held = new Set(dates);
  // A day past the last built one is dealt on the device.
  return (date) => held.has(date) || date > lastDay;
}

/**
 * Calls back each time a worker has finished storing the site.
 * @param {() => void} callback
 */
export function onStored(callback) {
  workers()?.addEventListener("controllerchange", callback);
}
