// Reach's playing screen: the target, and around it whichever entry mode the player has chosen.
import { setChildren, h } from "../../lib/dom.js";
import { afterPaint, boxIn, dropIn, pop, finishEffects, sparks } from "../../ui/effects.js";
import { t } from "../../lib/strings.js";
import { firstMoveGuide } from "../../play/first-move.js";
import { difficultyGauge } from "../../play/game-controls.js";
import { holdKeysUntil } from "../../play/keyboard.js";
import { createScene, targetPlaque } from "../../ui/pictures.js";
import { chosenEntryMode, NO_DRAFT, ENTRY_MODES, entryModeSwitch } from "./entry-modes.js";

/** @import { Hint, ReachView } from "../../engine/types.js" */
/** @import { Draft, Entry } from "./entry-modes.js" */

/**
 * @typedef {object} PlayAreaOptions
 * @property {HTMLElement} meta The line above the scene.
 * @property {HTMLElement} action The button that follows Clear.
 * @property {HTMLElement} [last] The button that ends the row.
 * @property {(HTMLElement | undefined)[]} corners
 * @property {import("../../play/first-move.js").Guide} [guide]
 * @property {(text: string) => unknown} onCheck
 * @property {(draft: Draft) => void} [onEdit]
 * @property {(text: string) => unknown} [onEarlyEdit]
 */

/**
 * @param {import("../../play/session.js").Session} session
 * @param {ReachView} board
 * @param {PlayAreaOptions} options
 */
export async function createReachPlayArea(session, board, { meta, action, last, corners, guide = firstMoveGuide(), onCheck, onEdit, onEarlyEdit }) {
  const { status } = session;
  const plaque = targetPlaque(board.target);
  const gauge = difficultyGauge();
  const props = h("div", { class: "props" });
  const controls = h("div", { class: "controls" });
  const modes = entryModeSwitch((mode) => holdKeysUntil(switchTo(mode)));
  const scene = createScene(props, ...corners.filter((corner) => corner !== undefined), gauge.element);
  const element = h("div", { class: "game reach" }, h("div", { class: "bar" }, meta, modes.element), scene, controls);
  guide.attach(element);
  /** @type {Hint | null} */
  let hint = null;
  /** @type {Entry} The entry on screen, which receives the player's input. */
  let visibleEntry;
  /** @type {Entry} The entry that moves are read from. It lags behind `visibleEntry` while input is queued. */
  let entry;

  /** @param {boolean} isCorrect */
  const onDraw = (isCorrect) => void props.classList.toggle("on-target", isCorrect);

  /** @param {string} mode */
  async function showMode(mode) {
    const createEntry = await ENTRY_MODES[mode]();
    const next = createEntry({ session, board, guide, actions: [action], last, onCheck, onDraw, onEdit: () => onEdit?.(entry.draft()), onEarlyEdit });
    visibleEntry = next;
    element.dataset.mode = mode;
    setChildren(props, plaque, next.display);
    setChildren(controls, ...next.controls);
    status.show(guide.isLeading() ? t("play.first.start_reach", { target: board.target }) : next.help);
    guide.pointAt("numbers");
    session.whenReady(() => {
      const draft = entry?.draft() ?? NO_DRAFT;
      entry = next;
      entry.draw(draft, hint);
    });
  }

  /** @param {string} mode */
  async function switchTo(mode) {
    if (mode === element.dataset.mode) return;
    try {
      await showMode(mode);
    } catch (error) {
      status.show(t("play.failed"), { tone: "bad" });
      throw error;
    }
    // Only the engine can carry the draft across.
    session.showWaiting();
  }

  gauge.draw(board.rating);
  await showMode(chosenEntryMode());
  dropIn([plaque]);

  return {
    element,
    entry: () => entry,
    focus: () => visibleEntry.focus(),
    drawRating: gauge.draw,
    /**
     * @param {Draft} draft
     * @param {Hint | null} shownHint
     */
    draw: (draft, shownHint) => entry.draw(draft, (hint = shownHint)),
    /** Resolves when the sparks have gone. */
    celebrate() {
      finishEffects();
      pop(plaque);
      return new Promise((resolve) => afterPaint(() => resolve(sparks(props, boxIn(props, plaque), 36))));
    },
    /** @type {Entry["onKey"]} */
    onKey: (event, wasHeld) => visibleEntry.onKey(event, wasHeld),
    /**
     * Text pasted anywhere on the page becomes the answer. It goes to Expression, which can underline a mistake.
     * @param {string} text
     */
    onPaste: (text) => holdKeysUntil(modes.pick("expression").then(() => visibleEntry.paste?.(text))),
  };
}
