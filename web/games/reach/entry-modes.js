// The two entry modes, Expression and Steps, and the switch between them.
//
// Both modes implement `Entry` and write the same `Draft`, which the switch hands from one to the other. Neither mode has
// rules or saves of its own.
import { setAttributes } from "../../lib/dom.js";
import { loadSlot, saveSlot } from "../../progress/store.js";
import { t } from "../../lib/strings.js";
import { withStyles } from "../../lib/assets.js";
import { button, group } from "../../ui/controls.js";
import { preventFocusOnClick } from "../../ui/guarded-button.js";
import { ENTRY_SLOT, entryModeFor } from "./entry-choice.js";

/** @import { Hint, ReachView, Verdict } from "../../engine/types.js" */

/** @typedef {{text: string, taps: string}} Draft What has been entered. `taps` says which tiles Steps took, and is empty for typed text. */

/**
 * What an entry mode is given.
 * @typedef {object} EntryContext
 * @property {import("../../play/session.js").Session} session
 * @property {Pick<ReachView, "tiles" | "target">} board
 * @property {import("../../play/first-move.js").Guide} guide
 * @property {HTMLElement[]} actions The buttons that follow the mode's own.
 * @property {HTMLElement} [last] The button that ends the row.
 * @property {(text: string) => unknown} onCheck
 * @property {(isCorrect: boolean) => void} onDraw
 * @property {() => void} onEdit Called when the engine has read an edit.
 * @property {(text: string) => unknown} [onEarlyEdit] Called at once for an edit that has to wait for the engine.
 */

/**
 * One entry mode's controls. They can be shown before the engine has arrived, but `draft`, `working`, `answer`,
 * `draw` and `refuse` need the engine. Those five describe the entry as of the input that is being played.
 * @typedef {object} Entry
 * @property {HTMLElement} display Shown beside the target.
 * @property {HTMLElement[]} controls
 * @property {string} help
 * @property {() => Draft} draft All that has been entered.
 * @property {() => Draft} working What a hint builds on.
 * @property {() => string} answer What would be checked.
 * @property {(draft: Draft, hint: Hint | null) => void} draw
 * @property {(verdict: Verdict) => void} refuse
 * @property {() => void} focus
 * @property {(event: KeyboardEvent, wasHeld: boolean) => void} onKey
 * @property {(text: string) => void} [paste] Replaces the answer.
 */

/** @type {Draft} */
export const NO_DRAFT = { text: "", taps: "" };

/**
 * Loads each mode's scripts and styles.
 * @type {Record<string, () => Promise<(context: EntryContext) => Entry>>}
 */
export const ENTRY_MODES = {
  expression: async () => (await withStyles(import("./expression.js"), "expression")).createExpressionEntry,
  steps: async () => (await withStyles(import("./steps.js"), "steps")).createStepEntry,
};

export const chosenEntryMode = () => entryModeFor(loadSlot(ENTRY_SLOT));

/** @param {(mode: string) => Promise<unknown>} onPick Rejects if the mode cannot be loaded, which leaves the switch as it was. */
export function entryModeSwitch(onPick) {
  const buttons = Object.keys(ENTRY_MODES).map((mode) => ({ mode, control: preventFocusOnClick(button(t(`play.reach.${mode}`), () => pick(mode))) }));
  /** @param {string} shown */
  const draw = (shown) => buttons.forEach(({ mode, control }) => setAttributes(control, { "aria-pressed": mode === shown }));
  /** @param {string} mode */
  const pick = (mode) =>
    onPick(mode).then(() => {
      saveSlot(ENTRY_SLOT, mode);
      draw(mode);
    }, console.warn);
  draw(chosenEntryMode());
  return { element: group("switch", t("play.reach.way"), ...buttons.map(({ control }) => control)), pick };
}
