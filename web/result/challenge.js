// A link that opens one board for a friend.
import { boardFragment, parseBoard } from "../lib/board-text.js";
import { h } from "../lib/dom.js";
import { dispatchGameEvent } from "../lib/events.js";
import { share } from "./share.js";
import { siteUrl } from "../lib/site.js";
import { t } from "../lib/strings.js";
import { opensElsewhere } from "../ui/controls.js";

/**
 * A board's two halves, as the arguments of a string.
 * @param {string} board Such as "3,11,5,2=56".
 */
export function describeBoard(board) {
  const { tiles, target } = parseBoard(board);
  return { tiles: tiles.join(", "), target };
}

/** A place for `share` to say what it did. */
export const shareFeedback = () => h("div", { class: "feedback", "aria-live": "polite" });

/**
 * A plain click sends the link; it can also be copied or opened like any other.
 * @param {string} rules
 * @param {string} board
 * @param {HTMLElement} feedback Where to say that the link was copied.
 * @param {string} [label]
 * @param {number | null} [timeLimit] Of the rules.
 */
export function challengeLink(rules, board, feedback, label = t("result.challenge"), timeLimit = null) {
  const url = siteUrl(`board/${boardFragment({ rules, board })}`);
  /** @param {MouseEvent} event */
  const onclick = async (event) => {
    if (opensElsewhere(event)) return;
    event.preventDefault();
    // The numbers would start a friend's thinking before their clock.
    const text = timeLimit ? t("result.challenge_timed", { seconds: timeLimit }) : t("result.challenge_text", describeBoard(board));
    if ((await share({ text, url }, feedback)) !== "cancelled") dispatchGameEvent("share");
  };
  return h("a", { class: "button", href: url, onclick }, label);
}
