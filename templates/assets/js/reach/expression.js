// Reach's playing screen: the target, the answer, the tiles and the keypad.
import { fill, h, set } from "../dom.js";
import { ask } from "../engine.js";
import { animate, boxIn, dropIn, pop, settle, shake, sparks } from "../play/effects.js";
import { say, t } from "../strings.js";
import { button, group, key, numberGroup, operatorKey } from "../ui/controls.js";
import { OPERATORS } from "../ui/operators.js";
import { engrave, sceneOf, targetParts } from "../ui/pictures.js";
import { erase, insert, stepLeft, stepRight } from "./editing.js";
import { answerField } from "./field.js";

/** @typedef {import("./editing.js").FieldState} FieldState */

/** @param {Element} tile */
const isSpent = (tile) => tile.matches("[aria-disabled=true]");

/**
 * @typedef {object} TableOptions
 * @property {HTMLElement} meta The line above the scene.
 * @property {HTMLElement} action The button between Clear and Check.
 * @property {HTMLElement[]} corners
 * @property {(text: string) => void} onCheck
 * @property {(text: string) => void} [onEdit]
 */

/**
 * @param {import("../play/session.js").Session} session
 * @param {import("../engine.js").ReachView} board
 * @param {TableOptions} options
 */
export function layReachTable({ play, rules, status }, board, { meta, action, corners, onCheck, onEdit }) {
  const field = answerField(() => edited());
  const { plaque, gauge } = targetParts(board.target, board.rating);
  const running = h("p", { class: "running" });
  const props = h("div", { class: "props" }, plaque, running);
  const tiles = board.tiles.map((value) => {
    const tile = engrave(h("button", { type: "button", class: "tile", onclick: (event) => tapTile(tile, event) }), value);
    return tile;
  });
  /** @type {import("../engine.js").Hint | null} */
  let hint = null;
  // The engine counts equal tiles from the left. This order decides which of them look used.
  let byLastTap = tiles;

  /**
   * Picks out one tile for each of `values`.
   * @param {string[]} values
   * @param {HTMLElement[]} among
   */
  function tilesShowing(values, among) {
    const wanted = [...values];
    return among.filter((tile) => {
      const index = wanted.indexOf(tile.textContent ?? "");
      return index >= 0 && wanted.splice(index, 1);
    });
  }

  function drawReading() {
    const { used, value, refused, correct } = ask("read", play.rules, play.boards, field.input.value);
    const spent = tilesShowing(board.tiles.filter((_, index) => used[index]), byLastTap);
    // A tile that stands alone is in no step yet, and may be the first half of the hint.
    const hinted = tilesShowing(hint?.values ?? [], byLastTap.filter((tile) => spent.length < 2 || !spent.includes(tile)));
    for (const tile of tiles) set(tile, { "aria-disabled": spent.includes(tile), "data-hinted": hinted.includes(tile) });
    fill(running, value !== null && `= ${value}`, refused && h("small", {}, " ", t("play.reach.refused")));
    props.classList.toggle("on-target", correct);
    field.mark(null);
  }

  /** @param {boolean} [byKeypad] A screen reader echoes typing, but would miss what the keypad writes. */
  function edited(byKeypad) {
    drawReading();
    const text = field.input.value;
    const spoken = text ? `${text} ${running.textContent}` : t("play.reach.cleared");
    status.show(hint ? say(hint.message) : "", { tone: "hint", spoken: byKeypad ? spoken : undefined });
    onEdit?.(text);
  }

  /**
   * @param {FieldState} state
   * @param {MouseEvent} event
   */
  function edit(state, event) {
    field.write(state);
    edited(true);
    releaseFocus(event);
  }

  /**
   * After a click, Enter should check the answer rather than press the same button again.
   * @param {MouseEvent} event
   */
  function releaseFocus(event) {
    if (event.detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  }

  /**
   * @param {HTMLElement} tile
   * @param {MouseEvent} event
   */
  function tapTile(tile, event) {
    if (isSpent(tile)) return releaseFocus(event);
    const spent = byLastTap.filter(isSpent);
    byLastTap = [...new Set([...spent, tile, ...byLastTap])];
    edit(insert(field.read(), tile.textContent ?? ""), event);
    animate(tile, { scale: [0.85, 1] }, 200);
  }

  /** @param {string} token */
  const typing = (token) => (/** @type {MouseEvent} */ event) => edit(insert(field.read(), token), event);
  const check = () => onCheck(field.input.value);
  const signs = rules.operators.map((operator) => operatorKey(operator, typing(OPERATORS[operator].sign)));
  const others = [
    key(t("play.reach.open"), "M14 4c-5 4-5 12 0 16", typing("(")),
    key(t("play.reach.close"), "M10 4c5 4 5 12 0 16", typing(")")),
    key(t("play.reach.left"), "M20 12H5m6-6-6 6 6 6", (event) => edit(stepLeft(field.read()), event)),
    key(t("play.reach.right"), "M4 12h15m-6-6 6 6-6 6", (event) => edit(stepRight(field.read()), event)),
    key(t("play.reach.backspace"), "M9 5h12v14H9l-7-7zm3 4.5 5 5m0-5-5 5", (event) => edit(erase(field.read()), event)),
  ];
  const keypad = group("keypad", t("play.reach.keypad"), h("div", {}, ...signs), h("div", {}, ...others));
  const clear = button(t("play.reach.clear"), (event) => edit({ text: "", from: 0, to: 0 }, event));
  const buttons = h("div", { class: "actions" }, clear, action, button(t("play.reach.check"), check, "primary"));
  const controls = h("div", { class: "controls" }, field.element, status.element, numberGroup("tiles", t("play.reach.tiles"), ...tiles), keypad, buttons);
  dropIn([plaque, ...tiles]);

  return {
    element: h("div", { class: "game reach" }, meta, sceneOf(props, ...corners, gauge), controls),
    focus: () => tiles[0]?.focus(),
    text: () => field.input.value,
    /**
     * @param {string} text
     * @param {import("../engine.js").Hint | null} shownHint
     */
    draw(text, shownHint) {
      hint = shownHint;
      if (text !== field.input.value) field.write({ text, from: text.length, to: text.length });
      drawReading();
      if (hint) status.show(say(hint.message), { tone: "hint" });
    },
    /** @param {import("../engine.js").Verdict} verdict */
    refuse(verdict) {
      field.mark(verdict);
      status.show(say(verdict.message), { tone: "bad" });
      shake(field.element);
    },
    /** Resolves when the sparks have died. */
    celebrate() {
      settle();
      pop(plaque);
      return sparks(props, boxIn(props, plaque), 36);
    },
    /** @param {KeyboardEvent} event */
    onKey(event) {
      const isOnControl = event.target instanceof Element && event.target.closest("a, button, summary, textarea");
      if (event.key === "Enter") {
        if (!isOnControl && !event.repeat && !event.isComposing) check();
      } else if (/^(\S|Backspace)$/.test(event.key)) {
        // Typing anywhere on the page goes into the answer.
        field.input.focus();
      }
    },
  };
}
