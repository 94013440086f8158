// What /embed/ adds to the daily game: a way out of the frame, and messages for the page around it.
import { dayUrl } from "../days.js";
import { byId, set } from "../dom.js";
import { isDate } from "../progress/summary.js";
import { siteUrl } from "../site.js";

const pinned = new URLSearchParams(location.search).get("day") ?? "";
const followLevel = () => set(byId("way-out"), { href: (isDate(pinned) ? dayUrl(pinned) : siteUrl("")) + location.hash });

addEventListener("hashchange", followLevel);
followLevel();

/**
 * Any page may hear these, as they hold nothing private.
 * @param {string} type
 * @param {object} facts
 */
const tellParent = (type, facts) => parent.postMessage({ type, ...facts }, "*");

for (const name of ["start", "hint", "finish", "share"]) {
  document.addEventListener(`sumsmith:${name}`, (event) => tellParent(event.type, /** @type {CustomEvent} */ (event).detail));
}
// The body is never shorter than the frame, so this is the height at which nothing scrolls.
new ResizeObserver(() => tellParent("sumsmith:height", { height: Math.ceil(document.body.getBoundingClientRect().height) })).observe(document.body);
