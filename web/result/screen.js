// The screen that ends a play of either game.
import { h } from "../lib/dom.js";
import { animate, boxIn, sparks } from "../ui/effects.js";
import { MAX_STARS } from "../progress/format.js";
import { messageText, t } from "../lib/strings.js";
import { button } from "../ui/controls.js";
import { markRow, labelledImage } from "../ui/pictures.js";
import { challengeLink, shareFeedback } from "./challenge.js";
import { stopFollowingHistory } from "./screen-history.js";

/**
 * What a game hands to its result screen.
 * @template View
 * @typedef {object} Ending
 * @property {(move: string) => View} record Makes and saves a move.
 * @property {() => unknown} restart Goes back to the playing screen.
 * @property {boolean} justEnded False when a finished play is opened again later.
 */

/**
 * @typedef {object} Outcome
 * @property {string} title
 * @property {string[]} details Shown at the start of the line under the title.
 * @property {import("../engine/types.js").Standing} view
 * @property {() => Node | null} body
 * @property {HTMLElement | false} [action] Comes before the page's own actions.
 * @property {string | false} [again] Replaces the label of the Play again button.
 * @property {string} board The board to challenge a friend with.
 * @property {Ending<unknown>} ending
 */

/**
 * @param {import("../play/session.js").Session} session
 * @param {Outcome} outcome
 */
export async function showResult(session, { title, details, view, body, action, again: label, board, ending }) {
  const { stars, starReasons, bestStars, canGoBack, canResume } = view;
  const feedback = shareFeedback();
  const extras = await session.host.extras?.(feedback, view);
  const best = bestStars > stars && t("result.best", { count: bestStars });
  const starRow = markRow("stars", stars, MAX_STARS);
  const heading = h("h2", { tabindex: -1 }, title);
  const summary = [...details, ...starReasons.map(messageText), best, extras?.detail].filter(Boolean).join(" · ");
  const header = h("header", {}, stars > 0 && labelledImage("award", t("play.stars", { count: stars }), starRow), heading, h("p", {}, summary));
  /** @param {string} move */
  const continueWith = (move) => () => {
    if (session.isStale()) return;
    stopFollowingHistory();
    ending.record(move);
    ending.restart();
  };
  const again = button(canResume ? t("result.resume") : label || t("result.again"), continueWith("r"));
  const other = canGoBack ? button(t("result.back_to_win"), continueWith("b")) : challengeLink(session.play.rules, board, feedback, undefined, session.rules.timeLimit);
  const more = h("div", { class: "more" }, again, other);
  const footer = h("footer", {}, extras?.panel, feedback, h("div", { class: "actions" }, action, ...(extras?.actions ?? [])), more);
  session.status.show("");
  session.show({ element: h("div", { class: "result" }, header, body(), session.status.element, footer) });
  if (!ending.justEnded) return;
  heading.focus();
  session.status.show("", { spoken: stars > 0 ? `${t("play.stars", { count: stars })}. ${summary}` : summary });
  starRow.querySelectorAll(".lit").forEach((star, index) => {
    const delay = index * 180;
    setTimeout(() => sparks(header, boxIn(header, star), 8), delay + 200);
    animate(star, { scale: [2.4, 1], opacity: [0, 1] }, 200, { delay, easing: "ease-in", fill: "backwards" });
  });
}
