// Forge's playing screen: draws a view, and passes on what the player does.
import { h, set } from "../dom.js";
import { t } from "../strings.js";
import { button, cornerButton, group, operatorKey } from "../ui/controls.js";
import { anvilScene } from "./anvil.js";
import { moveOfKey } from "./keys.js";
import { narrate } from "./narration.js";

/** @typedef {import("../engine.js").ForgeView} ForgeView */

/**
 * @param {import("../play/session.js").Session} session
 * @param {(move: string) => void} onMove
 * @param {HTMLElement} meta The line above the scene.
 * @param {HTMLElement[]} actions The buttons that follow Undo.
 */
export function forgeTable({ rules, status }, onMove, meta, actions) {
  const pause = cornerButton(t("play.forge.pause"), "M9 6v12m6-12v12", togglePause);
  const scene = anvilScene((position) => onMove(String(position + 1)), pause);
  const keys = rules.operators.map((operator) => ({ operator, key: operatorKey(operator, () => onMove(operator)) }));
  const undo = button(t("play.forge.undo"), () => onMove("z"));
  const rail = group("rail", t("play.forge.operators"), ...keys.map(({ key }) => key));
  const controls = h("div", { class: "controls" }, status.element, rail, h("div", { class: "actions" }, undo, ...actions));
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

  return {
    element,
    focus: () => scene.focus(0),
    /** @param {KeyboardEvent} event */
    onKey(event) {
      const move = moveOfKey(event);
      if (!move) return;
      event.preventDefault();
      if (event.repeat) return;
      if (move === "p") togglePause();
      else if (cover.hidden) onMove(move);
    },
    /**
     * @param {ForgeView} view
     * @param {import("../engine.js").ForgeEvent} [event] What led here; nothing for a board shown afresh.
     * @returns {Promise<unknown>} Resolves when a forged board has been admired.
     */
    draw(view, event) {
      // The scene goes first, as it measures the page, which is free until something changes.
      const admired = scene.draw(view, event);
      const refused = event?.kind === "refused" ? event.op : null;
      for (const { operator, key } of keys) set(key, { "aria-pressed": operator === view.armed, "data-refused": operator === refused });
      // Not `disabled`, which would drop the keyboard's focus after the last undo.
      set(undo, { "aria-disabled": !view.canUndo });
      undo.classList.toggle("primary", view.deadEnd || view.hint?.level === 0);
      const { text, ...manner } = narrate(view, event);
      status.show(text, manner);
      if (event && "at" in event) scene.focus(event.at);
      return admired;
    },
  };
}
