// The script of the page that stands in for one that is not stored.
import { today } from "../lib/calendar.js";
import { site, siteUrl } from "../lib/site.js";
import { storedDays } from "../lib/offline-days.js";

const RETRY_MS = 5000;

/** At its own address the page stands in for no other, so the way on is to the home page. */
const isAtOwnAddress = location.href.startsWith(siteUrl("offline/"));

addEventListener("online", leaveIfReachable);
// A signal or a host can come back with no event.
setInterval(leaveIfReachable, RETRY_MS);
if (isAtOwnAddress) leaveIfReachable();
promiseOnlyWhatIsStored();

async function leaveIfReachable() {
  if (document.hidden) return;
  // The service worker answers only GET, so this is sure to ask the host.
  const response = await fetch(site.root, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (!response?.ok) return;
  if (isAtOwnAddress) location.replace(site.root);
  else location.reload();
}

async function promiseOnlyWhatIsStored() {
  const isStored = await storedDays();
  if (!isStored || today() < site.start || isStored(today())) return;
  for (const part of document.querySelectorAll("[data-today]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-today") === "stored");
  }
}
