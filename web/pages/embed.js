// What /embed/ adds to the daily game: a way out of the frame, and messages for the page around it.
import { dayUrl } from "../lib/days.js";
import { byId, setAttributes } from "../lib/dom.js";
import { isDate } from "../lib/calendar.js";
import { siteUrl } from "../lib/site.js";

const pinned = new URLSearchParams(location.search).get("day") ?? "";
const followLevel = () => setAttributes(byId("way-out"), { href: (isDate(pinned) ? dayUrl(pinned) : siteUrl("")) + location.hash });

addEventListener("hashchange", followLevel);
followLevel();
document.getElementById("bad-day")?.toggleAttribute("hidden", !pinned || isDate(pinned));

// Every other link opens a tab, but a frame that follows the clock has today's puzzles itself.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("main a");
  if (isDate(pinned) || !(link instanceof HTMLAnchorElement) || link.href !== siteUrl("")) return;
  event.preventDefault();
  location.reload();
});

/**
 * Any page may hear these, as they hold nothing private.
 * @param {string} type
 * @param {object} facts
 */
const tellParent = (type, facts) => parent.postMessage({ type, ...facts }, "*");

for (const name of ["start", "hint", "finish", "share"]) {
  document.addEventListener(`sumsmith:${name}`, (event) => tellParent(event.type, /** @type {CustomEvent} */ (event).detail));
}

const firstHeight = innerHeight;
let width = innerWidth;

// The body fills the frame, so it would keep for good the height that its text took while the frame was narrow.
new ResizeObserver(() => {
  const { body } = document;
  if (width !== innerWidth) body.style.minHeight = `${firstHeight}px`;
  tellParent("sumsmith:height", { height: Math.ceil(body.getBoundingClientRect().height) });
  body.style.minHeight = "";
  width = innerWidth;
}).observe(document.body);
