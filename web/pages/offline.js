// The script of the offline page, which the service worker shows in place of a page that is not stored.
import { today } from "../lib/calendar.js";
import { site, siteUrl } from "../lib/site.js";
import { askOfflineDays } from "../lib/offline-days.js";

const RETRY_MS = 5000;

/** Opened at its own address, this page replaces no other, so it goes to the home page once the network is back. */
const isAtOwnAddress = location.href.startsWith(siteUrl("offline/"));

addEventListener("online", leaveIfReachable);
// The network or the host can come back without an `online` event.
setInterval(leaveIfReachable, RETRY_MS);
if (isAtOwnAddress) leaveIfReachable();
showWhetherTodayIsStored();

async function leaveIfReachable() {
  if (document.hidden) return;
  // The service worker answers only GET, so this is sure to ask the host.
  const response = await fetch(site.root, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  if (!response?.ok) return;
  if (isAtOwnAddress) location.replace(site.root);
  else location.reload();
}

async function showWhetherTodayIsStored() {
  const isStored = await askOfflineDays();
  if (!isStored || today() < site.start || isStored(today())) return;
  for (const part of document.querySelectorAll("[data-today]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-today") === "stored");
  }
}
