// The end of a run of Forge: how it went, and a closer look at any of its boards.
import { h, set } from "../dom.js";
import { challengeLink, describeBoard, shareFeedback } from "../result/challenge.js";
import { startHunt } from "../result/hunt.js";
import { routesCard, routesOf } from "../result/routes.js";
import { showResult } from "../result/screen.js";
import { stepsCard } from "../result/steps.js";
import { t } from "../strings.js";
import { button } from "../ui/controls.js";
import { engrave } from "../ui/pictures.js";
import { huntOnAnvil } from "./hunt.js";

/** @typedef {import("../engine.js").ForgeView} ForgeView */
/** @typedef {import("../engine.js").PlayedBoard} PlayedBoard */

/** @param {string} value */
const ingotOf = (value) => engrave(h("span", { class: "ingot" }), value);

/** @param {ForgeView} view */
function headline({ phase, forged, goal, target }) {
  if (phase === "won") return { title: t("result.forge.won", { count: goal }), details: [] };
  if (goal === 1) return { title: t("result.given_up", { target }), details: [] };
  return { title: t("result.forge.lost"), details: [t("result.forge.tally", { forged, goal })] };
}

/**
 * @param {import("../play/session.js").Session} session
 * @param {ForgeView} view
 * @param {import("../result/screen.js").Ending<ForgeView>} ending
 */
export function showRun(session, view, ending) {
  const overview = () => showRun(session, view, { ...ending, justEnded: true });
  const reveal = () => (view = ending.record("g"));

  /**
   * A forged board's routes, or a scrapped board's solution.
   * @param {PlayedBoard} played
   * @param {() => void} redraw
   */
  function boardCard({ board, own, solution }, redraw) {
    if (solution) return stepsCard(solution);
    const cost = view.lookingCosts && h("small", {}, t("result.forge.cost_of_looking"));
    if (!own) {
      const show = button(t("result.forge.show_solution"), () => {
        reveal();
        redraw();
      });
      return h("section", { class: "card listing" }, h("p", {}, h("b", {}, t("result.forge.was_skipped"))), show, cost);
    }
    const onHunt = () => startHunt(session, board, own.expression, redraw, (hunt) => huntOnAnvil(session, board, hunt));
    return routesCard(session, board, own.expression, { onHunt, onReveal: reveal, note: cost });
  }

  /** @param {number} index */
  function showBoard(index) {
    const played = /** @type {PlayedBoard} */ (view.boards[index]);
    const feedback = shareFeedback();
    const { target, tiles } = describeBoard(played.board);
    const title = h("h2", { class: "visually-hidden", tabindex: -1 }, t("result.forge.board", { target, tiles }));
    const plaque = h("p", { class: "plaque" }, h("b", {}, target));
    const portrait = h("div", { class: "portrait", "aria-hidden": true }, plaque, h("div", {}, ...tiles.split(", ").map(ingotOf)));
    const actions = [button(t("result.back"), overview), challengeLink(session.play.rules, played.board, feedback)];
    const footer = h("footer", {}, feedback, h("div", { class: "actions" }, ...actions));
    const card = boardCard(played, () => showBoard(index));
    session.show({ element: h("div", { class: "result" }, h("header", {}, title, portrait), card, footer) });
    title.focus();
  }

  /**
   * @param {PlayedBoard} played
   * @param {number} index
   */
  function entry({ board, own, solution }, index) {
    const { target, tiles } = describeBoard(board);
    const routes = own && routesOf(session.play, board, own.expression);
    const note = routes ? t("result.routes.tally", { found: routes.found, count: routes.total }) : t("result.forge.skipped");
    const ingot = set(ingotOf(target), { "data-cold": !own });
    const route = h("span", { class: "expression" }, (own ?? solution)?.expression ?? tiles);
    return h("li", {}, h("button", { type: "button", onclick: () => showBoard(index) }, ingot, " ", route, " ", h("small", {}, note)));
  }

  const [first] = view.boards;
  const body = () =>
    first && view.goal === 1
      ? boardCard(first, overview)
      : h("ol", { class: "card boards", "aria-label": t("result.forge.boards") }, ...view.boards.map(entry));
  const board = (view.boards.findLast(({ own }) => own) ?? first)?.board ?? "";
  return showResult(session, { ...headline(view), view, body, board, ending });
}
