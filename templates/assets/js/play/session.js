// What a game runs in: its saved play, its screen and the keyboard.
import { fill } from "../dom.js";
import { ask } from "../engine.js";
import { statusLine } from "../ui/lines.js";

/** @typedef {import("../progress/format.js").Play} Play */

/**
 * What a page adds to the result screen.
 * @typedef {object} Extras
 * @property {string | false} [detail] Ends the line under the title.
 * @property {Node} [panel] Shown above the actions.
 * @property {HTMLElement[]} [actions]
 */

/**
 * @typedef {object} Host
 * @property {Play} play The rules, the boards and any moves already made.
 * @property {(play: Play) => void} [onChange] After each move or keystroke.
 * @property {(stars: number) => void} [onFinish] When a move ends the play. A loss has no stars.
 * @property {((error: import("../engine.js").EngineError) => unknown) | null} [onRefused] In place of saying why, when the engine refuses the play.
 * @property {() => void} [onScreen] After each change of screen, such as from the game to its result.
 * @property {(board: string) => void} [onBoard] With each board as it comes into play.
 * @property {(feedback: HTMLElement) => Extras | Promise<Extras>} [extras] `feedback` is for `share`.
 */

/** @typedef {{element: HTMLElement, onKey?: (event: KeyboardEvent) => void}} Screen */

/**
 * What a game is given to run in.
 * @typedef {object} Session
 * @property {Host} host
 * @property {Play} play
 * @property {import("../engine.js").Rules} rules
 * @property {ReturnType<typeof statusLine>} status
 * @property {(changes: Partial<Play>) => void} save
 * @property {(screen: Screen) => void} show
 * @property {(error: unknown) => void} fail
 */

/** @type {Screen | undefined} */
let shown;

// AltGr reports itself as Ctrl and Alt, and some layouts need it for plain characters.
addEventListener("keydown", (event) => {
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isCovered = document.querySelector("dialog[open], :is(:popover-open)");
  if (shown?.element.isConnected && !isShortcut && !isCovered) shown.onKey?.(event);
});

/**
 * @param {Host} host
 * @param {HTMLElement} frame Where its screens are shown.
 * @param {Session["fail"]} fail
 * @returns {Session}
 */
export function openSession(host, frame, fail) {
  const play = { ...host.play };
  return {
    host,
    play,
    rules: ask("rules", play.rules),
    fail,
    status: statusLine(),
    save(changes) {
      Object.assign(play, changes);
      host.onChange?.({ ...play });
    },
    show(screen) {
      if (frame.isConnected) shown = screen;
      fill(frame, screen.element);
      host.onScreen?.();
    },
  };
}
