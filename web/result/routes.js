// A solved board's routes: those found, how many there are, and on request the rest.
import { boardFragment } from "../lib/board-fragment.js";
import { h } from "../lib/dom.js";
import { ask } from "../engine/engine.js";
import { withHelpAndRoutes } from "../progress/play-updates.js";
import { t } from "../lib/strings.js";
import { toolLink } from "../lib/tool-links.js";
import { button } from "../ui/controls.js";
import { guardedButton } from "../ui/guarded-button.js";
import { openDialog } from "../ui/dialogs.js";
import { describeBoard } from "./challenge.js";

/** @typedef {import("../progress/format.js").Play} Play */
/** @typedef {import("../engine/types.js").Routes & {reviewed: string | undefined}} PlayersRoutes */

/**
 * The player's answers to a board, from every playthrough, except any given after the board's routes were listed.
 * @param {Play} play
 * @param {string} board
 * @param {string} answer The answer that solved the board this time.
 */
export const answersTo = (play, board, answer) => [...(play.shown?.includes(board) ? [] : [answer]), ...(play.found?.[board] ?? [])];

/**
 * The route that a board's review showed before the player had found it, if there is one.
 * @param {Play} play
 * @param {string} board
 */
const reviewedRoute = (play, board) => play.shown?.find((entry) => entry.startsWith(`${board} `))?.slice(board.length + 1);

/**
 * Saves the route that a review shows, so that it cannot be entered later as a find.
 * @param {import("../play/session.js").Session} session
 * @param {string} board
 * @param {import("../engine/types.js").Review} review
 */
export function noteReviewed({ play, save }, board, { solution, own }) {
  if (play.shown?.includes(board) || reviewedRoute(play, board)) return;
  const answers = [...answersTo(play, board, own?.expression ?? ""), solution.expression];
  if (ask("routes", { rules: play.rules, board, answers }).last === "new") save(withHelpAndRoutes(play, { shown: [`${board} ${solution.expression}`] }));
}

/**
 * A board's routes, and which of them `answers` find. The route that the review showed is never one of those.
 * @param {Play} play
 * @param {string} board
 * @param {string[]} answers
 * @returns {PlayersRoutes}
 */
export function routesFoundBy(play, board, answers) {
  const reviewed = reviewedRoute(play, board);
  if (!reviewed) return { ...ask("routes", { rules: play.rules, board, answers }), reviewed };
  // The reviewed route goes first, so that the engine takes any answer on that route for a repeat.
  const all = ask("routes", { rules: play.rules, board, answers: [reviewed, ...answers] });
  const routes = all.routes.map((route) => ({ ...route, found: route.found && route.expression !== reviewed }));
  return { ...all, found: all.found - 1, own: all.own.slice(1), routes, reviewed };
}

/**
 * @param {Play} play
 * @param {string} board
 * @param {string} answer
 */
export const routesOf = (play, board, answer) => routesFoundBy(play, board, answersTo(play, board, answer));

/** @param {PlayersRoutes} routes */
export const hasUnseenRoute = ({ found, total, reviewed }) => found + (reviewed ? 1 : 0) < total;

/**
 * @param {Play} play
 * @param {string} board
 * @param {string} answer
 */
export const canHunt = (play, board, answer) => hasUnseenRoute(routesOf(play, board, answer)) && !play.shown?.includes(board);

/** @param {import("../engine/types.js").Routes} routes */
export function tally({ found, total }) {
  if (found < total) return t("result.routes.found", { found, total });
  if (total === 2) return t("result.routes.both");
  return total > 1 ? t("result.routes.all", { total }) : t("result.routes.only");
}

/**
 * @param {string} label
 * @param {{expression: string, found: boolean}[]} routes
 */
function routeList(label, routes) {
  const items = routes.map(({ expression, found }) =>
    h("li", {}, h("span", { class: "expression" }, expression), " ", found && h("small", {}, t("result.routes.yours"))),
  );
  // The list can take the focus, so that the keyboard can scroll it.
  return h("ol", { class: "routes", "aria-label": label, tabindex: 0 }, ...items);
}

/** @param {import("../engine/types.js").Routes} routes */
export const foundRoutes = ({ own }) => routeList(t("result.routes.own"), own.map((expression) => ({ expression, found: true })));

/**
 * @param {string} rules
 * @param {string} board
 * @param {import("../engine/types.js").Routes} all
 */
function showAllRoutes(rules, board, { routes, total }) {
  const order = routes.length < total ? t("result.routes.cut", { count: routes.length }) : t("result.routes.order");
  const body = h("div", { class: "listing" }, h("p", {}, order), routeList(t("result.routes.list"), routes));
  const drawn = toolLink("solver", t("result.routes.drawn"), boardFragment({ rules, board }));
  openDialog(t("result.routes.title", { total, ...describeBoard(board) }), body, button(t("result.back")), ...(drawn ? [drawn] : []));
}

/**
 * The boards on which the player has asked for the other routes. Until then, one button stands for the hunt and the list.
 * @type {Set<string>}
 */
export const openedBoards = new Set();

/**
 * @param {import("../play/session.js").Session} session
 * @param {string} board
 * @param {string} answer
 * @param {{review: HTMLElement, onHunt: () => void, onReveal: () => void, cost: string | false}} options `review` is the button that
 *   comes before the hunt's, and `cost` is the warning that listing the routes costs stars.
 */
export function routesCard({ play, save }, board, answer, { review, onHunt, onReveal, cost }) {
  const routes = routesOf(play, board, answer);
  const actions = h("div", { class: "actions" }, review);
  const count = routes.reviewed ? t("result.routes.found_and_reviewed", { found: routes.found, count: routes.total }) : tally(routes);
  const card = h("section", { class: "card listing" }, routes.found > 0 && foundRoutes(routes), h("p", {}, h("b", {}, count)), actions);
  if (!hasUnseenRoute(routes)) return card;
  const hunt = button(t("result.routes.hunt"), onHunt, "quiet");
  const warning = h("small", {}, t("result.routes.ends_hunt"), " ", cost);
  const endHunt = () => [hunt, warning].forEach((part) => part.remove());
  function reveal() {
    if (!play.shown?.includes(board)) {
      save(withHelpAndRoutes(play, { shown: [board] }));
      onReveal();
    }
    endHunt();
    showAllRoutes(play.rules, board, routes);
  }
  function offerRoutes() {
    actions.append(hunt, guardedButton(t("result.routes.reveal"), reveal, "quiet"));
    card.append(warning);
    if (play.shown?.includes(board)) endHunt();
  }
  const opener = button(t("result.routes.others"), open, "quiet");
  function open() {
    openedBoards.add(board);
    opener.remove();
    offerRoutes();
    hunt.focus();
  }
  if (openedBoards.has(board) || routes.found > 1 || play.shown?.includes(board)) offerRoutes();
  else actions.append(opener);
  return card;
}
