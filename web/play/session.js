// What a game runs in: its saved play, its screen and the keyboard.
import { setChildren } from "../lib/dom.js";
import { ask } from "../engine/engine.js";
import { dispatchGameEvent, setEventSubject } from "../lib/events.js";
import { isBegun, isSame } from "../progress/format.js";
import { mergeHelp, withHelpAndRoutes, withMoves } from "../progress/play-updates.js";
import { isAtSamePlace, mergePlays } from "../progress/merge.js";
import { onChangeElsewhere } from "../progress/storage.js";
import { upgradePlay } from "../progress/version-1.js";
import { statusLine } from "../ui/lines.js";
import { gameHasFocus } from "./focus.js";

/** @typedef {import("../progress/format.js").Play} Play */
/** @typedef {import("../engine/types.js").Standing} Standing */

/**
 * What a page adds to the result screen.
 * @typedef {object} Extras
 * @property {string | false} [detail] Ends the line under the title.
 * @property {Node} [panel] Shown above the actions.
 * @property {(HTMLElement | false)[]} [actions]
 */

/**
 * @typedef {object} Host
 * @property {import("../lib/events.js").Subject} [subject] What events say that it is.
 * @property {() => Play} load The play as it is stored now, or a new one.
 * @property {(play: Play) => void} save After each move or keystroke.
 * @property {() => Play["help"]} [help] Any that the play itself does not know of.
 * @property {(stars: number, score?: import("../engine/types.js").RoundScore, endedAt?: number) => void} [onFinish] When a move ends the play.
 *   A loss has no stars. `endedAt` is given where a clock ran out earlier than now.
 * @property {() => boolean} [isScored] Whether the round has a score already, perhaps from another device.
 * @property {((error: import("../engine/engine.js").EngineError) => unknown) | null} [onRefused] In place of saying why, when the engine refuses the play.
 * @property {() => void} [onScreen] After each change of screen, such as from the game to its result.
 * @property {(board: string) => void} [onBoard] With each board as it comes into play.
 * @property {(feedback: HTMLElement, standing: Standing) => Extras | Promise<Extras>} [extras] `feedback` is for `share`.
 */

/** @typedef {{element: HTMLElement, onKey?: (event: KeyboardEvent) => void, onPaste?: (event: ClipboardEvent) => void}} Screen */

/**
 * What a game is given to run in.
 * @typedef {object} Session
 * @property {Host} host
 * @property {Play} play
 * @property {import("../engine/types.js").Rules} rules
 * @property {ReturnType<typeof statusLine>} status
 * @property {<View extends Standing>(viewAfter: (moves: string[]) => View) => View} resume
 *   Gives the first view, once any help that was taken elsewhere is among the moves.
 * @property {(moves: string[], standing: Standing) => void} record Adds moves, with what the engine made of them.
 * @property {(play: Play) => void} save
 * @property {() => boolean} isOvertaken Whether another page has gone further. If so, a new session takes over from there.
 * @property {(screen: Screen) => void} show
 * @property {(error: unknown) => void} fail
 */

/** @type {{session: Session, screen: Screen} | undefined} */
let shown;

function screenInUse() {
  const isCovered = document.querySelector("dialog[open], [aria-expanded=true] + #menu");
  if (shown?.screen.element.isConnected && !isCovered) return shown.screen;
}

// AltGr reports itself as Ctrl and Alt, and some layouts need it for plain characters. Ctrl+Enter declares in Reach.
addEventListener("keydown", (event) => {
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph") && event.key !== "Enter";
  if (!isShortcut && gameHasFocus()) screenInUse()?.onKey?.(event);
});
addEventListener("paste", (event) => screenInUse()?.onPaste?.(event));

onChangeElsewhere(() => shown?.session.isOvertaken());

/**
 * @param {Host} host
 * @param {HTMLElement} frame Where its screens are shown.
 * @param {Session["fail"]} fail
 * @param {() => void} reopen Puts a new session in this one's place.
 */
export function beginSession(host, frame, fail, reopen) {
  const load = () => withHelpAndRoutes(upgradePlay(host.load()), { help: host.help?.() });
  const play = load();
  const rules = ask("rules", { rules: play.rules });
  setEventSubject({ ...host.subject, game: rules.game });
  const store = (/** @type {Play} */ changed) => host.save({ ...Object.assign(play, changed) });
  let hasStarted = isBegun(play);
  /** @type {Session} */
  const session = {
    host: {
      ...host,
      onFinish(stars, score, endedAt) {
        host.onFinish?.(stars, score, endedAt);
        dispatchGameEvent("finish", { stars, seconds: score?.seconds, replay: play.moves.includes("r") });
      },
    },
    play,
    rules,
    fail,
    status: statusLine(),
    resume(viewAfter) {
      const view = viewAfter(play.moves);
      const help = mergeHelp(view.help, play.help);
      if (isSame(help, view.help)) return view;
      const move = `${help.routeShown ? "E" : "e"}${help.hints}`;
      const helped = viewAfter([...play.moves, move]);
      store(withMoves(play, [...play.moves, move], helped));
      return helped;
    },
    record(moves, standing) {
      const { hints } = mergeHelp(play.help);
      session.save(withMoves(play, [...play.moves, ...moves], standing));
      if (standing.help.hints > hints) dispatchGameEvent("hint");
    },
    save(changed) {
      store(changed);
      if (!hasStarted) dispatchGameEvent("start");
      hasStarted = true;
    },
    isOvertaken() {
      if (!frame.isConnected) return true;
      const latest = mergePlays(play, load());
      const isAbreast = isAtSamePlace(latest, play) && isSame([latest.help, latest.shown], [play.help, play.shown]);
      if (isAbreast) Object.assign(play, latest);
      else reopen();
      return !isAbreast;
    },
    show(screen) {
      if (frame.isConnected) shown = { session, screen };
      setChildren(frame, screen.element);
      host.onScreen?.();
    },
  };
  return session;
}
