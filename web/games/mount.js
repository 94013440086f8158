// Puts a game on a page. The page chooses the rules and the boards, and how a play is saved.
//
// A new board does not wait for the wasm. It is drawn from the "first view", the part of the engine's reply that the build wrote
// into the day's page, and the session queues input until the wasm has arrived. A game in progress, a day dealt on the
// device, practice and a linked board have no first view, and so do wait.
import { setChildren, h } from "../lib/dom.js";
import { EngineError, gameOf } from "../engine/engine.js";
import { GAME_LOADERS } from "./games.js";
import { messageText, t } from "../lib/strings.js";
import { loadStyles } from "../lib/assets.js";
import { button } from "../ui/controls.js";
import { closeDialog } from "../ui/dialogs.js";
import { engineArrival, hasEngine, waitForEngine } from "../play/engine-arrival.js";
import { firstViewOf } from "../play/first-view.js";
import { focusNewGame } from "../play/focus.js";
import { createSession } from "../play/session.js";

/** @import { Host, Session } from "../play/session.js" */

/**
 * The games that were drawn before the engine arrived, by subject and boards. A player who returns to one before the engine
 * has come finds it as they left it, with its input still queued.
 * @type {Map<string, {frame: HTMLElement, session: Session}>}
 */
const earlyGames = new Map();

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
    h("p", { role: "alert" }, refused ? messageText(error.reason) : t("play.failed")),
    !refused && button(t("play.reload"), () => location.reload()),
  );
}

/** @param {Session} session */
function activate(session) {
  session.activate();
  engineArrival
    .then(() => import("./keyboard-guide.js"))
    .then(({ showKeyboardGuide }) => showKeyboardGuide(session))
    .catch(console.warn);
}

/**
 * Fills `stage` with a game, in place of whatever it held. A new board may be drawn before the engine has arrived,
 * but the promise waits for the engine, so that what the page fetches next does not compete with the wasm.
 * If the engine refuses the play, the stage says why. Rejects if the game's scripts or styles cannot be loaded.
 * @param {HTMLElement} stage
 * @param {Host} host
 */
export async function mountPlay(stage, host) {
  // The control that asked for this game may be about to vanish.
  const takeFocus = document.activeElement !== stage && stage.contains(document.activeElement);
  const key = JSON.stringify([host.subject, host.load().boards]);
  const earlyGame = hasEngine() ? undefined : earlyGames.get(key);
  // Each game has its own frame, so that one that is replaced during an animation cannot draw over the next.
  const frame = earlyGame?.frame ?? h("div", { class: "frame" });
  setChildren(stage, host.header, frame);
  closeDialog();
  focusNewGame(stage);
  if (earlyGame) {
    activate(earlyGame.session);
    return waitForEngine();
  }

  /** @param {unknown} error */
  const fail = (error) => void setChildren(frame, failure(error));
  function reopen() {
    earlyGames.delete(key);
    mountPlay(stage, host).catch((error) => setChildren(stage, failure(error)));
  }

  try {
    const name = gameOf(host.load().rules);
    const loadGame = GAME_LOADERS.get(name);
    if (!loadGame) throw new EngineError({ key: "rules.error.rules", args: {} });
    const [{ start }] = await Promise.all([loadGame(), loadStyles(name)]);
    const firstView = hasEngine() ? undefined : firstViewOf(host);
    if (!firstView) await waitForEngine();
    if (frame.isConnected) {
      const session = createSession(host, { frame, firstView, fail, reopen });
      if (firstView) earlyGames.set(key, { frame, session });
      activate(session);
      await start(session, takeFocus);
    }
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    // The strings that explain a refusal come with the engine.
    await waitForEngine();
    await (host.onRefused || fail)(error);
  }
  return waitForEngine();
}
