// The hunt for a forged board's other routes, on the anvil.
import { ask } from "../engine.js";
import { t } from "../strings.js";
import { button } from "../ui/controls.js";
import { forgeTable } from "./table.js";

/**
 * @param {import("../play/session.js").Session} session
 * @param {string} board
 * @param {import("../result/hunt.js").Hunt} hunt
 */
export function huntOnAnvil(session, board, hunt) {
  let moves = "";
  const viewAfter = (/** @type {string} */ text) => ask("forge", session.play.rules, board, text);

  /** @param {string} move */
  async function onMove(move) {
    const view = viewAfter(moves + move);
    if (move === "h" || view.event.kind === "none") return;
    const answer = view.boards[0]?.own?.expression;
    moves = answer ? "" : moves + move;
    // A forged board gives way to itself.
    const drawn = table.draw(answer ? viewAfter("") : view, view.event);
    if (!answer || hunt.submit(answer) !== "complete") return;
    await drawn;
    hunt.finish();
  }

  const table = forgeTable(session, onMove, hunt.meta, [button(t("result.routes.own"), hunt.showFound), hunt.done]);
  session.show(table);
  table.draw(viewAfter(""));
  table.focus();
}
