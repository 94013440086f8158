// A set's one result, whether or not every board has ended.
import { scoreParts } from "../../lib/score-text.js";
import { t } from "../../lib/strings.js";
import { totalsOf } from "../../progress/totals.js";
import { resultScreen } from "../../result/screen.js";
import { button } from "../../ui/controls.js";

/**
 * @param {import("./game.js").SetHost} set
 * @param {() => void} onNext Goes to a board that is left.
 */
export function setResultScreen(set, onNext) {
  const boards = set.results();
  const left = boards.filter((board) => !board).length;
  const totals = totalsOf({ stars: 0, onTime: false, boards });
  return resultScreen({
    totals,
    title: left > 0 ? t("set.left", { count: left }) : t(boards.every((board) => board?.isExact) ? "set.all_reached" : "set.finished"),
    details: scoreParts({ points: null, seconds: null, clock: totals.clock ?? null }),
    action: left > 0 && button(t("set.next_board"), onNext),
    extras: set.extras,
  });
}
