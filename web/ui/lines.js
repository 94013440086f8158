// The lines of text above and below a board.
import { fill, h, set } from "../lib/dom.js";
import { say } from "../lib/strings.js";

/** @param {import("../engine/engine.js").Rules} rules */
export const rulesLine = ({ summary }) => h("p", { class: "meta" }, summary.map(say).join(" "));

/** The one line that says what just happened. */
export function statusLine() {
  const element = h("p", { class: "status", role: "status" });
  return {
    element,
    /**
     * @param {string} text
     * @param {{tone?: "good" | "bad" | "hint", spoken?: string}} [options] `spoken` is heard in place of the text.
     */
    show(text, { tone, spoken } = {}) {
      set(element, { "data-tone": tone });
      const seen = h("span", { "aria-hidden": spoken && true }, text);
      fill(element, seen, spoken && h("span", { class: "visually-hidden" }, " ", spoken));
    },
    /**
     * Changes what is seen after a `show` with `spoken`, and lets a screen reader finish.
     * @param {string} text
     */
    fade(text) {
      set(element, { "data-tone": null }).firstElementChild?.replaceChildren(text);
    },
  };
}
