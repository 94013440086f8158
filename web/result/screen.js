// The screen that ends a play of either game, or a set.
import { formatSeconds } from "../lib/calendar.js";
import { h } from "../lib/dom.js";
import { animate, boxIn, sparks } from "../ui/effects.js";
import { MAX_STARS } from "../progress/format.js";
import { messageText, t } from "../lib/strings.js";
import { button } from "../ui/controls.js";
import { statusLine } from "../ui/lines.js";
import { markRow, labelledImage } from "../ui/pictures.js";
import { challengeLink, shareFeedback } from "./challenge.js";
import { stopFollowingHistory } from "./screen-history.js";

/** @import { Extras, Session } from "../play/session.js" */

/**
 * @typedef {object} Figures
 * @property {number} stars
 * @property {number} maxStars
 * @property {number} [seconds]
 * @property {{taken: number, fewest: number} | null} [steps]
 */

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
 * @property {import("../engine/types.js").Standing & Pick<Figures, "steps">} view
 * @property {number | null} [clockSeconds] The time on a round's clock, which is shown in place of the level's time.
 * @property {Node} body
 * @property {string | false} [again] Replaces the label of the Play again button.
 * @property {string} board The board to challenge a friend with.
 * @property {Ending<unknown>} ending
 */

/**
 * A level's three stars, or a set's total.
 * @param {Figures} totals
 */
function awardOf({ stars, maxStars }) {
  if (maxStars <= MAX_STARS) return { kind: "award", label: t("play.stars", { count: stars }), parts: [markRow("stars", stars, maxStars)] };
  const total = h("b", {}, t("result.total", { stars, count: maxStars }));
  return { kind: "award set-total", label: t("result.total_spoken", { stars, count: maxStars }), parts: [markRow("stars", 1, 1), total] };
}

/**
 * The time, and the steps beside the fewest possible, as far as they are known.
 * @param {Figures} totals
 * @param {boolean} isReplay A replay has no time of its own.
 */
function figuresOf({ seconds, steps }, isReplay) {
  const figure = (/** @type {string} */ value, /** @type {string} */ label) => h("li", {}, h("b", {}, value), " ", label);
  const figures = seconds === undefined ? [] : [figure(formatSeconds(seconds), isReplay ? t("result.figures.first_time") : t("result.figures.time"))];
  if (steps?.fewest) {
    figures.push(figure(String(steps.taken), t("result.figures.steps", { count: steps.taken })), figure(String(steps.fewest), t("result.figures.fewest")));
  }
  return figures;
}

/**
 * The row of buttons. Exactly one is primary: the first, unless the page has chosen another.
 * @param {(HTMLElement | false | undefined)[]} actions
 */
function actionRow(actions) {
  const row = h("div", { class: "actions" }, ...actions);
  const primary = row.querySelector(".primary") ?? row.querySelector(".button");
  for (const action of row.children) action.classList.toggle("primary", action === primary);
  return row;
}

/**
 * Builds a result. Call `announce` once the element is on the page, if the play has just ended.
 * @param {object} parts
 * @param {Figures} parts.totals
 * @param {string} parts.title
 * @param {(string | false)[]} [parts.details] Shown in the line under the title.
 * @param {Node | null} [parts.body]
 * @param {HTMLElement | false} [parts.action] Comes before the page's actions.
 * @param {(feedback: HTMLElement) => Extras | Promise<Extras> | undefined} [parts.extras]
 * @param {(feedback: HTMLElement) => (HTMLElement | false)[]} [parts.more] Lesser actions, shown as links.
 * @param {boolean} [parts.isReplay]
 * @param {Session["status"]} [parts.status]
 */
export async function resultScreen({ totals, title, details = [], body, action, extras: extrasFor, more, isReplay = false, status = statusLine() }) {
  const feedback = shareFeedback();
  const extras = await extrasFor?.(feedback);
  const award = totals.stars > 0 ? awardOf(totals) : undefined;
  const heading = h("h2", { tabindex: -1 }, title);
  const summary = [...details, extras?.detail].filter(Boolean).join(" · ");
  // A loss has no figures to compare.
  const figures = totals.stars > 0 ? figuresOf(totals, isReplay) : [];
  const header = h(
    "header",
    {},
    award && labelledImage(award.kind, award.label, ...award.parts),
    heading,
    h("p", {}, summary),
    figures.length > 0 && h("ul", { class: "result-figures" }, ...figures),
  );
  const actions = actionRow([action, ...(extras?.actions ?? [])]);
  const footer = h("footer", {}, extras?.panel, feedback, actions, more && h("div", { class: "more" }, ...more(feedback)), extras?.offer);
  status.show("");

  function announce() {
    heading.focus();
    status.show("", { spoken: [award?.label, summary, figures.map((figure) => figure.textContent).join(", ")].filter(Boolean).join(". ") });
    header.querySelectorAll(".lit").forEach((star, index) => {
      const delay = index * 180;
      setTimeout(() => sparks(header, boxIn(header, star), 8), delay + 200);
      animate(star, { scale: [2.4, 1], opacity: [0, 1] }, 200, { delay, easing: "ease-in", fill: "backwards" });
    });
  }

  return { element: h("div", { class: "result" }, header, body, status.element, footer), announce };
}

/**
 * @param {Session} session
 * @param {Outcome} outcome
 */
export async function showResult(session, { title, details, view, clockSeconds, body, again: label, board, ending }) {
  const { host, play, rules, status } = session;
  const { stars, starReasons, bestStars, canGoBack, canResume, steps } = view;
  /** @param {string} move */
  const continueWith = (move) => () => {
    if (session.isStale()) return;
    stopFollowingHistory();
    ending.record(move);
    ending.restart();
  };
  const isInSet = Boolean(host.leadOn);
  const { element, announce } = await resultScreen({
    totals: { stars, maxStars: MAX_STARS, seconds: clockSeconds ?? play.seconds, steps },
    title,
    details: [...details, ...starReasons.map(messageText), bestStars > stars && t("result.best", { count: bestStars })],
    body,
    extras: (feedback) => host.extras?.(feedback, view),
    more: (feedback) => [
      button(canResume ? t("result.resume") : label || t("result.again"), continueWith("r")),
      canGoBack ? button(t("result.back_to_win"), continueWith("b")) : !isInSet && challengeLink(play.rules, board, feedback, undefined, rules.timeLimit),
    ],
    isReplay: play.moves.includes("r") && !canResume,
    status,
  });
  session.show({ element });
  if (ending.justEnded) announce();
}
