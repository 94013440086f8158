// The clock of a timed round. The time left is worked out from the time of day, so hiding or reloading the page does not pause it.
import { formatSeconds, roundEndsAt } from "../../lib/calendar.js";
import { h, setAttributes } from "../../lib/dom.js";
import { animate } from "../../ui/effects.js";
import { t } from "../../lib/strings.js";

const HURRY_SECONDS = 10;
const ALARM_MS = 900;

/**
 * @param {number} startedAt In milliseconds, as `Date.now` gives them.
 * @param {number} limit In seconds.
 * @param {(seen: Promise<unknown>) => void} onTimeUp Called once. `seen` resolves when the player has had a moment to see it, and to stop tapping.
 */
export function roundClock(startedAt, limit, onTimeUp) {
  const face = h("b", { role: "timer", "aria-label": t("round.time_left") });
  const warning = h("span", { class: "visually-hidden", "aria-live": "assertive" });
  const element = h("div", { class: "meta clock" }, face, h("span", { class: "time-bar" }, h("i")), warning);
  const elapsed = () => Math.min(Math.max(Date.now() - startedAt, 0), limit * 1000);
  let isStopped = false;
  let timer = 0;

  function stop() {
    isStopped = true;
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", tick);
  }

  /** Returns whether time is up. The first call after the deadline also ends the round. */
  function endIfLate() {
    const isLate = elapsed() === limit * 1000;
    if (isLate && !isStopped) {
      stop();
      face.textContent = formatSeconds(0);
      onTimeUp(element.isConnected ? animate(face, { scale: [1, 1.3, 1, 1.3, 1] }, ALARM_MS) : Promise.resolve());
    }
    return isLate;
  }

  function tick() {
    if (!element.isConnected) return stop();
    if (endIfLate() || isStopped) return;
    const left = limit * 1000 - elapsed();
    const seconds = Math.ceil(left / 1000);
    face.textContent = formatSeconds(seconds);
    // The bar is animated towards the length that it will have in one second.
    element.style.setProperty("--left", String((seconds - 1) / limit));
    setAttributes(element, { "data-hurry": seconds <= HURRY_SECONDS });
    if (seconds === HURRY_SECONDS) warning.textContent = t("round.hurry", { count: seconds });
    clearTimeout(timer);
    timer = setTimeout(tick, left % 1000 || 1000);
  }

  // A hidden tab's timers may be a minute late.
  document.addEventListener("visibilitychange", tick);
  return { element, endsAt: roundEndsAt(startedAt, limit), elapsed, endIfLate, stop, tick };
}
