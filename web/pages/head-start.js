// Inlined in the head of a daily page, to start the downloads that the first board needs. Only the browser knows which
// game and day will open, and waiting for the page's scripts would cost a round trip. A wrong guess only wastes a download.
import { isSet } from "../engine/engine.js";
import { ENTRY_SLOT, entryModeFor } from "../games/reach/entry-choice.js";
import { today } from "../lib/calendar.js";
import { beginDownload } from "../lib/download.js";
import { scheduledLevels } from "../lib/schedule.js";
import { boardsUrl } from "../play/day-boards.js";
import { firstPick, LAST_PICKED } from "../play/picker.js";
import { KEY_PREFIX } from "../progress/storage.js";
import { SLOT_RECORD } from "../progress/store.js";
import { site } from "../lib/site.js";

/**
 * Reads the record directly and ignores any damage, which the page's own scripts will handle and report.
 * @param {string} name
 */
function readSlot(name) {
  try {
    return JSON.parse(localStorage[KEY_PREFIX + SLOT_RECORD + name]).value;
  } catch {
    return null;
  }
}

/**
 * What a level's first screen is drawn by, among the `games` of web/manifest.json.
 * @param {import("../lib/site.js").NamedRuleset} level
 */
function partsOf({ game, rules, time_limit }) {
  if (game !== "reach") return [game];
  const screen = time_limit ? ["cover"] : [entryModeFor(readSlot(ENTRY_SLOT)), ...(rules.includes(".nearest") ? ["round"] : [])];
  return [game, ...screen, ...(isSet(rules) ? ["set"] : [])];
}

/** @param {string} href */
function preload(href) {
  const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
  return document.head.appendChild(Object.assign(document.createElement("link"), kind, { href }));
}

if (location.protocol !== "file:") {
  // Only a page that always plays today has `built`, the day whose boards are in its HTML.
  const { folder, files = "", built } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  // A day's own page has its date in the path, and the home page may be given one as `?day=`.
  const date = /\d{4}-\d\d-\d\d/.exec(location.href.slice(site.root.href.length))?.[0] ?? today();
  if (built !== undefined && date !== built && site.start <= date && date <= (site.last ?? "")) beginDownload(boardsUrl(date));
  const urlOf = (/** @type {string} */ file) => new URL(folder + file, location.href).href;
  // Before the site's first day, the schedule may have no level.
  const level = firstPick(scheduledLevels(date), readSlot(LAST_PICKED)) ?? site.rulesets[0];
  const parts = [...partsOf(level), "page"];
  /** @type {Record<string, string[]>} */
  const filesOf = JSON.parse(files);
  const preloads = [...new Set(parts.flatMap((part) => filesOf[part]))].map(urlOf).map(preload);
  // The wasm must not compete with the board's files. Requested when the first script arrives, it starts coming just after the last.
  for (const link of preloads) if (link.rel === "modulepreload") link.onload = () => beginDownload(urlOf("sumsmith.wasm"));
}
