// What a game runs in: its saved play, its screen, and the queue that keeps input until the engine has arrived.
import { ask } from "../engine/engine.js";
import { setChildren } from "../lib/dom.js";
import { dispatchGameEvent, setEventSubject } from "../lib/events.js";
import { isBegun, isSame } from "../progress/format.js";
import { isAtSamePlace, mergePlays } from "../progress/merge.js";
import { catchUpMoves, mergeHelp, withHelpAndRoutes, withMoves } from "../progress/play-updates.js";
import { onChangeElsewhere } from "../progress/storage.js";
import { upgradePlay } from "../progress/version-1.js";
import { confirmFirst } from "../ui/dialogs.js";
import { statusLine } from "../ui/lines.js";
import { earlyInput } from "./early-input.js";
import { engineArrival } from "./engine-arrival.js";
import { createInputQueue } from "./input-queue.js";
import { sendKeysTo } from "./keyboard.js";
import { createLevelTime } from "./level-time.js";

/** @import { ReachView, RoundScore, Standing } from "../engine/types.js" */
/** @import { Outcome, Play } from "../progress/format.js" */
/** @import { FirstView, GameRules } from "./first-view.js" */
/** @import { Screen } from "./keyboard.js" */

/**
 * What a page adds to the result screen.
 * @typedef {object} Extras
 * @property {string | false} [detail] Ends the line under the title.
 * @property {Node} [panel] Shown above the actions.
 * @property {(HTMLElement | false)[]} [actions]
 * @property {HTMLElement | false} [offer] A quiet last line, under everything else.
 */

/**
 * The page that a game is played on: it supplies the play, stores it, and hears what happens.
 * @typedef {object} Host
 * @property {import("../lib/events.js").Subject} [subject] How events identify the game.
 * @property {FirstView} [firstView] Lets a new board be drawn before the engine has arrived.
 * @property {() => Play} load The play as it is stored now, or a new one.
 * @property {(play: Play) => void} save Called after each move or keystroke.
 * @property {() => Play["help"]} [help] Help that was taken on these boards but is not recorded in the play.
 * @property {(outcome: Outcome) => void} [onFinish] Called when a move ends the play.
 * @property {(view: ReachView) => boolean} [leadOn] In a set, called when a board has ended. Returns true if the set goes on to
 *   another screen, so that the board must not show its own result.
 * @property {typeof dispatchGameEvent} [announce] Receives the play's events, in place of the document.
 * @property {HTMLElement} [header] Stays above each of the game's screens.
 * @property {() => boolean} [isScored] Whether the round has a score already, perhaps from another device.
 * @property {((error: import("../engine/engine.js").EngineError) => unknown) | null} [onRefused] Replaces the error message when the engine refuses the play.
 * @property {() => void} [onScreen] Called after each change of screen, such as from the game to its result.
 * @property {(board: string) => void} [onBoard] Called with each board as it comes into play.
 * @property {(feedback: HTMLElement, standing: Standing) => Extras | Promise<Extras>} [extras] `feedback` is for `share`.
 */

/**
 * A game may call the engine only from an action that it has passed to `input` or `whenReady`, or while `isReady`.
 * @typedef {object} Session
 * @property {Omit<Host, "onFinish"> & {onFinish: (stars: number, score?: RoundScore, endedAt?: number) => void}} host
 * @property {Play} play
 * @property {GameRules} rules
 * @property {ReturnType<typeof statusLine>} status
 * @property {() => boolean} isReady Whether an action would run at once.
 * @property {(action: () => unknown) => void} whenReady Runs an action now, or in its turn when the engine has arrived.
 * @property {(action: () => unknown, control?: Element) => void} input The same for something that the player did. While the
 *   action waits, `control` looks pressed, the status line says why, and the browser asks before the page is left.
 * @property {() => void} showWaiting Says on the status line that the engine has not arrived, if it has not.
 * @property {typeof confirmFirst} confirm Asks a question. Input that is still queued waits for the answer.
 * @property {<View extends Standing>(viewAfter: (moves: string[]) => View) => View} currentView
 *   The view of the saved play, after adding a move for any help that was taken elsewhere. Until the engine has
 *   arrived this is the first view, which has only the fields that a new board's screen reads.
 * @property {(moves: string[], standing: Standing) => void} record Saves more moves, with the engine's view after them.
 * @property {(play: Play) => void} save
 * @property {() => boolean} isStale Whether the game has left the page, or another tab has played further. In the second
 *   case, this call also opens a new session at the later position.
 * @property {(screen: Screen) => void} show
 * @property {(isPaused: boolean) => void} setPaused The level's time stands still while the player has the board covered.
 * @property {() => void} activate Makes this the game that receives keys and that events describe.
 * @property {(error: unknown) => void} fail
 */

