// In a cross-origin frame, adds the player's progress to the links that open the full site, which may have separate storage.
import { linkCode } from "../progress/backup.js";
import { mergeDays } from "../progress/merge.js";
import { loadDay } from "../progress/store.js";
import { savedDays } from "../progress/history.js";
import { site } from "../lib/site.js";
import { isInCrossOriginFrame } from "../lib/frame.js";
import { handOverUrl, readHandOver } from "./transfer-link.js";
import { playedDays } from "./played-days.js";

/** @param {Event} event */
function packPlay({ target }) {
  const link = target instanceof Element && target.closest("[data-carries-play]");
  if (!(link instanceof HTMLAnchorElement)) return;
  // A click handler cannot wait for the database, so old days are sent without their moves, unless they are open on this page.
  const days = playedDays([...savedDays()].map(([date, outline]) => [date, mergeDays(outline, loadDay(date))]));
  const page = readHandOver(link.hash)?.page ?? link.href.slice(site.top.href.length);
  if (days.length > 0) link.href = handOverUrl(site.root.href, { code: linkCode(days), page });
}

// Progress changes with every move, so it is added when a link is used. `auxclick` and `contextmenu` can open a link too.
if (isInCrossOriginFrame()) {
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, packPlay, true);
}
