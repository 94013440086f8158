// Makes a frame's links to the full screen carry its play, which the site itself may be unable to see.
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
  // A click cannot wait for the database, so old days that are not open go without their moves.
  const days = playedDays([...savedDays()].map(([date, outline]) => [date, mergeDays(outline, loadDay(date))]));
  const page = readHandOver(link.hash)?.page ?? link.href.slice(site.top.href.length);
  if (days.length > 0) link.href = handOverUrl(site.root.href, { code: linkCode(days), page });
}

// The play changes with every move, so it is packed as late as can be. The last two events open a link in other ways.
if (isInCrossOriginFrame()) {
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, packPlay, true);
}
