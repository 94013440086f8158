// Offers the new day at midnight. The board in play is never swapped.
import { today } from "../../lib/calendar.js";
import { onNewDay } from "../../lib/clock-changes.js";
import { byId, h } from "../../lib/dom.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";

function showOffer() {
  if (document.getElementById("new-day")) return;
  const offer = h("a", { href: site.root.href }, t("play.new_day"));
  byId("day-title").after(h("p", { id: "new-day", class: "offer", role: "alert" }, offer));
}

/** @param {string} openedOn The date on which the page was opened. Midnight may have passed while this script was loading. */
export function offerNewDayAtMidnight(openedOn) {
  if (today() !== openedOn) showOffer();
  onNewDay(showOffer);
}
