// The Expression entry mode: the answer's box, the tiles and the keypad.
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { placesOf } from "../../lib/places.js";
import { ask } from "../../engine/engine.js";
import { animate, dropIn, shake } from "../../ui/effects.js";
import { messageText, verdictText, t } from "../../lib/strings.js";
import { button, group, iconButton, numberGroup, operatorButton } from "../../ui/controls.js";
import { OPERATORS } from "../../ui/operators.js";
import { setFittedNumber } from "../../ui/pictures.js";
import { erase, insert, stepLeft, stepRight } from "./text-editing.js";
import { answerField, isUnfinished } from "./answer-field.js";

/** @typedef {import("./text-editing.js").FieldState} FieldState */

/** @param {Element} tile */
const isSpent = (tile) => tile.matches("[aria-disabled=true]");

/**
 * Picks out one tile for each of `values`.
 * @param {string[]} values
 * @param {HTMLElement[]} tiles
 */
const tilesShowing = (values, tiles) => placesOf(values, tiles.map((tile) => tile.textContent)).map((place) => tiles[place]);

/** The text of a first move that is not complete yet: at most one number, and perhaps a sign after it. */
const FIRST_MOVE = /^[\s(]*(?:(\d+)\s*([-−+*×x/÷:])?[\s(]*)?$/;

/**
 * @param {import("./entry-modes.js").EntryContext} context
 * @returns {import("./entry-modes.js").Entry}
 */
export function createExpressionEntry({ session, board, guide, actions, last, onCheck, onDraw, onEdit, onEarlyEdit }) {
  const { play, rules, status } = session;
  const field = answerField(() => edited());
  /** The text as the engine last read it. The box itself changes at once, so it is ahead while input is queued. */
  let text = "";
  /** @type {string[]} The text of the box after each edit that is still queued. */
  let unread = [];
  /** Whether the player has cleared the box or pasted over it. */
  let wasReplaced = false;
  /** Which tiles Steps took for this text. They are kept for a switch back, until the text is edited. */
  let taps = "";
  const draft = () => ({ text, taps });
  const verdictNow = () => ask("check", { rules: play.rules, board: play.boards, text });
  const running = h("p", { class: "running" });
  const tiles = board.tiles.map((value) => {
    const tile = setFittedNumber(h("button", { type: "button", class: "tile", onclick: (event) => tapTile(tile, event) }), value);
    return tile;
  });
  /** @type {import("../../engine/types.js").Hint | null} */
  let hint = null;
  // The engine marks equal tiles as used from the left. Sorting by this order marks the ones that were tapped instead.
  let byLastTap = tiles;

  function drawReading() {
    const { used, value, refused, correct } = ask("read", { rules: play.rules, board: play.boards, text });
    const spent = tilesShowing(board.tiles.filter((_, index) => used[index]), byLastTap);
    // A single used tile is not part of a step yet, so it may still be the first number of the hint.
    const hinted = tilesShowing(hint?.values ?? [], byLastTap.filter((tile) => spent.length < 2 || !spent.includes(tile)));
    for (const tile of tiles) setAttributes(tile, { "aria-disabled": spent.includes(tile), "data-hinted": hinted.includes(tile) });
    setChildren(running, value !== null && `= ${value}`, refused && h("small", {}, " ", t("play.reach.refused")));
    onDraw(correct);
    return { refused, correct };
  }

  /**
   * Gives a newcomer the next instruction. Needs no engine, so it keeps up with input that is queued.
   * @returns {boolean} False if there is none to give.
   */
  function lead() {
    const [soFar, value, sign] = (guide.isLeading() && FIRST_MOVE.exec(field.input.value)) || [];
    if (soFar === undefined) return false;
    if (!value) status.show(t("play.first.start_reach", { target: board.target }));
    else status.show(sign ? t("steps.pick_second", { value, sign }) : t("play.forge.pick_operator", { value }));
    guide.pointAt(value && !sign ? "signs" : "numbers");
    return true;
  }

  /**
   * While a newcomer is led, a tap that would make nonsense of the answer only shakes the controls that come next.
   * @param {string} token
   */
  function isOutOfTurn(token) {
    if (!guide.isLeading()) return false;
    const [, value, sign] = FIRST_MOVE.exec(field.input.value) ?? [];
    const needsSign = Boolean(value && !sign);
    const isWrong = token === ")" || needsSign === /[\d(]/.test(token);
    if (isWrong) shake(needsSign ? keypad : tileRow);
    return isWrong;
  }

  /** @param {boolean} [byKeypad] A screen reader echoes typing, but would miss what the keypad writes. */
  function edited(byKeypad) {
    unread.push(field.input.value);
    field.mark(null);
    if (!session.isReady()) onEarlyEdit?.(field.input.value);
    const isLed = lead();
    const endsFirstMove = guide.isLeading() && !isLed;
    if (endsFirstMove) guide.endFirstMove();
    session.whenReady(() => {
      [text, taps] = [unread.shift() ?? "", ""];
      const { refused, correct } = drawReading();
      // A board from a link may have its target among its tiles.
      if (correct) guide.endFirstMove();
      const spoken = text ? `${text} ${running.textContent}` : t("play.reach.cleared");
      if (refused && endsFirstMove) status.show(verdictText(verdictNow()), { tone: "bad" });
      else if (endsFirstMove || (isLed && correct)) status.show(t("play.first.go_on_expression", { target: board.target }));
      else if (!isLed) status.show(hint ? messageText(hint.message) : "", { tone: "hint", spoken: byKeypad ? spoken : undefined });
      onEdit();
    });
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
    if (isSpent(tile) || isOutOfTurn(tile.textContent ?? "")) return releaseFocus(event);
    const spent = byLastTap.filter(isSpent);
    byLastTap = [...new Set([...spent, tile, ...byLastTap])];
    edit(insert(field.read(), tile.textContent ?? ""), event);
    animate(tile, { scale: [0.85, 1] }, 200);
  }

  /** @param {string} token */
  const typing = (token) => (/** @type {MouseEvent} */ event) => isOutOfTurn(token) || edit(insert(field.read(), token), event);
  const check = () => onCheck(text);
  /** @param {MouseEvent} event */
  function clearText(event) {
    wasReplaced = true;
    edit({ text: "", from: 0, to: 0 }, event);
  }
  const signs = rules.operators.map((operator) => operatorButton(operator, typing(OPERATORS[operator].sign)));
  const others = [
    iconButton(t("play.reach.open"), "M14 4c-5 4-5 12 0 16", typing("(")),
    iconButton(t("play.reach.close"), "M10 4c5 4 5 12 0 16", typing(")")),
    iconButton(t("play.reach.left"), "M20 12H5m6-6-6 6 6 6", (event) => edit(stepLeft(field.read()), event)),
    iconButton(t("play.reach.right"), "M4 12h15m-6-6 6 6-6 6", (event) => edit(stepRight(field.read()), event)),
    iconButton(t("play.reach.backspace"), "M9 5h12v14H9l-7-7zm3 4.5 5 5m0-5-5 5", (event) => edit(erase(field.read()), event)),
  ];
  const keypad = group("keypad", t("play.reach.keypad"), h("div", {}, ...signs), h("div", {}, ...others));
  const tileRow = numberGroup("tiles", t("play.reach.tiles"), ...tiles);
  const clear = button(t("play.reach.clear"), clearText);
  const buttons = h("div", { class: "actions" }, clear, ...actions, button(t("play.reach.check"), () => session.input(check), last ? "check" : "primary"), last);
  field.mark(null);
  dropIn(tiles);

  /** @param {string} whole */
  const writeAll = (whole) => field.write({ text: whole, from: whole.length, to: whole.length });

  /** @param {string} given A saved draft, or the other entry mode's. Anything typed since the switch goes after it. */
  function adoptText(given) {
    text = given;
    if (unread.length === 0) return writeAll(given);
    if (wasReplaced) return;
    unread = unread.map((typed) => given + typed);
    writeAll(given + field.input.value);
  }

  /** Enter starts a new line of working, or else checks the answer. */
  function onEnter() {
    if (!field.continueWorking(session.isReady() ? verdictNow() : null, board.target)) return session.input(check);
    edited();
    // Without the engine, the line was started on trust. Any mistake in it is reported in its turn.
    session.input(() => {
      const verdict = verdictNow();
      if (isUnfinished(verdict)) status.show(verdictText(verdict));
      else check();
    });
  }

  return {
    display: running,
    controls: [field.element, status.element, tileRow, keypad, buttons],
    help: t("play.reach.help", { target: board.target }),
    draft,
    working: draft,
    answer: () => text,
    focus: () => tiles[0]?.focus({ preventScroll: true }),
    draw(written, shownHint) {
      [hint, taps] = [shownHint, written.taps];
      if (written.text !== text) adoptText(written.text);
      drawReading();
      field.mark(null);
      if (hint) status.show(messageText(hint.message), { tone: "hint" });
    },
    refuse(verdict) {
      // The position of a mistake means nothing once the text has been edited again.
      if (unread.length === 0) field.mark(verdict);
      status.show(verdictText(verdict), { tone: "bad" });
      shake(field.element);
    },
    paste(pasted) {
      wasReplaced = true;
      writeAll(pasted);
      edited();
      // Enter must now check the answer, and not press whichever button had the focus.
      field.input.focus();
    },
    onKey(event, wasHeld) {
      const isOnControl = !wasHeld && event.target instanceof Element && event.target.closest("a, button, summary");
      if (event.key === "Enter") {
        if (!isOnControl && !event.repeat && !event.isComposing && !event.shiftKey) onEnter();
      } else if (wasHeld && event.key !== "Escape") {
        field.input.focus();
        field.type(event.key);
        edited();
      } else if (/^(\S|Backspace)$/.test(event.key)) {
        // Typing anywhere on the page goes into the answer.
        field.input.focus();
      }
    },
  };
}
