// Passes keys and pasted text to the game's screen, and holds them while one screen is being replaced by another.
import { gameHasFocus } from "./focus.js";
import { createInputQueue } from "./input-queue.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {boolean} [isPlaying] Whether the level's time runs while this screen is shown.
 * @property {(event: KeyboardEvent, wasHeld: boolean) => void} [onKey] The browser has not acted on a key that was held, and no longer will.
 * @property {(text: string) => unknown} [onPaste]
 */

/** @type {(() => Screen | undefined) | undefined} */
let currentScreen;
let held = createInputQueue();

/** @param {() => Screen | undefined} getScreen Keys that were held for another game are not passed on to this one. */
export function sendKeysTo(getScreen) {
  currentScreen = getScreen;
  held = createInputQueue();
}

/**
 * Keeps the keys that are pressed from now on for the screen that `change` is about to show.
 * @param {Promise<unknown>} change
 */
export const holdKeysUntil = (change) => held.pauseUntil(change);

/** The game's screen, unless a dialog or the menu covers it. */
function uncoveredScreen() {
  const screen = currentScreen?.();
  if (screen?.element.isConnected && !document.querySelector("dialog[open], [aria-expanded=true] + #menu")) return screen;
}

/**
 * Enter and Space press the focused button as usual, unless they are part of something that is being typed.
 * @param {KeyboardEvent} event
 */
const isTyping = ({ key }) => (["Enter", " "].includes(key) ? !held.isEmpty() : /^(.|Backspace|Escape)$/u.test(key));

addEventListener("keydown", (event) => {
  // AltGr reports itself as Ctrl and Alt, and some layouts need it for plain characters. Ctrl+Enter declares in Reach.
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph") && event.key !== "Enter";
  const [screen, getScreen] = [uncoveredScreen(), currentScreen];
  if (isShortcut || !screen || !gameHasFocus()) return;
  if (!held.isPaused() || !isTyping(event)) return screen.onKey?.(event, false);
  event.preventDefault();
  held.run(() => getScreen?.()?.onKey?.(event, true));
});

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  const [screen, getScreen] = [uncoveredScreen(), currentScreen];
  if (!text || !screen) return;
  if (!held.isPaused() && (!screen.onPaste || event.target instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  held.run(() => getScreen?.()?.onPaste?.(text));
});
