// The projector's clock: the time left, inside a ring that shortens as time passes.
import { t } from "../../lib/strings.js";
import { h, setAttributes, setChildren, svg } from "../../lib/dom.js";
import { formatSeconds } from "../../lib/calendar.js";

export function dialView() {
  const [track, timeLeftRing] = [0, 1].map(() => svg("circle", { cx: 50, cy: 50, r: 46.5, pathLength: 1 }));
  const face = h("span");
  // A timer is not announced as it changes.
  const attributes = { class: "dial", role: "timer", "aria-label": t("classroom.projector.round.clock") };
  const element = h("div", attributes, svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, track, timeLeftRing), face);

  return {
    element,
    /**
     * @param {number} left In seconds.
     * @param {number} limit
     * @param {boolean} isUrgent
     */
    showTime(left, limit, isUrgent) {
      const time = formatSeconds(left);
      setAttributes(element, { "data-face": isUrgent ? "urgent" : "time" });
      element.style.setProperty("--length", String(time.length));
      element.style.setProperty("--left", String(left / limit));
      setChildren(face, time);
    },
    /** @param {"clock_off" | "time_up" | "stopped"} key */
    showWords(key) {
      setAttributes(element, { "data-face": key });
      setChildren(face, t(`classroom.projector.round.${key}`));
    },
  };
}
