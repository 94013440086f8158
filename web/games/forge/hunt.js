// The hunt for a forged board's other routes, on the anvil.
import { ask } from "../../engine/engine.js";
import { t } from "../../lib/strings.js";
import { button } from "../../ui/controls.js";
import { createForgePlayArea } from "./play-area.js";

/**
 * @param {import("../../play/session.js").Session} session
 * @param {string} board
 * @param {import("../../result/hunt.js").Hunt} hunt
 */
export function huntOnAnvil(session, board, hunt) {
  /** @type {string[]} */
  let moves = [];
  const viewAfter = (/** @type {string} */ taps) => ask("forge", { rules: session.play.rules, boards: board, moves, taps });

  /** @param {string} taps */
  async function onTaps(taps) {
    const view = viewAfter(taps);
    if (view.event.kind === "none") return;
    const answer = view.answers[0]?.[1];
    moves = answer ? [] : [...moves, ...view.newMoves];
    // A forged board gives way to itself.
    const drawn = playArea.draw(answer ? viewAfter("") : view, view.event);
    if (!answer || hunt.submit(answer) !== "complete") return;
    await drawn;
    hunt.finish();
  }

  const playArea = createForgePlayArea(session, { onTaps, meta: hunt.meta, actions: [button(t("result.routes.own"), hunt.showFound), hunt.done] });
  session.show(playArea);
  playArea.draw(viewAfter(""));
  playArea.focus();
}
