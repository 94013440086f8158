// What /embed/ adds to the daily game: a link to the full site, and messages to the embedding page.
import { dayUrl } from "../lib/days.js";
import { byId, setAttributes } from "../lib/dom.js";
import { isDate } from "../lib/calendar.js";
import { siteUrl } from "../lib/site.js";

const pinned = new URLSearchParams(location.search).get("day") ?? "";
const updateFullSiteLink = () => setAttributes(byId("way-out"), { href: (isDate(pinned) ? dayUrl(pinned) : siteUrl("")) + location.hash });

addEventListener("hashchange", updateFullSiteLink);
updateFullSiteLink();
byId("bad-day").toggleAttribute("hidden", !pinned || isDate(pinned));

// Links open in a new tab. The exception is a link to today's puzzles, which a frame that is not pinned to a day shows by reloading.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("main a");
  if (isDate(pinned) || !(link instanceof HTMLAnchorElement) || link.href !== siteUrl("")) return;
  event.preventDefault();
  location.reload();
});

/**
 * Sends a message to the embedding page. Any origin is allowed, since the messages contain nothing private.
 * @param {string} type
 * @param {object} details
 */
const tellParent = (type, details) => parent.postMessage({ type, ...details }, "*");

for (const name of ["start", "hint", "board", "finish", "share"]) {
  document.addEventListener(`sumsmith:${name}`, (event) => tellParent(event.type, /** @type {CustomEvent} */ (event).detail));
}

const firstHeight = innerHeight;
let width = innerWidth;

// Reports the height that the content needs. The body's minimum height is the frame's, so the frame could never shrink
// after being narrow. The minimum is therefore reset whenever the width changes.
new ResizeObserver(() => {
  const { body } = document;
  if (width !== innerWidth) body.style.minHeight = `${firstHeight}px`;
  tellParent("sumsmith:height", { height: Math.ceil(body.getBoundingClientRect().height) });
  body.style.minHeight = "";
  width = innerWidth;
}).observe(document.body);
