// The end of a board of Reach, solved or given up, and the hunt for its other routes.
import { ask } from "../engine.js";
import { startHunt } from "../result/hunt.js";
import { canHunt, routesCard } from "../result/routes.js";
import { loadResultParts, showResult } from "../result/screen.js";
import { stepsCard } from "../result/steps.js";
import { followTrail } from "../result/trail.js";
import { t } from "../strings.js";
import { cornerButton } from "../ui/controls.js";
import { unfocusedByPointer } from "../ui/costly.js";
import { layReachTable } from "./table.js";

/** @typedef {import("../engine.js").ReachView} ReachView */
/** @typedef {import("../play/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {ReachView} view
 * @param {import("../result/screen.js").Ending<ReachView>} ending
 */
export async function showBoard(session, view, ending) {
  await loadResultParts();
  if (session.isOvertaken()) return;
  const board = session.play.boards;
  const { own, solution } = view;

  /** @param {string} answer */
  const routes = (answer) =>
    routesCard(session, board, answer, {
      onReveal: () => (view = ending.record("g")),
      onHunt: () => trail.open({ isHunting: true }),
      cost: view.lookingCosts && t("result.reach.cost_of_looking"),
    });

  const trail = followTrail(board, ending.justEnded, (place, justEnded) => {
    if (place.isHunting && own && canHunt(session.play, board, own.expression)) {
      return startHunt(session, board, own.expression, () => trail.leave(place), (hunt) => huntByTyping(session, view, hunt));
    }
    return showResult(session, {
      title: own ? t("result.reach.solved", { count: view.tries }) : t("result.given_up", { target: view.target }),
      details: [],
      view,
      body: () => (own ? routes(own.expression) : solution && stepsCard(solution)),
      board,
      ending: { ...ending, justEnded },
    });
  });
  return trail.start();
}

/**
 * @param {Session} session
 * @param {ReachView} view
 * @param {import("../result/hunt.js").Hunt} hunt
 */
function huntByTyping(session, view, hunt) {
  const table = layReachTable(session, view, {
    meta: hunt.meta,
    action: hunt.done,
    corners: [unfocusedByPointer(cornerButton(t("result.routes.own"), "M4 6h16M4 12h16M4 18h10", hunt.showFound))],
    async onCheck(text) {
      const verdict = ask("check", session.play.rules, session.play.boards, text);
      if (verdict.verdict !== "correct" || !verdict.own) return table.refuse(verdict);
      const outcome = hunt.submit(verdict.own.expression);
      if (outcome === "again") return;
      table.draw("", null);
      await table.celebrate();
      if (outcome === "complete") hunt.finish();
    },
  });
  session.show(table);
  table.draw("", null);
  table.focus();
}
