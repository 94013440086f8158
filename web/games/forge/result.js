// The end of a run of Forge: how it went, the review of each of its boards, and the hunt for their other routes.
import { ask } from "../../engine/engine.js";
import { h, setAttributes } from "../../lib/dom.js";
import { challengeLink, describeBoard, shareFeedback } from "../../result/challenge.js";
import { startHunt } from "../../result/hunt.js";
import { reviewOffer, showReview } from "../../result/review-screen.js";
import { canHunt, routesCard, routesOf } from "../../result/routes.js";
import { showResult } from "../../result/screen.js";
import { stepsCard } from "../../ui/step-list.js";
import { followScreenHistory } from "../../result/screen-history.js";
import { t } from "../../lib/strings.js";
import { button } from "../../ui/controls.js";
import { setFittedNumber } from "../../ui/pictures.js";

/** @typedef {import("../../engine/types.js").ForgeView} ForgeView */
/** @typedef {import("../../engine/types.js").PlayedBoard} PlayedBoard */
/** @typedef {import("../../result/screen-history.js").ScreenState} ScreenState */

/** @param {string} value */
const ingotOf = (value) => setFittedNumber(h("span", { class: "ingot" }), value);

/** @param {ForgeView} view */
function headline({ phase, forged, goal, target }) {
  if (phase === "won") return { title: t("result.forge.won", { count: goal }), details: [] };
  if (goal === 1) return { title: t("result.given_up", { target }), details: [] };
  return { title: t("result.forge.lost"), details: [t("result.forge.tally", { forged, goal })] };
}

/**
 * @param {import("../../play/session.js").Session} session
 * @param {ForgeView} view
 * @param {import("../../result/screen.js").Ending<ForgeView>} ending
 */
export function showRun(session, view, ending) {
  if (session.isStale()) return;
  const screens = followScreenHistory(session.play.boards, ending.justEnded, draw);
  const reveal = () => (view = ending.record("g"));

  /**
   * @param {ScreenState} state
   * @param {boolean} takeFocus
   */
  function draw(state, takeFocus) {
    const played = view.boards[state.board ?? -1];
    if (state.isHunting && played?.own && canHunt(session.play, played.board, played.own.expression)) {
      return startHunt(session, played.board, played.own.expression, () => screens.leave(state), (hunt) => huntOnAnvil(session, played.board, hunt).catch(session.fail));
    }
    if (played && state.isReviewing) return reviewBoard(state);
    return played?.own && view.goal > 1 ? showBoard(played, state) : showOverview(takeFocus);
  }

  /**
   * @param {number} index
   * @returns {import("../../result/review-screen.js").ReviewedBoard}
   */
  const reviewed = (index) => ({ board: view.boards[index].board, index, view, reveal, cost: view.solutionCostsStars && t("result.forge.cost_of_looking") });

  /** @param {number} index */
  const openReview = (index) => screens.open({ board: index, isReviewing: true });

  /** @param {ScreenState} state */
  function reviewBoard(state) {
    const index = state.board ?? 0;
    const total = view.boards.length;
    showReview(session, () => reviewed(index), {
      onBack: () => screens.leave(state),
      onNext: index + 1 < total && (() => screens.replace({ ...state, board: index + 1 })),
      place: total > 1 ? t("result.review.place", { number: index + 1, total }) : undefined,
      unsolved: t("result.forge.skipped"),
    });
  }

  /**
   * A forged board's routes, or the solution of a lone board that was given up.
   * @param {number} index
   */
  function boardCard(index) {
    const { board, own, solution } = view.boards[index];
    const { control: review, warning } = reviewOffer(session, reviewed(index), () => openReview(index));
    const onHunt = () => screens.open({ board: index, isHunting: true });
    if (own) return routesCard(session, board, own.expression, { review, onHunt, onReveal: reveal, cost: reviewed(index).cost });
    return solution ? stepsCard(solution, review) : h("section", { class: "card listing" }, review, warning);
  }

  /**
   * @param {PlayedBoard} played
   * @param {ScreenState} state
   */
  function showBoard(played, state) {
    const feedback = shareFeedback();
    const { target, tiles } = describeBoard(played.board);
    const title = h("h2", { class: "visually-hidden", tabindex: -1 }, t("result.forge.board", { target, tiles }));
    const plaque = h("p", { class: "plaque" }, h("b", {}, target));
    const portrait = h("div", { class: "portrait", "aria-hidden": true }, plaque, h("div", {}, ...tiles.split(", ").map(ingotOf)));
    const actions = [button(t("result.back"), () => screens.leave(state)), challengeLink(session.play.rules, played.board, feedback)];
    const footer = h("footer", {}, feedback, h("div", { class: "actions" }, ...actions));
    session.show({ element: h("div", { class: "result" }, h("header", {}, title, portrait), boardCard(state.board ?? 0), footer) });
    title.focus();
  }

  /**
   * @param {PlayedBoard} played
   * @param {number} index
   */
  function boardItem({ board, own, solution }, index) {
    const { target, tiles } = describeBoard(board);
    const routes = own && routesOf(session.play, board, own.expression);
    const note = routes ? t("result.routes.tally", { found: routes.found, count: routes.total }) : t("result.forge.skipped");
    const ingot = setAttributes(ingotOf(target), { "data-cold": !own });
    const spoken = h("span", { class: "visually-hidden" }, `${(own ?? solution)?.expression ?? tiles} ${note}`);
    const onclick = () => (own ? screens.open({ board: index }) : openReview(index));
    return h("li", {}, h("button", { type: "button", onclick }, ingot, " ", spoken));
  }

  function runCard() {
    const boards = h("ol", { class: view.boards.length > 8 ? "boards long" : "boards", "aria-label": t("result.forge.boards") }, ...view.boards.map(boardItem));
    const review = button(t("result.review.open"), () => openReview(0), "quiet");
    return h("section", { class: "card run" }, boards, h("div", {}, h("small", {}, t("result.forge.pick_board")), review));
  }

  /** @param {boolean} justEnded */
  function showOverview(justEnded) {
    const body = view.goal > 1 ? runCard() : boardCard(0);
    const board = (view.boards.findLast(({ own }) => own) ?? view.boards[0])?.board ?? "";
    return showResult(session, { ...headline(view), view, body, board, ending: { ...ending, justEnded } });
  }

  return screens.start();
}

/**
 * Plays the hunt for a forged board's other routes.
 * @param {import("../../play/session.js").Session} session
 * @param {string} board
 * @param {import("../../result/hunt.js").Hunt} hunt
 */
async function huntOnAnvil(session, board, hunt) {
  // A static import would make every page that shares this chunk fetch the game too.
  const { createForgePlayArea } = await import("./play-area.js");
  /** @type {string[]} */
  let moves = hunt.draft ?? [];
  const viewAfter = (/** @type {string} */ taps) => ask("forge", { rules: session.play.rules, boards: board, moves, taps });

  /** @param {string} taps */
  async function onTaps(taps) {
    const view = viewAfter(taps);
    if (view.event.kind === "none") return;
    const answer = view.answers[0]?.[1];
    moves = answer ? [] : [...moves, ...view.newMoves];
    hunt.saveDraft(moves);
    // Once forged, the same board is set out again.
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
