// The two buttons that every game has beside its own: Hint, and the way back from a replay.
import { setAttributes } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { cornerButton } from "../ui/controls.js";
import { pricedButton } from "../ui/guarded-button.js";
import { confirmFirst } from "../ui/dialogs.js";
import { markRow } from "../ui/pictures.js";

/** @typedef {import("../engine/types.js").Standing} Standing */

const WHOLE_ROUTE = 3;

/**
 * It has a pip for each of the three hints, and asks before the last.
 * @param {() => Partial<Standing>} preview The view as it would be after a hint.
 * @param {() => unknown} take
 * @param {() => Promise<boolean>} [canTake]
 */
export function hintButton(preview, take, canTake) {
  const pips = markRow("pips", 0, WHOLE_ROUTE);
  let taken = 0;
  async function press() {
    if (canTake && !(await canTake())) return;
    // A preview costs as much as the hint itself, and the first two hints cannot be the whole route.
    const next = taken < WHOLE_ROUTE - 1 ? undefined : preview();
    if ((next?.help?.hints ?? 0) > taken && next?.hint?.level === WHOLE_ROUTE) confirmFirst("play.whole_route", take);
    else take();
  }
  const { element, setPrice } = pricedButton("hint", t("play.hint"), press, pips);
  return {
    element,
    /** @param {Partial<Standing>} view */
    draw({ help, hint, hintCost }) {
      taken = help?.hints ?? 0;
      [...pips.children].forEach((pip, index) => pip.classList.toggle("lit", index < (hint?.level ?? 0)));
      setPrice(hintCost ? t("play.costs_stars", { count: hintCost }) : t("play.costs_nothing"));
    },
  };
}

/**
 * In a replay it takes the corner where the difficulty was.
 * @param {Partial<Standing>} view
 * @param {() => unknown} goBack
 */
export const wayBack = ({ canGoBack }, goBack) =>
  canGoBack ? [setAttributes(cornerButton(t("play.result"), "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3", goBack), { class: "corner way-back" })] : [];
