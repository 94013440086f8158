// Puts a game on a page. The page chooses the rules and the boards, and how a play is saved.
import { setChildren, h } from "../lib/dom.js";
import { EngineError, gameOf, loadEngine } from "../engine/engine.js";
import { GAMES } from "./games.js";
import { messageText, t } from "../lib/strings.js";
import { loadStyles } from "../lib/assets.js";
import { button } from "../ui/controls.js";
import { closeDialog } from "../ui/dialogs.js";
import { focusNewGame } from "../play/focus.js";
import { beginSession } from "../play/session.js";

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

/**
 * Fills `stage` with a game, in place of whatever it held. Resolves when the game can be played,
 * or the stage says why the engine refused it. Rejects if the game cannot be loaded.
 * @param {HTMLElement} stage
 * @param {import("../play/session.js").Host} host
 */
export async function mountPlay(stage, host) {
  // The control that asked for this game may be about to vanish.
  const takeFocus = document.activeElement !== stage && stage.contains(document.activeElement);
  // A game that has been replaced may still be finishing an animation. It then draws into a detached frame.
  const frame = h("div", { class: "frame" });
  setChildren(stage, frame);
  closeDialog();
  focusNewGame(stage);
  /** @param {unknown} error */
  const fail = (error) => void setChildren(frame, failure(error));
  try {
    const play = host.load();
    const name = gameOf(play.rules);
    const game = GAMES.get(name);
    if (!game) throw new EngineError({ key: "rules.error.rules", args: {} });
    const [{ start }] = await Promise.all([game.load(), loadEngine(), loadStyles(name)]);
    if (!frame.isConnected) return;
    const session = beginSession(host, frame, fail, () => mountPlay(stage, host).catch((error) => setChildren(stage, failure(error))));
    for (const keys of document.querySelectorAll("[data-operator-keys]")) setChildren(keys, session.rules.operators.join(" ").replace("-", "−"));
    await start(session, takeFocus);
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    await (host.onRefused || fail)(error);
  }
}
