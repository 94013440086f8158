// The error that is shown in place of a board whose link cannot be used.
import { h } from "../lib/dom.js";
import { ask, EngineError } from "../engine/engine.js";
import { describeBoard } from "../result/challenge.js";
import { siteUrl } from "../lib/site.js";
import { textAboutTool, toolLink } from "../lib/tool-links.js";
import { describeBadLink, openInToolLink } from "./board-link.js";
import { messageText, t } from "../lib/strings.js";

/** @typedef {import("./board-link.js").BoardLink} BoardLink */

export const todayLink = () => h("a", { class: "button primary", href: siteUrl("") }, t("result.play_today"));

/**
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement | false} [action] Offered beside today's puzzles.
 */
export function errorPanel(title, text, action = toolLink("solver", t("classroom.link.make"))) {
  return h(
    "div",
    { class: "message" },
    h("p", { class: "plaque", "aria-hidden": true }, h("b", {}, "?")),
    h("h2", {}, title),
    h("p", { role: "alert" }, text),
    h("p", { class: "buttons" }, action, todayLink()),
  );
}

/** @param {BoardLink} link */
export const isSolvable = ({ rules, board }) => ask("routes", { rules, board }).total > 0;

/**
 * A panel that says what is wrong with a link, or null if its board can be played. The engine must be loaded.
 * @param {BoardLink | null} link
 * @param {(link: BoardLink) => boolean} [isPlayable]
 */
export function linkErrorPanel(link, isPlayable = isSolvable) {
  if (!link) {
    const { title, text, action } = describeBadLink();
    return errorPanel(title, text, action);
  }
  try {
    if (isPlayable(link)) return null;
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return errorPanel(t("classroom.link.damaged_title"), `${messageText(error.reason)} ${t("classroom.link.damaged")}`);
  }
  return errorPanel(t("classroom.link.unsolvable_title"), textAboutTool("solver", "classroom.link.unsolvable", describeBoard(link.board)), openInToolLink("solver", link));
}
