// What stands in for a board when its link cannot be used.
import { h } from "../lib/dom.js";
import { ask, EngineError } from "../engine/engine.js";
import { describeBoard } from "../result/challenge.js";
import { siteUrl } from "../lib/site.js";
import { textAboutTool, toolLink } from "../lib/tool-links.js";
import { faultInAddress, openIn } from "./board-link.js";
import { messageText, t } from "../lib/strings.js";

/** @typedef {import("./board-link.js").BoardLink} BoardLink */

export const todayLink = () => h("a", { class: "button primary", href: siteUrl("") }, t("result.play_today"));

/**
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement | false} [action] Offered beside today's puzzles.
 */
export function apology(title, text, action = toolLink("solver", t("classroom.link.make"))) {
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
 * Says what is wrong with a link, or gives null if its board can be played. The whole engine must be loaded.
 * @param {BoardLink | null} link
 */
export function faultOf(link) {
  if (!link) {
    const { title, text, action } = faultInAddress();
    return apology(title, text, action);
  }
  try {
    if (isSolvable(link)) return null;
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return apology(t("classroom.link.damaged_title"), `${messageText(error.reason)} ${t("classroom.link.damaged")}`);
  }
  return apology(t("classroom.link.unsolvable_title"), textAboutTool("solver", "classroom.link.unsolvable", describeBoard(link.board)), openIn("solver", link));
}
