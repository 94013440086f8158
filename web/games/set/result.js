// A set's one result, whether or not every board has ended.
import { h } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";
import { totalsOf } from "../../progress/totals.js";
import { resultScreen } from "../../result/screen.js";

/**
 * @param {import("./game.js").SetHost} set
 * @param {HTMLElement | false} action Leads to a board that is left.
 */
export function setResultScreen(set, action) {
  const boards = set.results();
  const reached = boards.filter((board) => board?.isExact).length;
  const left = boards.filter((board) => !board).length;
  return resultScreen({
    totals: totalsOf({ stars: 0, onTime: false, boards }),
    title: t("set.reached", { reached, boards: boards.length }),
    details: [left > 0 && t("set.left", { count: left })],
    body: h("p", { class: "set-review" }, t("set.review")),
    action,
    extras: set.extras,
  });
}
