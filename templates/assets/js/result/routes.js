// A solved board's routes: those found, how many there are, and on request the rest.
import { fragmentOf } from "../board-text.js";
import { h } from "../dom.js";
import { ask } from "../engine.js";
import { siteUrl } from "../site.js";
import { t } from "../strings.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { describeBoard } from "./challenge.js";

/** @typedef {import("../progress/format.js").Play} Play */

/**
 * The player's different answers to a board, oldest first.
 * @param {Play} play
 * @param {string} board
 * @param {string} answer The one that solved it.
 */
export const answersTo = (play, board, answer) => [...new Set([answer, ...(play.found?.[board] ?? [])])];

/**
 * @param {Play} play
 * @param {string} board
 * @param {string} answer
 */
export const routesOf = (play, board, answer) => ask("routes", play.rules, board, ...answersTo(play, board, answer));

/** @param {import("../engine.js").Routes} routes */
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
  // It can take the focus, so that the keyboard can scroll it.
  return h("ol", { class: "routes", "aria-label": label, tabindex: 0 }, ...items);
}

/**
 * @param {Play} play
 * @param {string} board
 * @param {string} answer
 */
export function ownRoutes(play, board, answer) {
  const own = answersTo(play, board, answer).map((expression) => ({ expression, found: true }));
  return routeList(t("result.routes.own"), own);
}

/**
 * @param {string} rules
 * @param {string} board
 * @param {import("../engine.js").Routes} all
 */
function showAllRoutes(rules, board, { routes, total }) {
  const order = routes.length < total ? t("result.routes.cut", { count: routes.length }) : t("result.routes.order");
  const body = h("div", { class: "listing" }, h("p", {}, order), routeList(t("result.routes.list"), routes));
  const drawn = h("a", { class: "button", href: siteUrl(`solver/${fragmentOf({ rules, board })}`) }, t("result.routes.drawn"));
  openDialog(t("result.routes.title", { total, ...describeBoard(board) }), body, button(t("result.back")), drawn);
}

/**
 * @param {import("../play/session.js").Session} session
 * @param {string} board
 * @param {string} answer
 * @param {{onHunt: () => void, onReveal: () => void, note?: Node | false}} options `note` goes under the buttons.
 */
export function routesCard({ play }, board, answer, { onHunt, onReveal, note }) {
  const routes = routesOf(play, board, answer);
  const count = h("p", {}, h("b", {}, tally(routes)), " ", routes.shorter && t("result.routes.shorter"));
  const reveal = () => {
    onReveal();
    showAllRoutes(play.rules, board, routes);
  };
  const choices = h("div", { class: "actions" }, button(t("result.routes.hunt"), onHunt), button(t("result.routes.reveal"), reveal));
  const rest = routes.found < routes.total ? [choices, note] : [];
  return h("section", { class: "card listing" }, ownRoutes(play, board, answer), count, ...rest);
}
