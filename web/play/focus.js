// Whether the game has the keyboard's focus. Single-key shortcuts must do nothing while another control has the focus (WCAG 2.1.4).
import { setAttributes } from "../lib/dom.js";
import { t } from "../lib/strings.js";

/** @type {HTMLElement | undefined} */
let gameStage;

/**
 * A control that is removed, such as a fused ingot, drops the focus to the page with no event. So this flag
 * follows where the player last put the focus, rather than where the focus is.
 */
let isInGame = false;

export const gameHasFocus = () => isInGame;

/** @param {Event} event */
function followFocus({ type, target }) {
  isInGame = target instanceof Node && Boolean(gameStage?.contains(target));
  // Some of the game's buttons do not take the focus when they are clicked.
  if (isInGame && type === "pointerdown" && !gameStage?.contains(document.activeElement)) gameStage?.focus({ preventScroll: true });
}

for (const type of ["focusin", "pointerdown"]) addEventListener(type, followFocus, true);

const CONTROLS = "a, button, input, label, select, summary, textarea, dialog, #menu";

// After a click on the blank page, or on the level in play, no other control needs the keys, so the game takes them back.
addEventListener("click", ({ target }) => {
  if (isInGame || !(target instanceof Element) || getSelection()?.isCollapsed === false) return;
  if (!target.closest(CONTROLS) || target.closest("#picker [aria-current=true]")) gameStage?.focus({ preventScroll: true });
});

/**
 * Gives the focus to a game that is being opened, unless the player is busy elsewhere: in the menu, in a
 * list of choices, or in the page around an embedded game.
 * @param {HTMLElement} stage
 */
export function focusNewGame(stage) {
  gameStage = setAttributes(stage, { tabindex: -1, role: "group", "aria-label": t("play.game") });
  const focused = document.activeElement;
  const isFree = focused === document.body || focused?.matches("#game-page :is(a, button)");
  if (!isFree || (parent !== window && !document.hasFocus())) return;
  stage.focus({ preventScroll: true });
  // A background tab fires no focus event, so the flag is set here.
  isInGame = true;
}