/** @type {Session | undefined} */
let active;
onChangeElsewhere(() => active?.isStale());

/**
 * @param {Host} host
 * @param {object} options
 * @param {HTMLElement} options.frame Where the game's screens are shown.
 * @param {FirstView} [options.firstView] Required if the engine has not arrived.
 * @param {Session["fail"]} options.fail
 * @param {() => void} options.reopen Puts a new session in this one's place.
 * @returns {Session}
 */
export function createSession(host, { frame, firstView, fail, reopen }) {
  const load = () => withHelpAndRoutes(upgradePlay(host.load()), { help: host.help?.() });
  const play = load();
  const rules = firstView?.rules ?? ask("rules", { rules: play.rules, boards: play.boards });
  // Each event names its own game, because queued moves may be played after the player has changed level.
  const subject = { ...host.subject, game: rules.game };
  const status = statusLine();
  const queue = createInputQueue();
  if (firstView) queue.pauseUntil(engineArrival).catch(fail);
  const time = createLevelTime(subject, play);

  const store = (/** @type {Play} */ changed) => host.save({ ...Object.assign(play, changed, { seconds: time.seconds() }) });
  /** @type {typeof dispatchGameEvent} */
  const announce = (name, facts) => (host.announce ?? dispatchGameEvent)(name, { ...subject, ...facts, seconds: facts?.seconds ?? time.seconds() ?? 0 });
  const isReplay = () => play.moves.includes("r");
  let hasStarted = isBegun(play);
  /** @type {(Standing & {phase?: string, steps?: Outcome["steps"]}) | undefined} */
  let lastRecorded;
  /** @type {Screen | undefined} */
  let screen;

  /** @type {Session} */
  const session = {
    host: {
      ...host,
      onFinish(stars, score, endedAt) {
        time.watch(undefined);
        const isExact = stars > 0 && lastRecorded?.phase !== "near";
        host.onFinish?.({ stars, isExact, score, endedAt, seconds: play.seconds, steps: lastRecorded?.steps });
        announce("finish", { stars, seconds: score?.seconds, replay: isReplay() });
      },
    },
    play,
    rules,
    fail,
    status,
    isReady: () => !queue.isPaused(),
    whenReady: queue.run,
    ...earlyInput(queue, status),
    confirm(...question) {
      // A question about a level that is no longer on screen counts as declined.
      if (!frame.isConnected) return;
      confirmFirst(...question);
      if (queue.isEmpty()) return;
      queue.pauseUntil(new Promise((onclose) => document.querySelector("dialog[open]")?.addEventListener("close", onclose))).catch(fail);
    },
    currentView(viewAfter) {
      if (queue.isPaused()) return /** @type {any} */ (firstView?.view);
      const view = viewAfter(play.moves);
      const moves = [...play.moves, ...catchUpMoves(play, view)];
      if (moves.length === play.moves.length) return view;
      const caughtUp = viewAfter(moves);
      store(withMoves(play, moves, caughtUp));
      return caughtUp;
    },
    record(moves, standing) {
      const { hints } = mergeHelp(play.help);
      lastRecorded = standing;
      session.save(withMoves(play, [...play.moves, ...moves], standing));
      if (standing.help.hints > hints) announce("hint");
    },
    save(changed) {
      store(changed);
      if (!hasStarted) announce("start");
      hasStarted = true;
    },
    isStale() {
      // Queued moves are played and saved even if the player has since changed level.
      if (!frame.isConnected && !queue.isReplaying()) return true;
      const latest = mergePlays(play, load());
      const isCurrent = isAtSamePlace(latest, play) && isSame([latest.help, latest.shown], [play.help, play.shown]);
      if (isCurrent) Object.assign(play, latest);
      else if (frame.isConnected) reopen();
      return !isCurrent;
    },
    show(next) {
      screen = next;
      setChildren(frame, next.element);
      time.watch(next.isPlaying && !isReplay() ? next.element : undefined);
      host.onScreen?.();
    },
    setPaused: time.setPaused,
    activate() {
      active = session;
      time.activate();
      setEventSubject(subject, time.seconds);
      sendKeysTo(() => screen);
    },
  };
  return session;
}
