// A link that opens one board for a friend.
import { boardFragment } from "../lib/board-fragment.js";
import { parseBoard } from "../lib/board-text.js";
import { h } from "../lib/dom.js";
import { dispatchGameEvent } from "../lib/events.js";
import { share } from "./share.js";
import { siteUrl } from "../lib/site.js";
import { t } from "../lib/strings.js";
import { opensElsewhere } from "../ui/controls.js";

/**
 * A board's tiles and target, as arguments for `t`.
 * @param {string} board Such as "3,11,5,2=56".
 */
export function describeBoard(board) {
  const { tiles, target } = parseBoard(board);
  return { tiles: tiles.join(", "), target };
}

/** The element in which `share` says what it did. */
export const shareFeedback = () => h("div", { class: "feedback", "aria-live": "polite" });

/**
 * A plain click shares the link. The link can also be copied or opened like any other.
 * @param {string} rules
 * @param {string} board
 * @param {HTMLElement} feedback Where to say that the link was copied.
 * @param {string} [label]
 * @param {number | null} [timeLimit] In seconds, if the rules have a clock.
 */
export function challengeLink(rules, board, feedback, label = t("result.challenge"), timeLimit = null) {
  const url = siteUrl(`board/${boardFragment({ rules, board })}`);
  /** @param {MouseEvent} event */
  const onclick = async (event) => {
    if (opensElsewhere(event)) return;
    event.preventDefault();
    // A timed board's numbers are left out, or the friend could work on them before starting the clock.
    const text = timeLimit ? t("result.challenge_timed", { seconds: timeLimit }) : t("result.challenge_text", describeBoard(board));
    if ((await share({ text, url }, feedback)) !== "cancelled") dispatchGameEvent("share");
  };
  return h("a", { class: "button", href: url, onclick }, label);
}
