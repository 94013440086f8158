// The end of a board of Reach, solved or given up, and the hunt for its other routes.
import { ask } from "../engine.js";
import { startHunt } from "../result/hunt.js";
import { routesCard } from "../result/routes.js";
import { showResult } from "../result/screen.js";
import { stepsCard } from "../result/steps.js";
import { t } from "../strings.js";
import { cornerButton } from "../ui/controls.js";
import { reachTable } from "./table.js";

/** @typedef {import("../engine.js").ReachView} ReachView */
/** @typedef {import("../play/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {ReachView} view
 * @param {import("../result/screen.js").Ending<ReachView>} ending
 */
export function showBoard(session, view, ending) {
  const board = session.play.boards;
  const { own, solution } = view;
  const back = () => showBoard(session, view, { ...ending, justEnded: true });

  /** @param {string} answer */
  const routes = (answer) =>
    routesCard(session, board, answer, {
      onReveal: () => ending.record("g"),
      onHunt: () => startHunt(session, board, answer, back, (hunt) => huntByTyping(session, view, hunt)),
    });

  return showResult(session, {
    title: own ? t("result.reach.solved", { count: view.tries }) : t("result.given_up", { target: view.target }),
    details: [],
    view,
    body: () => (own ? routes(own.expression) : solution && stepsCard(solution)),
    board,
    ending,
  });
}

/**
 * @param {Session} session
 * @param {ReachView} view
 * @param {import("../result/hunt.js").Hunt} hunt
 */
function huntByTyping(session, view, hunt) {
  const table = reachTable(session, view, {
    meta: hunt.meta,
    action: hunt.done,
    corner: cornerButton(t("result.routes.own"), "M4 6h16M4 12h16M4 18h10", hunt.showFound),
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
