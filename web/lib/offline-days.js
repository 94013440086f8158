// Asks the service worker which days can be played with no network.

/** Undefined over plain HTTP, and in a sandboxed frame, where even reading the property throws. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * Never settles if a publisher has replaced the service worker with one that does not reply.
 * @returns {Promise<((date: string) => boolean) | undefined>} A test of whether a date works offline. Undefined without a service worker.
 */
export async function askOfflineDays() {
  const worker = (await serviceWorkers()?.getRegistration().catch(() => undefined))?.active;
  if (!worker) return undefined;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("list days", [port2]);
  /** @type {{dates: string[], lastDay: string}} */
  const { dates, lastDay } = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  port1.close();
  const stored = new Set(dates);
  // A day past the last built one is dealt on the device.
  return (date) => stored.has(date) || date > lastDay;
}

/**
 * Calls back each time a worker has finished storing the site.
 * @param {() => void} callback
 */
export function onOfflineStorageReady(callback) {
  serviceWorkers()?.addEventListener("controllerchange", callback);
}
