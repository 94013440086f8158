// Puts a game on a page. The page chooses the rules and the boards, and how a play is saved.
import playStrings from "../../strings/play.js";
import rulesStrings from "../../strings/rules.js";
import { fill, h } from "../dom.js";
import { ask, EngineError, loadEngine } from "../engine.js";
import { addStrings, say, t } from "../strings.js";
import { button, statusLine } from "./parts.js";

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
 * @property {((error: EngineError) => unknown) | null} [onRefused] In place of saying why, when the engine refuses the play.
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

addStrings(playStrings, rulesStrings);

const GAMES = {
  forge: () => import("../forge/game.js"),
  reach: () => import("../reach/game.js"),
};

/** @type {Screen | undefined} */
let shown;

// AltGr reports itself as Ctrl and Alt, and some layouts need it for plain characters.
addEventListener("keydown", (event) => {
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isCovered = document.querySelector("dialog[open], :is(:popover-open)");
  if (shown?.element.isConnected && !isShortcut && !isCovered) shown.onKey?.(event);
});

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/**
 * Adds one of the theme's style sheets to the page, once.
 * @param {string} name
 */
export function loadStyles(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  const loading =
    styleSheets.get(name) ??
    new Promise((onload, onerror) => document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })));
  styleSheets.set(name, loading);
  return loading;
}

/**
 * Says that something went wrong, in the engine's words if it was the engine that refused.
 * @param {unknown} error
 */
export function failure(error) {
  const refused = error instanceof EngineError;
  if (!refused) console.error(error);
  return h(
    "div",
    { class: "message" },
    h("p", { role: "alert" }, refused ? say(error.reason) : t("play.failed")),
    !refused && button(t("play.reload"), () => location.reload()),
  );
}

/**
 * Fills `stage` with a game, in place of whatever it held. Resolves when the game can be played,
 * or the stage says why the engine refused it. Rejects if the game cannot be loaded.
 * @param {HTMLElement} stage
 * @param {Host} host
 */
export async function mountGame(stage, host) {
  // The control that asked for this game may be about to vanish.
  const takeFocus = stage.contains(document.activeElement);
  // A game that has been replaced may still be finishing an animation. It then draws into a detached frame.
  const frame = h("div", { class: "frame" });
  fill(stage, frame);
  /** @param {unknown} error */
  const fail = (error) => void fill(frame, failure(error));
  try {
    // A rules text starts with its game. The engine refuses one that does not.
    const name = host.play.rules.startsWith("reach") ? "reach" : "forge";
    const [game] = await Promise.all([GAMES[name](), loadEngine(name), loadStyles(name)]);
    const play = { ...host.play };
    /** @type {Session} */
    const session = {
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
    game.start(session, takeFocus);
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    await (host.onRefused || fail)(error);
  }
}
