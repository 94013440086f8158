// The life of a page that shows the player's history.
import progressStrings from "../../strings/progress.js";
import { onNewDay } from "../calendar.js";
import { fill } from "../dom.js";
import { keepOffline } from "../offline.js";
import { addStrings, t } from "../strings.js";
import { onChangeElsewhere, onProblem } from "./storage.js";

addStrings(progressStrings);

/**
 * Draws now, and again whenever the history may have changed.
 * @param {() => void} draw
 * @param {Element} notice Where to tell of a problem with storage.
 */
export function showProgress(draw, notice) {
  draw();
  onNewDay(draw);
  onChangeElsewhere(draw);
  onProblem((key) => fill(notice, t(key)));
  keepOffline();
}
