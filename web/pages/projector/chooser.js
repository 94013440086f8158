// The dialog that picks a board to project: one of today's, or the teacher's own.
import { boardFragment, parseBoard } from "../../lib/board-text.js";
import { today } from "../../lib/calendar.js";
import { boardEditor } from "../../classroom/board-form.js";
import { boardChip } from "../../classroom/board-thumbnail.js";
import { rulesetNamed } from "../../classroom/rulesets.js";
import { levelName } from "../../classroom/descriptions.js";
import { t } from "../../lib/strings.js";
import { byId, setChildren, h, setAttributes } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { boardsOf, openDay } from "../../play/day-boards.js";
import { site } from "../../lib/site.js";
import { opensElsewhere } from "../../ui/controls.js";
import { objectionTo } from "./board-check.js";

/** Before the site's first day there are no boards to fetch, so they are dealt. */
export const todaysRulesets = async () => (today() < site.start ? site.rulesets : openDay(today()));

/**
 * @param {import("../../play/day-boards.js").DayRuleset} ruleset
 * @returns {Promise<import("../../classroom/board-link.js").BoardLink[]>}
 */
export const todaysBoards = async (ruleset) => (await boardsOf(today(), ruleset)).split(" ").map((board) => ({ rules: ruleset.rules, board }));

/**
 * A board with a clock is listed face down. Its link names the level if it can, to keep the numbers out of the address bar.
 * @param {import("../../classroom/board-link.js").BoardLink} link
 * @param {import("../../play/day-boards.js").DayRuleset} ruleset
 */
function chipFor(link, ruleset) {
  if (!ask("rules", { rules: link.rules }).timeLimit) return boardChip(link);
  const href = rulesetNamed(ruleset.name) ? `#${encodeURIComponent(ruleset.name)}` : boardFragment(link);
  const tiles = parseBoard(link.board).tiles.map(() => h("span", {}, "?"));
  return h("a", { class: "button chip", href, "aria-label": levelName(ruleset) }, h("b", {}, "?"), ...tiles);
}

async function listToday() {
  const levels = (await todaysRulesets()).map(async (ruleset) => [
    h("h4", {}, levelName(ruleset)),
    h("div", { class: "buttons" }, ...(await todaysBoards(ruleset)).map((link) => chipFor(link, ruleset))),
  ]);
  return (await Promise.all(levels)).flat();
}

/**
 * @param {(fragment: string) => void} onChoice
 * @returns {(current: import("../../classroom/board-link.js").BoardLink | null) => void} Opens it.
 */
export function boardChooser(onChoice) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("chooser"));
  const remark = h("p", { class: "remark", "data-tone": "bad", role: "alert" });
  const remedy = h("p", { class: "buttons" });
  const form = boardEditor(t("classroom.projector.show"), project, (reason) => object({ reason }));

  /** @param {import("./board-check.js").Objection | null} objection */
  function object(objection) {
    setChildren(remark, objection?.reason);
    setAttributes(setChildren(remedy, objection?.offer), { hidden: !objection?.offer });
    if (objection) (objection.offer ?? remark).scrollIntoView({ block: "nearest" });
  }

  /** @param {string} fragment */
  function choose(fragment) {
    dialog.close();
    onChoice(fragment);
  }

  /** @param {import("../../classroom/board-link.js").BoardLink} link */
  function project(link) {
    const objection = objectionTo(link, project);
    if (objection) object(objection);
    else choose(boardFragment(link));
  }

  /** @param {MouseEvent} event */
  function onChip(event) {
    const chip = event.target instanceof Element && event.target.closest("a");
    if (!chip || opensElsewhere(event)) return;
    event.preventDefault();
    choose(chip.hash);
  }

  byId("own-board").append(setAttributes(form.element, { oninput: () => object(null) }), remark, remedy);
  const list = setAttributes(byId("today"), { onclick: onChip });

  return async (current) => {
    if (current) form.show(current);
    object(null);
    dialog.showModal();
    setChildren(list, ...(await listToday().catch(() => [h("p", {}, t("classroom.projector.unreachable"))])));
  };
}
