// Written into the head of a daily page. Only the browser knows which game and which day will open, and
// by the time the page's scripts could say so, a round trip has been lost. A wrong guess costs only bytes.
import { today } from "../lib/calendar.js";
import { beginDownload } from "../lib/download.js";
import { boardsUrl } from "../play/day-boards.js";
import { firstPick, LAST_PICKED } from "../play/picker.js";
import { KEY_PREFIX } from "../progress/storage.js";
import { SLOT_RECORD } from "../progress/store.js";
import { site } from "../lib/site.js";

/** Only looks: the page's own scripts set a damaged record aside, and tell the player. */
function lastPicked() {
  try {
    return JSON.parse(localStorage[KEY_PREFIX + SLOT_RECORD + LAST_PICKED]).value;
  } catch {
    return null;
  }
}

/** @param {string} href */
function preload(href) {
  const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
  return document.head.appendChild(Object.assign(document.createElement("link"), kind, { href }));
}

if (location.protocol !== "file:") {
  // `built` is there on a page that follows the clock: it is the day whose boards the page holds.
  const { folder, files = "", built } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const date = today();
  if (built !== undefined && date !== built && site.start <= date && date <= (site.last ?? "")) beginDownload(boardsUrl(date));
  const urlOf = (/** @type {string} */ file) => new URL(folder + file, location.href).href;
  const [firstFile] = JSON.parse(files)[firstPick(site.rulesets, lastPicked()).game].map(urlOf).map(preload);
  // The wasm must not slow the board's own files. Asked for as the first of them arrives, it follows close behind the last.
  firstFile.onload = () => beginDownload(urlOf("sumsmith.wasm"));
}
