// The row above a set's game: a button for each board, and one for the result.
import { hasClock } from "../../engine/engine.js";
import { parseBoard } from "../../lib/board-text.js";
import { h, setAttributes, setChildren } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";
import { MAX_STARS, totalStars } from "../../progress/format.js";
import { group } from "../../ui/controls.js";
import { pop } from "../../ui/effects.js";

export const RESULT = "result";

/** @typedef {number | typeof RESULT} Place A board's index, or the set's result. */

/** @param {number} count */
const starsSpoken = (count) => (count ? t("play.stars", { count }) : t("play.no_stars"));

/**
 * @param {import("./game.js").SetHost} set
 * @param {(place: Place) => void} onPick
 */
export function createStrip(set, onPick) {
  /** @param {Place} place */
  const cell = (place) => h("button", { type: "button", onclick: () => onPick(place) });
  const cells = set.boards.map((_, index) => cell(index));
  const total = setAttributes(cell(RESULT), { class: "total" });
  const banner = h("p", { class: "banner", "aria-live": "polite" });
  const row = group(cells.length > 5 ? "strip long" : "strip", t("set.play.boards"), ...cells, total);

  /** @param {Place} current */
  function draw(current) {
    const results = set.results();
    cells.forEach((control, index) => {
      const result = results[index];
      const { rules, boards } = set.boards[index].load();
      // A target that could be read before its clock had started would give extra time.
      const target = (result || !hasClock(rules)) && parseBoard(boards).target;
      const name = t("set.play.board", { number: index + 1 });
      const label = [name, target && t("set.play.target", { target }), result && starsSpoken(result.stars)].filter(Boolean).join(", ");
      setAttributes(control, { "aria-label": label, "aria-current": index === current });
      const shown = (!set.numbersBoards && target) || String(index + 1);
      control.style.setProperty("--length", String(shown.length));
      setChildren(control, h("b", {}, shown), result && h("span", { class: "earned" }, "★".repeat(result.stars) || "✕"));
    });
    const [stars, most] = [totalStars(results), cells.length * MAX_STARS];
    setAttributes(total, { hidden: !set.offersResultAtOnce && !results.some(Boolean), "aria-label": t("set.play.total", { stars, most }), "aria-current": current === RESULT });
    setChildren(total, h("b", {}, `${stars}/${most}`), h("span", {}, t("set.play.result")));
    setChildren(banner);
    // The strip is not on the page until its board has been mounted.
    if (current !== RESULT) requestAnimationFrame(() => centre(cells[current]));
  }

  /**
   * On a short phone the strip scrolls. `scrollIntoView` would scroll the page too.
   * @param {HTMLElement} control
   */
  function centre(control) {
    row.scrollLeft = control.offsetLeft - row.clientWidth / 2;
  }

  return {
    element: h("div", { class: "set" }, row, banner),
    draw,
    /**
     * Says what a board has just earned, until the next `draw`.
     * @param {number} index
     * @param {number} stars
     */
    showEarned(index, stars) {
      const marks = h("b", { "aria-hidden": true }, "★".repeat(stars), h("span", {}, "★".repeat(MAX_STARS - stars)));
      setChildren(banner, marks, t("set.play.earned", { number: index + 1, stars: starsSpoken(stars) }));
      pop(marks);
    },
  };
}
