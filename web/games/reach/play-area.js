// Reach's playing screen: the target, and around it whichever way of entry the player has chosen.
import { setChildren, h } from "../../lib/dom.js";
import { afterPaint, boxIn, dropIn, pop, finishEffects, sparks } from "../../ui/effects.js";
import { t } from "../../lib/strings.js";
import { createScene, targetParts } from "../../ui/pictures.js";
import { chosenWay, NO_DRAFT, WAYS, waySwitch } from "./entry-modes.js";

/**
 * @typedef {object} TableOptions
 * @property {HTMLElement} meta The line above the scene.
 * @property {HTMLElement} action The button that follows Clear.
 * @property {HTMLElement} [last] The button that ends the row.
 * @property {(HTMLElement | undefined)[]} corners
 * @property {(text: string) => unknown} onCheck
 * @property {(draft: import("./entry-modes.js").Draft) => void} [onEdit]
 */

/**
 * @param {import("../../play/session.js").Session} session
 * @param {import("../../engine/types.js").ReachView} board
 * @param {TableOptions} options
 */
export async function setTable(session, board, { meta, action, last, corners, onCheck, onEdit }) {
  const { status } = session;
  const { plaque, gauge } = targetParts(board.target, board.rating);
  const props = h("div", { class: "props" });
  const controls = h("div", { class: "controls" });
  const ways = waySwitch(switchTo);
  const element = h("div", { class: "game reach" }, h("div", { class: "bar" }, meta, ways.element), createScene(props, ...corners.filter((corner) => corner !== undefined), gauge), controls);
  /** @type {import("../../engine/types.js").Hint | null} */
  let hint = null;
  /** @type {import("./entry-modes.js").Entry} */
  let entry;

  /** @param {string} way */
  async function lay(way) {
    const layEntry = await WAYS[way]();
    const draft = entry?.draft() ?? NO_DRAFT;
    entry = layEntry({ session, board, actions: [action], last, onCheck, onDraw, onEdit: () => onEdit?.(entry.draft()) });
    element.dataset.way = way;
    setChildren(props, plaque, entry.display);
    setChildren(controls, ...entry.controls);
    status.show(entry.help);
    entry.draw(draft, hint);
  }

  /** @param {boolean} isCorrect */
  function onDraw(isCorrect) {
    props.classList.toggle("on-target", isCorrect);
  }

  /** @param {string} way */
  async function switchTo(way) {
    try {
      if (way !== element.dataset.way) await lay(way);
    } catch (error) {
      status.show(t("play.failed"), { tone: "bad" });
      throw error;
    }
  }

  await lay(chosenWay());
  dropIn([plaque]);

  return {
    element,
    entry: () => entry,
    /**
     * @param {import("./entry-modes.js").Draft} draft
     * @param {import("../../engine/types.js").Hint | null} shownHint
     */
    draw: (draft, shownHint) => entry.draw(draft, (hint = shownHint)),
    /** Resolves when the sparks have died. */
    celebrate() {
      finishEffects();
      pop(plaque);
      return new Promise((resolve) => afterPaint(() => resolve(sparks(props, boxIn(props, plaque), 36))));
    },
    /** @param {KeyboardEvent} event */
    onKey: (event) => entry.onKey(event),
    /**
     * Text pasted anywhere on the page becomes the answer, in the box that can point at its slips.
     * @param {ClipboardEvent} event
     */
    async onPaste(event) {
      const text = event.clipboardData?.getData("text");
      if (!text || event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      await ways.pick("expression");
      entry.draw({ text, taps: "" }, hint);
      // Enter must now check the answer, and not press whichever button had the focus.
      controls.querySelector("textarea")?.focus();
      onEdit?.(entry.draft());
    },
  };
}
