// The lines of text above and below a board.
import { h, setAttributes, setChildren } from "../lib/dom.js";
import { messageText } from "../lib/strings.js";

/**
 * Where the board needs a fraction, the second sentence says so, and stands out.
 * @param {Pick<import("../engine/types.js").Rules, "summary" | "fractionBoards">} rules
 */
export const rulesLine = ({ summary: [tiles, steps], fractionBoards }) =>
  h("p", { class: "meta" }, h("span", {}, messageText(tiles), " ", h(fractionBoards.includes(0) ? "strong" : "span", {}, messageText(steps))));

/** The one line that says what just happened. */
export function statusLine() {
  const element = h("p", { class: "status", id: "status", role: "status" });
  return {
    element,
    /**
     * @param {string} text
     * @param {{tone?: "good" | "bad" | "hint", spoken?: string}} [options] `spoken` is heard in place of the text.
     */
    show(text, { tone, spoken } = {}) {
      setAttributes(element, { "data-tone": tone });
      const seen = h("span", { "aria-hidden": spoken && true }, text);
      setChildren(element, seen, spoken && h("span", { class: "visually-hidden" }, " ", spoken));
    },
    /**
     * Changes what is seen after a `show` with `spoken`, and lets a screen reader finish.
     * @param {string} text
     */
    fade(text) {
      setAttributes(element, { "data-tone": null }).firstElementChild?.replaceChildren(text);
    },
  };
}
