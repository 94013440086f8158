// Forge's playing screen: draws a view, and passes on what the player does.
import { h, setAttributes } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";
import { firstMoveGuide } from "../../play/first-move.js";
import { button, cornerButton, group, operatorButton } from "../../ui/controls.js";
import { ignoreClicksBriefly } from "../../ui/guarded-button.js";
import { typedDigit } from "../../ui/typed-digit.js";
import { anvilScene, HOLD_MS } from "./anvil.js";
import { narrationOf } from "./narration.js";

/** @import { ForgeEvent, ForgeView, Fusion } from "../../engine/types.js" */

/**
 * @typedef {object} PlayAreaOptions
 * @property {(taps: string) => void} onTaps Called with the taps that recreate the selection, followed by the new tap.
 * @property {HTMLElement} meta The line above the scene.
 * @property {HTMLElement[]} [corners] Buttons for the scene, besides Pause.
 * @property {HTMLElement[]} [actions] The last buttons.
 * @property {Record<string, HTMLElement>} [guardedButtons] The buttons that follow Undo, by their keys.
 * @property {import("../../play/first-move.js").Guide} [guide]
 */

/** The tap that each character stands for. "p" pauses the game, and is never sent to the engine. */
const TAPS = new Map([
  ...[..."123456+-*/zhsp"].map((character) => /** @type {const} */ ([character, character])),
  ["x", "*"],
  [":", "/"],
  ["escape", "p"],
]);

/** The taps that cost a star or a scrap token. */
const GUARDED_TAPS = ["h", "s"];

/** H or S this soon after a letter that has no use in Forge is taken as part of a word, and is ignored. */
const WORD_GAP_MS = 1000;
let inWordUntil = 0;

/** @param {KeyboardEvent} event */
function tapOfKey(event) {
  const { key, timeStamp } = event;
  const tap = TAPS.get(key.toLowerCase()) ?? TAPS.get(typedDigit(event) ?? "");
  const isInWord = tap ? GUARDED_TAPS.includes(tap) && timeStamp < inWordUntil : /^\p{L}$/u.test(key);
  if (!isInWord) return tap;
  inWordUntil = timeStamp + WORD_GAP_MS;
}

/**
 * Where an ingot lies after a fusion. Each of the two that were fused is now the ingot that they made.
 * @param {number} place
 * @param {Fusion} fusion
 */
function placeAfter(place, { left, right, at }) {
  if (place === left || place === right) return at;
  return place > Math.max(left, right) ? place - 1 : place;
}

/**
 * @param {import("../../play/session.js").Session} session
 * @param {PlayAreaOptions} options
 */
