// The review as a screen behind a result, and what it costs to open.
import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { button } from "../ui/controls.js";
import { guardedButton } from "../ui/guarded-button.js";
import { boardLine, linkedIdeaName, practiseLink, reviewCard, reviewOf } from "./review.js";
import { noteReviewed } from "./routes.js";

/** @import { Standing } from "../engine/types.js" */
/** @import { Session } from "../play/session.js" */

/**
 * @typedef {object} ReviewedBoard
 * @property {string} board
 * @property {number} index The board's place among the play's boards.
 * @property {Standing} view
 * @property {() => unknown} reveal Makes the move that shows a solution.
 * @property {string | false} cost The warning that this move costs stars.
 * @property {boolean} [endsPlay] Whether this move takes away the chance to play on.
 */

/**
 * A review shows a route. That is free for a board that the player has solved in any playthrough, and once a route has
 * been paid for.
 * @param {Session} session
 * @param {ReviewedBoard} reviewed
 */
const isFree = ({ play }, { board, view }) => view.help.routeShown || view.answers.some(([solved]) => solved === board) || Boolean(play.found?.[board]);

/**
 * The button that opens a board's review and, unless that is free, the warning to put under the button.
 * @param {Session} session
 * @param {ReviewedBoard} reviewed
 * @param {() => unknown} open
 * @param {string} [label]
 * @param {string} [kind] The button's class.
 */
export function reviewOffer(session, reviewed, open, label = t("result.review.open"), kind = "quiet") {
  if (isFree(session, reviewed)) return { control: button(label, open, kind), warning: null };
  function revealAndOpen() {
    if (session.isStale()) return;
    reviewed.reveal();
    open();
  }
  const warnings = [reviewed.endsPlay && t("result.review.ends_play"), reviewed.cost].filter(Boolean);
  const warning = h("small", { id: "review-cost" }, warnings.join(" ") || t("result.review.shows_solution"));
  const control = guardedButton(label, revealAndOpen, kind);
  control.setAttribute("aria-describedby", warning.id);
  return { control, warning };
}

/**
 * Until a review that is not free has been paid for, the screen has only the board and the offer.
 * @param {Session} session
 * @param {() => ReviewedBoard} current Called again after a move.
 * @param {object} options
 * @param {() => unknown} options.onBack
 * @param {(() => unknown) | false} [options.onNext]
 * @param {string} [options.place] Which board of a run this is.
 * @param {string} options.unsolved The title of the offer.
 */
export function showReview(session, current, options) {
  const { play, host } = session;
  const { onBack, onNext, place, unsolved } = options;
  const reviewed = current();
  // While a replay is set aside, the draft is that replay's.
  const played = reviewed.view.canResume ? { ...play, draft: "", taps: "" } : play;
  const review = isFree(session, reviewed) ? reviewOf(played, reviewed.index) : null;
  if (review) noteReviewed(session, reviewed.board, review);

  function offerCard() {
    const { control, warning } = reviewOffer(session, reviewed, () => showReview(session, current, options), t("result.forge.show_solution"), "primary");
    return h("section", { class: "card listing" }, control, warning);
  }

  const lead = h("small", {}, [place, review && t("result.review.easiest")].filter(Boolean).join(" · "));
  const title = h("h2", { tabindex: -1 }, lead, " ", review ? linkedIdeaName(review.idea) : unsolved);
  const practise = review && practiseLink(review.idea, { rules: play.rules, name: host.subject?.ruleset });
  const next = onNext && button(t("result.review.next"), onNext, review ? "primary" : "");
  const footer = h("footer", {}, h("div", { class: "actions" }, button(t("result.back"), onBack), practise, next));
  const body = review ? reviewCard(review, reviewed.board) : offerCard();
  session.show({ element: h("div", { class: "result reviewing" }, h("header", {}, title, boardLine(reviewed.board)), body, footer) });
  title.focus();
}
