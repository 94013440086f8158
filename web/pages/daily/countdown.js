// The time left until a day begins.
import { h } from "../../lib/dom.js";
import { timestampOf } from "../../progress/deadlines.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";

const DAY_SECONDS = 86_400;

/** @param {string} date */
const msUntil = (date) => timestampOf(date, site.timezone) - Date.now();

/** @param {number} seconds */
function formatDuration(seconds) {
  const time = new Date(seconds * 1000).toISOString().slice(11, 19).replace(/^0/, "");
  const count = Math.floor(seconds / DAY_SECONDS);
  return count ? t("result.waiting.days", { count, time }) : time;
}

/**
 * A line that ticks for as long as it is on the page.
 * @param {string} date
 * @param {string} key The string to show, with `{time}` in it.
 * @param {(line: HTMLElement) => void} onArrival
 */
export function countdown(date, key, onArrival) {
  const line = h("p", { class: "countdown", role: "timer" });
  const draw = () => (line.textContent = t(key, { time: formatDuration(Math.max(0, Math.ceil(msUntil(date) / 1000))) }));
  const timer = setInterval(() => {
    draw();
    if (line.isConnected && msUntil(date) > 0) return;
    clearInterval(timer);
    if (line.isConnected) onArrival(line);
  }, 1000);
  draw();
  return line;
}
