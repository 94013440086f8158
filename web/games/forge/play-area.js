// Forge's playing screen: draws a view, and passes on what the player does.
import { h, setAttributes } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";
import { button, cornerButton, group, operatorButton } from "../../ui/controls.js";
import { ignoreClicksBriefly } from "../../ui/guarded-button.js";
import { anvilScene, HOLD_MS } from "./anvil.js";
import { COSTLY, tapOfKey } from "./keys.js";
import { narrationOf } from "./narration.js";

/** @typedef {import("../../engine/types.js").ForgeView} ForgeView */

/**
 * @typedef {object} TableOptions
 * @property {(taps: string) => void} onTaps With what the hand holds, and then the new tap.
 * @property {HTMLElement} meta The line above the scene.
 * @property {HTMLElement[]} [corners] Buttons for the scene, besides Pause.
 * @property {HTMLElement[]} [actions] The last buttons.
 * @property {Record<string, HTMLElement>} [costly] The buttons that follow Undo, by their keys.
 */

/**
 * @param {import("../../play/session.js").Session} session
 * @param {TableOptions} options
 */
export function layForgeTable({ rules, status }, { onTaps, meta, corners = [], actions = [], costly = {} }) {
  /** @type {ForgeView} */
  let drawn;
  /** Runs while a forged board is in view, and hides the one that a hint or a skip would be spent on. */
  let admiring = 0;
  let lastTap = "";
  const tap = (/** @type {string | number} */ code) => {
    lastTap = String(code);
    onTaps(drawn.pendingTaps + lastTap);
  };
  const pause = cornerButton(t("play.forge.pause"), "M9 6v12m6-12v12", togglePause);
  /**
   * Tapping the ingots that were picked puts them down, so that the two of the drag take their place.
   * @type {(from: number, onto: number) => void}
   */
  const drop = (from, onto) => tap([...drawn.picked, from, onto].map((position) => position + 1).join(""));
  const scene = anvilScene((position) => tap(position + 1), drop, [...corners, pause]);
  const keys = rules.operators.map((operator) => ({ operator, key: operatorButton(operator, () => tap(operator)) }));
  const undo = button(t("play.forge.undo"), () => tap("z"));
  const rail = group("rail", t("play.forge.operators"), ...keys.map(({ key }) => key));
  const controls = h("div", { class: "controls" }, status.element, rail, h("div", { class: "actions" }, undo, ...Object.values(costly), ...actions));
  const resume = button(t("play.forge.resume"), togglePause, "primary");
  const cover = h("div", { class: "cover", hidden: true }, h("h2", {}, t("play.forge.paused")), resume);
  const element = h("div", { class: "game forge" }, meta, scene.element, controls, cover);

  /** @type {Element | null} */
  let focusedBeforePause = null;

  function togglePause() {
    const pausing = Boolean(cover.hidden);
    if (pausing) focusedBeforePause = document.activeElement;
    cover.hidden = !pausing;
    element.classList.toggle("paused", pausing);
    const next = pausing ? resume : focusedBeforePause;
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {import("../../engine/types.js").ForgeEvent} [event] */
  function tell(event) {
    const { text, ...manner } = narrationOf(drawn, event);
    status.show(text, manner);
    clearTimeout(admiring);
    admiring = 0;
    if (event?.kind !== "forged") return;
    for (const control of Object.values(costly)) ignoreClicksBriefly(control, HOLD_MS);
    // The second half of a double tap must not reach the next board.
    ignoreClicksBriefly(rules.operators.some((operator) => operator === lastTap) ? rail : scene.ingots);
    const forged = status.element.firstChild;
    admiring = setTimeout(() => {
      admiring = 0;
      // A hunt has had its own say by now.
      if (drawn.phase === "playing" && forged?.isConnected) status.fade(narrationOf(drawn).text);
    }, HOLD_MS);
  }

  return {
    element,
    focus: () => scene.focus(0),
    /** @param {KeyboardEvent} event */
    onKey(event) {
      const code = tapOfKey(event);
      if (!code) return;
      event.preventDefault();
      if (event.repeat) return;
      if (code === "p") return togglePause();
      if (!cover.hidden) return;
      if (!COSTLY.includes(code)) tap(code);
      else if (!admiring) costly[code]?.click();
    },
    /**
     * @param {ForgeView} view
     * @param {import("../../engine/types.js").ForgeEvent} [event] What led here; nothing for a board shown afresh.
     * @returns {Promise<unknown>} Resolves when a forged board has been admired.
     */
    draw(view, event) {
      // The scene goes first, as it measures the page, which is free until something changes.
      const admired = scene.draw(view, event);
      const refused = event?.kind === "refused" ? event.op : null;
      for (const { operator, key } of keys) setAttributes(key, { "aria-pressed": operator === view.armed, "data-refused": operator === refused });
      // Not `disabled`, which would drop the keyboard's focus after the last undo.
      setAttributes(undo, { "aria-disabled": !view.canUndo });
      undo.classList.toggle("primary", view.deadEnd || view.hint?.level === 0);
      drawn = view;
      tell(event);
      if (event && "at" in event) scene.focus(event.at);
      return admired;
    },
  };
}
