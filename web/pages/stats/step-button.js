// The arrow buttons of the heat map.
import { h, icon } from "../../lib/dom.js";

const ARROWS = { back: "m15 5-7 7 7 7", forward: "m9 5 7 7-7 7" };

/**
 * A button that steps through the heat map's days or years.
 * @param {keyof typeof ARROWS} direction
 * @param {string} label
 * @param {() => void} onclick
 */
export const stepButton = (direction, label, onclick) => h("button", { class: "button", type: "button", "aria-label": label, onclick }, icon(ARROWS[direction]));
