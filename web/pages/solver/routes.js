// What the solver found: a card for each route, or for the nearest targets where there is none.
import { valueOf } from "../../classroom/solution-tree.js";
import { messageText, t } from "../../lib/strings.js";
import { h } from "../../lib/dom.js";
import { stepsCard } from "../../ui/step-list.js";
import { button } from "../../ui/controls.js";
import { ideaName, proseOf } from "../../ui/explanation.js";
import { treeDrawing } from "./tree-drawing.js";

/** @typedef {import("../../engine/types.js").Solution} Solution */

const ROUTES_AT_ONCE = 10;

/**
 * @param {Solution} solution
 * @param {string} title
 * @param {string | false} [badge]
 * @param {HTMLElement | false} [lesson] How to find the route.
 */
function routeCard(solution, title, badge, lesson) {
  const heading = h("h3", { tabindex: -1 }, title, " ", badge && h("small", {}, badge));
  return h("li", { class: "card route" }, heading, lesson, stepsCard(solution), treeDrawing(solution));
}

/** @param {import("../../engine/types.js").Review} review */
const lessonOf = ({ idea, sentences, television }) =>
  h("div", { class: "how" }, h("strong", {}, ideaName(idea)), h("p", {}, proseOf(sentences)), television && h("p", { class: "muted" }, messageText(television)));

/**
 * @param {import("../../engine/types.js").Routes} found
 * @param {import("../../engine/types.js").Review} review Explains the first route, which is the easiest.
 */
export function routeList({ routes, total }, review) {
  const list = h("ol", { class: "route-list", "aria-label": t("result.routes.list") });
  const more = button(t("classroom.solver.more"), () => showMore()?.querySelector("h3")?.focus());
  const truncationNote = h("p", { class: "muted" }, t("classroom.solver.cut", { count: routes.length }));

  function showMore() {
    const shown = list.children.length;
    const cards = routes.slice(shown, shown + ROUTES_AT_ONCE).map((route, index) => {
      const number = shown + index + 1;
      const badge = number === 1 && total > 1 && t("classroom.solver.easiest");
      return routeCard(route, t("classroom.solver.route", { number }), badge, number === 1 && lessonOf(review));
    });
    list.append(...cards);
    more.hidden = list.children.length === routes.length;
    truncationNote.hidden = !more.hidden || routes.length === total;
    return cards[0];
  }

  showMore();
  return h("div", { class: "route-pages" }, list, more, truncationNote);
}

/** @param {import("../../engine/types.js").NearestTargets} nearest */
export function nearestList(nearest) {
  const cards = Object.entries(nearest).map(
    ([side, solution]) => solution && routeCard(solution, t(`classroom.solver.${side}`, { value: valueOf(solution) })),
  );
  return h("ul", { class: "route-list" }, ...cards);
}
