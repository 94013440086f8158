// In a cross-origin frame, adds the player's progress to the links that open the full site, which may have separate storage.
import { encodeBackup } from "../progress/backup.js";
import { mergeDays } from "../progress/merge.js";
import { loadDay } from "../progress/store.js";
import { savedDays } from "../progress/history.js";
import { site } from "../lib/site.js";
import { isInCrossOriginFrame } from "../lib/frame.js";
import { parseTransferLink, transferUrl } from "./transfer-link.js";
import { playedDays } from "./played-days.js";

/** @param {Event} event */
function addProgressToLink({ target }) {
  const link = target instanceof Element && target.closest("[data-carries-play]");
  if (!(link instanceof HTMLAnchorElement)) return;
  // A click handler cannot wait for the database, so old days are sent without their moves, unless they are open on this page.
  const days = playedDays([...savedDays()].map(([date, summary]) => [date, mergeDays(summary, loadDay(date))]));
  const page = parseTransferLink(link.hash)?.page ?? link.href.slice(site.top.href.length);
  if (days.length > 0) link.href = transferUrl(site.root.href, { code: encodeBackup(days), page });
}

/** Progress changes with every move, so it is added when a link is used. `auxclick` and `contextmenu` can open a link too. */
export function carryProgressInLinks() {
  if (!isInCrossOriginFrame()) return;
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, addProgressToLink, true);
}
