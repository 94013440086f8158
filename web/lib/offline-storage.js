// Starts the service worker that keeps the site playable with no network.
import { today } from "./calendar.js";
import { siteUrl } from "./site.js";

export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register(siteUrl(`sw.js?today=${today()}`));
    // The newest worker is told. Waking one that is about to be replaced holds up its successor.
    (registration.installing ?? registration.waiting ?? registration.active)?.postMessage("keep my day");
    // Some browsers ask the user about this, which only someone who installed the site would expect.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
    // Left to itself, a browser may not look for a new build until the player has gone.
    await registration.update();
  } catch {
    // Plain HTTP, private windows and some frames have no service workers. The site still works online.
  }
}
