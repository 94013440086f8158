// What the archive and the statistics page share: redrawing when progress or the date changes.
import { onClockChange, onNewDay } from "../lib/clock-changes.js";
import { yesterday } from "../lib/days.js";
import { setChildren } from "../lib/dom.js";
import { keepOffline } from "../lib/offline-storage.js";
import { t } from "../lib/strings.js";
import { freeUpStorage, runHousekeeping } from "./housekeeping.js";
import { onChangeElsewhere, onProblem, setStorageFullHandler } from "./storage.js";
import { isOnTime } from "./store.js";

/**
 * Draws now, and again whenever the history may have changed.
 * @param {() => void} draw
 * @param {Element} notice Where to show a problem with storage.
 */
export function startHistoryPage(draw, notice) {
  setStorageFullHandler(freeUpStorage);
  draw();
  runHousekeeping();
  onNewDay(draw);
  onClockChange(() => isOnTime(yesterday()), draw);
  onChangeElsewhere(draw);
  onProblem((key) => setChildren(notice, t(key)));
  keepOffline();
}
