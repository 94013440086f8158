// The result screen of a board of Reach, its review, and the hunt for its other routes.
import { h } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { startHunt } from "../../result/hunt.js";
import { reviewOffer, showReview } from "../../result/review-screen.js";
import { canHunt, routesCard } from "../../result/routes.js";
import { scoreParts } from "../../lib/score-text.js";
import { showResult } from "../../result/screen.js";
import { stepsCard } from "../../ui/step-list.js";
import { followScreenHistory } from "../../result/screen-history.js";
import { t } from "../../lib/strings.js";
import { cornerButton } from "../../ui/controls.js";
import { preventFocusOnClick } from "../../ui/guarded-button.js";

/** @typedef {import("../../engine/types.js").ReachView} ReachView */
/** @typedef {import("../../play/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {ReachView} view
 * @param {import("../../result/screen.js").Ending<ReachView>} ending
 */
export function showBoard(session, view, ending) {
  if (session.isStale()) return;
  const board = session.play.boards;
  const { own } = view;
  const roundResult = view.round?.result;
  const score = roundResult?.score;

  /** @returns {import("../../result/review-screen.js").ReviewedBoard} */
  const reviewed = () => ({
    board,
    index: 0,
    view,
    reveal: () => (view = ending.record("g")),
    cost: view.solutionCostsStars && t("result.reach.cost_of_looking"),
    endsPlay: canPlayOn(view),
  });

  /** The player's routes, or else a solution that they asked for, or else the value that they declared. */
  function card() {
    const { reveal, cost } = reviewed();
    const { control: review, warning } = reviewOffer(session, reviewed(), () => screens.open({ isReviewing: true }));
    if (own) return routesCard(session, board, own.expression, { review, onReveal: reveal, onHunt: () => screens.open({ isHunting: true }), cost });
    const solution = solutionOnShow(view);
    if (solution) return stepsCard(solution, review);
    const declared = roundResult?.declared?.steps.length ? h("p", { class: "expression" }, h("b", {}, `${roundResult.declared.expression} = ${roundResult.value}`)) : null;
    return h("section", { class: "card listing" }, declared, h("div", { class: "actions" }, review), warning);
  }

  const screens = followScreenHistory(board, ending.justEnded, (state, justEnded) => {
    if (state.isReviewing) return showReview(session, reviewed, { onBack: () => screens.leave(state), unsolved: titleOf(view) });
    if (state.isHunting && own && canHunt(session.play, board, own.expression)) {
      return startHunt(session, board, own.expression, () => screens.leave(state), (hunt) => huntInPlayArea(session, view, hunt).catch(session.fail));
    }
    return showResult(session, {
      title: titleOf(view),
      details: [...(roundResult?.ranOut && roundResult.value ? [t("result.reach.time_up")] : []), ...scoreParts(score && { ...score, seconds: null })],
      view,
      clockSeconds: score?.seconds,
      body: card(),
      again: canPlayOn(view) && t("result.reach.play_on"),
      board,
      ending: { ...ending, justEnded },
    });
  });
  return screens.start();
}

/** @param {ReachView} view */
const canPlayOn = ({ own, solution }) => !own && !solution;

/**
 * A near miss that won stars stays on its result, since the review has the solution.
 * @param {ReachView} view
 */
const solutionOnShow = ({ phase, solution }) => (phase === "near" ? null : solution);

/** @param {ReachView} view */
function titleOf(view) {
  const { own, round, stars, tries, target } = view;
  if (own) return stars > 0 ? t("result.reach.solved", { count: Math.max(tries, 1) }) : t("result.reach.unscored");
  if (solutionOnShow(view) || !round?.result) return t("result.given_up", { target });
  const { value, distance } = round.result;
  return value && distance ? t("result.reach.near", { value, distance }) : t("result.reach.time_up");
}

/**
 * @param {Session} session
 * @param {ReachView} view
 * @param {import("../../result/hunt.js").Hunt} hunt
 */
async function huntInPlayArea(session, view, hunt) {
  // A static import would make every page that shares this chunk fetch the game too.
  const { createReachPlayArea } = await import("./play-area.js");
  const playArea = await createReachPlayArea(session, view, {
    meta: hunt.meta,
    action: hunt.done,
    corners: [preventFocusOnClick(cornerButton(t("result.routes.own"), "M4 6h16M4 12h16M4 18h10", hunt.showFound))],
    onEdit: hunt.saveDraft,
    async onCheck(text) {
      const verdict = ask("check", { rules: session.play.rules, board: session.play.boards, text });
      if (verdict.verdict !== "correct") return playArea.entry().refuse(verdict);
      const outcome = hunt.submit(text);
      if (outcome === "again") return;
      playArea.draw({ text: "", taps: "" }, null);
      await playArea.celebrate();
      if (outcome === "complete") hunt.finish();
    },
  });
  session.show(playArea);
  if (hunt.draft) playArea.draw(hunt.draft, null);
  playArea.focus();
}
