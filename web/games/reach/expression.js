// Entry by expression: the answer's box, the tiles and the keypad.
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { animate, dropIn, shake } from "../../ui/effects.js";
import { messageText, verdictText, t } from "../../lib/strings.js";
import { button, group, iconButton, numberGroup, operatorButton } from "../../ui/controls.js";
import { OPERATORS } from "../../ui/operators.js";
import { setFittedNumber } from "../../ui/pictures.js";
import { erase, insert, stepLeft, stepRight } from "./editing.js";
import { answerField } from "./field.js";

/** @typedef {import("./editing.js").FieldState} FieldState */

/** @param {Element} tile */
const isSpent = (tile) => tile.matches("[aria-disabled=true]");

/**
 * @param {import("./entry-modes.js").Bench} bench
 * @returns {import("./entry-modes.js").Entry}
 */
export function layExpression({ session: { play, rules, status }, board, actions, last, onCheck, onDraw, onEdit }) {
  const field = answerField(() => edited());
  const text = () => field.input.value;
  /** Which tiles Steps took for this text. They are kept for a switch back, until the text is edited. */
  let taps = "";
  const draft = () => ({ text: text(), taps });
  const running = h("p", { class: "running" });
  const tiles = board.tiles.map((value) => {
    const tile = setFittedNumber(h("button", { type: "button", class: "tile", onclick: (event) => tapTile(tile, event) }), value);
    return tile;
  });
  /** @type {import("../../engine/types.js").Hint | null} */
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
    const { used, value, refused, correct } = ask("read", { rules: play.rules, board: play.boards, text: text() });
    const spent = tilesShowing(board.tiles.filter((_, index) => used[index]), byLastTap);
    // A tile that stands alone is in no step yet, and may be the first half of the hint.
    const hinted = tilesShowing(hint?.values ?? [], byLastTap.filter((tile) => spent.length < 2 || !spent.includes(tile)));
    for (const tile of tiles) setAttributes(tile, { "aria-disabled": spent.includes(tile), "data-hinted": hinted.includes(tile) });
    setChildren(running, value !== null && `= ${value}`, refused && h("small", {}, " ", t("play.reach.refused")));
    onDraw(correct);
    field.mark(null);
  }

  /** @param {boolean} [byKeypad] A screen reader echoes typing, but would miss what the keypad writes. */
  function edited(byKeypad) {
    taps = "";
    drawReading();
    const spoken = text() ? `${text()} ${running.textContent}` : t("play.reach.cleared");
    status.show(hint ? messageText(hint.message) : "", { tone: "hint", spoken: byKeypad ? spoken : undefined });
    onEdit();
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
  const check = () => onCheck(text());
  const signs = rules.operators.map((operator) => operatorButton(operator, typing(OPERATORS[operator].sign)));
  const others = [
    iconButton(t("play.reach.open"), "M14 4c-5 4-5 12 0 16", typing("(")),
    iconButton(t("play.reach.close"), "M10 4c5 4 5 12 0 16", typing(")")),
    iconButton(t("play.reach.left"), "M20 12H5m6-6-6 6 6 6", (event) => edit(stepLeft(field.read()), event)),
    iconButton(t("play.reach.right"), "M4 12h15m-6-6 6 6-6 6", (event) => edit(stepRight(field.read()), event)),
    iconButton(t("play.reach.backspace"), "M9 5h12v14H9l-7-7zm3 4.5 5 5m0-5-5 5", (event) => edit(erase(field.read()), event)),
  ];
  const keypad = group("keypad", t("play.reach.keypad"), h("div", {}, ...signs), h("div", {}, ...others));
  const clear = button(t("play.reach.clear"), (event) => edit({ text: "", from: 0, to: 0 }, event));
  const buttons = h("div", { class: "actions" }, clear, ...actions, button(t("play.reach.check"), check, last ? "check" : "primary"), last);
  dropIn(tiles);

  return {
    display: running,
    controls: [field.element, status.element, numberGroup("tiles", t("play.reach.tiles"), ...tiles), keypad, buttons],
    help: t("play.reach.help", { target: board.target }),
    draft,
    working: draft,
    answer: text,
    focus: () => tiles[0]?.focus({ preventScroll: true }),
    draw(written, shownHint) {
      [hint, taps] = [shownHint, written.taps];
      if (written.text !== text()) field.write({ text: written.text, from: written.text.length, to: written.text.length });
      drawReading();
      if (hint) status.show(messageText(hint.message), { tone: "hint" });
    },
    refuse(verdict) {
      field.mark(verdict);
      status.show(verdictText(verdict), { tone: "bad" });
      shake(field.element);
    },
    onKey(event) {
      const isOnControl = event.target instanceof Element && event.target.closest("a, button, summary");
      if (event.key !== "Enter") {
        // Typing anywhere on the page goes into the answer.
        if (/^(\S|Backspace)$/.test(event.key)) field.input.focus();
      } else if (!isOnControl && !event.repeat && !event.isComposing && !event.shiftKey) {
        const verdict = ask("check", { rules: play.rules, board: play.boards, text: text() });
        if (!field.goOn(verdict, board.target)) return void check();
        edited();
        status.show(verdictText(verdict));
      }
    },
  };
}
