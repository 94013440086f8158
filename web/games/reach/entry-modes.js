// The two ways to enter an answer, and the switch between them.
import { setAttributes } from "../../lib/dom.js";
import { loadSlot, saveSlot } from "../../progress/store.js";
import { t } from "../../lib/strings.js";
import { loadStyles } from "../../lib/assets.js";
import { button, group } from "../../ui/controls.js";
import { preventFocusOnClick } from "../../ui/guarded-button.js";
import { layExpression } from "./expression.js";

/** @typedef {{text: string, taps: string}} Draft What has been entered. `taps` says which tiles Steps took, and is empty for typed text. */

/**
 * What a way of entry is given.
 * @typedef {object} Bench
 * @property {import("../../play/session.js").Session} session
 * @property {import("../../engine/types.js").ReachView} board
 * @property {HTMLElement[]} actions The buttons that follow its own.
 * @property {HTMLElement} [last] The button that ends the row.
 * @property {(text: string) => unknown} onCheck
 * @property {(isCorrect: boolean) => void} onDraw
 * @property {() => void} onEdit
 */

/**
 * @typedef {object} Entry
 * @property {HTMLElement} display It stands by the target.
 * @property {HTMLElement[]} controls
 * @property {string} help
 * @property {() => Draft} draft All that has been entered.
 * @property {() => Draft} working What a hint builds on.
 * @property {() => string} answer What would be checked.
 * @property {(draft: Draft, hint: import("../../engine/types.js").Hint | null) => void} draw
 * @property {(verdict: import("../../engine/types.js").Verdict) => void} refuse
 * @property {() => void} focus
 * @property {(event: KeyboardEvent) => void} onKey
 */

const SLOT = "way";

/** @type {Draft} */
export const NO_DRAFT = { text: "", taps: "" };

/** @type {Record<string, () => Promise<(bench: Bench) => Entry>>} */
export const WAYS = {
  expression: async () => layExpression,
  steps: async () => (await Promise.all([import("./steps.js"), loadStyles("steps")]))[0].laySteps,
};

export const chosenWay = () => (loadSlot(SLOT) === "steps" ? "steps" : "expression");

/** @param {(way: string) => Promise<unknown>} onPick It rejects if that way cannot be had. */
export function waySwitch(onPick) {
  const buttons = Object.keys(WAYS).map((way) => ({ way, control: preventFocusOnClick(button(t(`play.reach.${way}`), () => pick(way))) }));
  /** @param {string} shown */
  const draw = (shown) => buttons.forEach(({ way, control }) => setAttributes(control, { "aria-pressed": way === shown }));
  /** @param {string} way */
  const pick = (way) =>
    onPick(way).then(() => {
      saveSlot(SLOT, way);
      draw(way);
    }, console.warn);
  draw(chosenWay());
  return { element: group("switch", t("play.reach.way"), ...buttons.map(({ control }) => control)), pick };
}