export function createForgePlayArea(session, { onTaps, meta, corners = [], actions = [], guardedButtons = {}, guide = firstMoveGuide() }) {
  const { rules, status } = session;
  /** @type {ForgeView} */
  let drawn;
  /** @type {Fusion[]} The fusions that have been drawn on this board and not undone. */
  let fusions = [];
  /** Runs while a forged board hides the next one. A hint or a skip would be spent on a board that the player has not seen. */
  let forgedTimer = 0;
  let lastTap = "";

  /** @type {typeof session.input} */
  function input(action, control) {
    if (!session.isReady()) {
      // Queued taps may add up to a step, so Undo must not look disabled.
      setAttributes(undo, { "aria-disabled": false });
      guide.pointAt();
    }
    session.input(action, control);
  }

  /** @param {string} taps */
  function play(taps) {
    lastTap = taps;
    onTaps(drawn.pendingTaps + taps);
  }

  /** @param {string} code An operator, the place of an ingot counted from 1, or the code of a move. */
  function tap(code) {
    const control = keys.find(({ operator }) => operator === code)?.key ?? scene.ingots.children[Number(code) - 1];
    input(() => play(code), control);
  }

  /**
   * Plays a tap on one ingot, or a drag from one onto another.
   * @param {...number} places
   */
  function touch(...places) {
    // Queued fusions have not been drawn, so the ingots that the player sees may have moved by the time of this tap.
    const isQueued = !session.isReady();
    input(() => {
      const touched = isQueued ? places.map((place) => fusions.reduce(placeAfter, place)) : places;
      // A drag first taps the picked ingots again, which puts them down.
      play([...(places.length > 1 ? drawn.picked : []), ...touched].map((place) => place + 1).join(""));
    }, scene.ingots.children[places[0]]);
  }

  const pause = cornerButton(t("play.forge.pause"), "M9 6v12m6-12v12", togglePause);
  const scene = anvilScene(touch, touch, [...corners, pause]);
  const keys = rules.operators.map((operator) => ({ operator, key: operatorButton(operator, () => tap(operator)) }));
  const undo = button(t("play.forge.undo"), () => tap("z"));
  const operators = group("operators", t("play.forge.operators"), ...keys.map(({ key }) => key));
  const controls = h("div", { class: "controls" }, status.element, operators, h("div", { class: "actions" }, undo, ...Object.values(guardedButtons), ...actions));
  const resume = button(t("play.forge.resume"), togglePause, "primary");
  const cover = h("div", { class: "cover", hidden: true }, h("h2", {}, t("play.forge.paused")), resume);
  const element = h("div", { class: "game forge" }, meta, scene.element, controls, cover);
  guide.attach(element);

  /** @type {Element | null} */
  let focusedBeforePause = null;

  function togglePause() {
    const pausing = Boolean(cover.hidden);
    if (pausing) focusedBeforePause = document.activeElement;
    cover.hidden = !pausing;
    session.setPaused(pausing);
    element.classList.toggle("paused", pausing);
    const next = pausing ? resume : focusedBeforePause;
    if (next instanceof HTMLElement) next.focus();
  }

  /** @param {ForgeEvent} [event] */
  function narrate(event) {
    const { text, ...manner } = narrationOf(drawn, event, guide.isLeading());
    status.show(text, manner);
    clearTimeout(forgedTimer);
    forgedTimer = 0;
    if (event?.kind !== "forged") return;
    for (const control of Object.values(guardedButtons)) ignoreClicksBriefly(control, HOLD_MS);
    // The second half of a double tap must not reach the next board.
    ignoreClicksBriefly(rules.operators.some((operator) => operator === lastTap) ? operators : scene.ingots);
    const forged = status.element.firstChild;
    forgedTimer = setTimeout(() => {
      forgedTimer = 0;
      // During a hunt, the status line has already been replaced with the hunt's own message.
      if (drawn.phase === "playing" && forged?.isConnected) status.fade(narrationOf(drawn).text);
    }, HOLD_MS);
  }

  /**
   * A key must not spend anything while the guide hides its button, and so its price. Hint appears before Skip.
   * @param {string} code One of `GUARDED_TAPS`.
   */
  const isOffered = (code) => (code === "h" ? !guide.isLeading() : guide.isOver());

  /** @param {ForgeEvent} [event] */
  function advanceGuide(event) {
    // Skip is shown as soon as a newcomer may be stuck.
    if (event?.kind === "forged" || drawn.deadEnd || drawn.hint) guide.end();
    else if (event?.kind === "fused") guide.endFirstMove();
    else guide.pointAt(drawn.picked.length > 0 && !drawn.armed ? "signs" : "numbers");
  }

  return {
    element,
    focus: () => scene.focus(0),
    /** @param {ForgeView} view The engine's full version of the view that is on screen. */
    complete(view) {
      drawn = view;
      setAttributes(undo, { "aria-disabled": !view.canUndo });
      scene.drawRating(view.rating);
    },
    /** @param {KeyboardEvent} event */
    onKey(event) {
      const code = tapOfKey(event);
      if (!code) return;
      event.preventDefault();
      if (event.repeat) return;
      if (code === "p") return togglePause();
      if (!cover.hidden) return;
      if (!GUARDED_TAPS.includes(code)) tap(code);
      else if (!forgedTimer && isOffered(code)) guardedButtons[code]?.click();
    },
    /**
     * @param {ForgeView} view
     * @param {ForgeEvent} [event] What led to this view. Absent when a board is first shown.
     * @returns {Promise<unknown>} Resolves when a forged board has left the screen.
     */
    draw(view, event) {
      // The scene is drawn first because it measures the page, which forces a layout once anything has changed.
      const shown = scene.draw(view, event);
      const refused = event?.kind === "refused" ? event.op : null;
      for (const { operator, key } of keys) setAttributes(key, { "aria-pressed": operator === view.armed, "data-refused": operator === refused });
      // Not `disabled`, which would drop the keyboard's focus after the last undo.
      setAttributes(undo, { "aria-disabled": !view.canUndo });
      undo.classList.toggle("primary", view.deadEnd || view.hint?.level === 0);
      drawn = view;
      if (event?.kind === "fused") fusions.push(event);
      else if (event?.kind === "undone") fusions.pop();
      else if (event?.kind === "forged" || event?.kind === "skipped") fusions = [];
      narrate(event);
      advanceGuide(event);
      if (event && "at" in event) scene.focus(event.at);
      return shown;
    },
  };
}
