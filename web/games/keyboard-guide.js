// The game's rules in brief and its keys, which guide.css shows beside the game on a wide screen.
// A script draws the guide, and not the template, so that the first board does not wait for its words.
import { loadAllStrings } from "../lib/assets.js";
import { byId, h } from "../lib/dom.js";
import { t } from "../lib/strings.js";

/** @import { Session } from "../play/session.js" */

/**
 * @param {string} name The game or the entry mode, by which guide.css picks the section to show.
 * @param {string | false} summary
 * @param {Record<string, string | false>} keys By action, as `site.keys` names them. An action with no key is left out.
 */
function section(name, summary, keys) {
  const rows = Object.entries(keys).map(([action, key]) => key && h("div", { "data-action": action }, h("dt", {}, t(`site.keys.${action}`)), h("dd", {}, h("kbd", {}, key))));
  return h("section", { class: `guide ${name}-guide` }, summary && h("p", {}, summary), h("dl", {}, ...rows));
}

/** @param {Session} session */
function sectionsFor({ play, rules }) {
  const operators = rules.operators.join(" ").replace("-", "−");
  const summary = t(`site.guide.${rules.game}`);
  if (rules.game === "forge") {
    const isRun = play.boards.includes(" ");
    return [section("forge", isRun && summary, { operator: operators, pick: "1 2 …", undo: "Z", hint: "H", pause: "P", skip: isRun && "S" })];
  }
  const enter = t("site.keys.enter");
  const declare = rules.scoring === "nearest" && `${t("site.keys.control")} + ${enter}`;
  return [section("reach", summary, { type: operators, check: enter, declare }), section("steps", summary, { operator: operators, undo: "Z", declare })];
}

/**
 * Replaces the guide to the previous game, if there was one.
 * @param {Session} session
 */
export async function showKeyboardGuide(session) {
  await loadAllStrings();
  for (const previous of document.querySelectorAll(".guide")) previous.remove();
  byId("notices").after(...sectionsFor(session));
}
