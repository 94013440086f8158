// What both games have: Hint, the difficulty gauge, the button that leads back from a replay and a result screen.
import { loadAllStrings, loadStyles } from "../lib/assets.js";
import { h, setAttributes } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { cornerButton } from "../ui/controls.js";
import { pricedButton } from "../ui/guarded-button.js";
import { markRow, ratingGauge } from "../ui/pictures.js";

/** @import { Standing } from "../engine/types.js" */

/** The level of the hint that shows a whole route. */
const WHOLE_ROUTE = 3;

/**
 * The button has a pip for each of the three hints, and asks before giving the last.
 * @param {import("./session.js").Session} session
 * @param {object} game
 * @param {() => Standing} game.preview The view as it would be after a hint.
 * @param {() => unknown} game.take
 * @param {() => boolean} [game.canTake]
 */
export function hintButton(session, { preview, take, canTake = () => true }) {
  const pips = markRow("pips", 0, WHOLE_ROUTE);
  let taken = 0;
  function press() {
    if (!canTake()) return;
    // A preview is as slow as the hint itself, so it is skipped for the first two, which cannot be the whole route.
    const next = taken < WHOLE_ROUTE - 1 ? undefined : preview();
    if (next && next.help.hints > taken && next.hint?.level === WHOLE_ROUTE) session.confirm("play.whole_route", take);
    else take();
  }
  const { element, setPrice } = pricedButton("hint", t("play.hint"), () => session.input(press), pips);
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

/** A board's difficulty. A first view has none, so the gauge stays hidden until the engine has rated the board. */
export function difficultyGauge() {
  let element = h("span", { hidden: true });
  return {
    element,
    /** @param {number} [rating] */
    draw(rating) {
      if (rating) element.replaceWith((element = ratingGauge(rating)));
    },
  };
}

/**
 * In a replay, this button takes the corner of the difficulty gauge.
 * @param {Partial<Standing>} view
 * @param {() => unknown} goBack
 * @returns {HTMLElement[]} Empty outside a replay.
 */
export const backToResultButton = ({ canGoBack }, goBack) =>
  canGoBack ? [setAttributes(cornerButton(t("play.result"), "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3", goBack), { class: "corner way-back" })] : [];

/**
 * Waits for a game's result screen, with its styles and strings.
 * @template Module
 * @param {Promise<Module>} script
 */
export const withResultAssets = async (script) => (await Promise.all([script, loadStyles("result"), loadStyles("review"), loadAllStrings()]))[0];
