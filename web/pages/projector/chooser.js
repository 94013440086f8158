// The dialog that picks a board to project: one of today's, or the teacher's own.
import { boardFragment } from "../../lib/board-fragment.js";
import { parseBoard } from "../../lib/board-text.js";
import { today } from "../../lib/calendar.js";
import { boardForm } from "../../classroom/board-form.js";
import { boardThumbnail } from "../../classroom/board-thumbnail.js";
import { rulesetNamed } from "../../classroom/rulesets.js";
import { levelName } from "../../classroom/descriptions.js";
import { t } from "../../lib/strings.js";
import { byId, h, setAttributes, setChildren } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { boardsOf, openDay } from "../../play/day-boards.js";
import { site } from "../../lib/site.js";
import { opensElsewhere } from "../../ui/controls.js";
import { checkBoard } from "./board-check.js";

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
function thumbnailFor(link, ruleset) {
  if (!ask("rules", { rules: link.rules }).timeLimit) return boardThumbnail(link);
  const href = rulesetNamed(ruleset.name) ? `#${encodeURIComponent(ruleset.name)}` : boardFragment(link);
  const tiles = parseBoard(link.board).tiles.map(() => h("span", {}, "?"));
  return h("a", { class: "button chip", href, "aria-label": levelName(ruleset) }, h("b", {}, "?"), ...tiles);
}

async function listToday() {
  const levels = (await todaysRulesets()).map(async (ruleset) => [
    h("h4", {}, levelName(ruleset)),
    h("div", { class: "buttons" }, ...(await todaysBoards(ruleset)).map((link) => thumbnailFor(link, ruleset))),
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
  const form = boardForm(t("classroom.projector.show"), project, (reason) => showProblem({ reason }));

  /** @param {import("./board-check.js").BoardProblem | null} problem */
  function showProblem(problem) {
    setChildren(remark, problem?.reason);
    setAttributes(setChildren(remedy, problem?.offer), { hidden: !problem?.offer });
    if (problem) (problem.offer ?? remark).scrollIntoView({ block: "nearest" });
  }

  /** @param {string} fragment */
  function choose(fragment) {
    dialog.close();
    onChoice(fragment);
  }

  /** @param {import("../../classroom/board-link.js").BoardLink} link */
  function project(link) {
    const problem = checkBoard(link, project);
    if (problem) showProblem(problem);
    else choose(boardFragment(link));
  }

  /** @param {MouseEvent} event */
  function onThumbnailClick(event) {
    const thumbnail = event.target instanceof Element && event.target.closest("a");
    if (!thumbnail || opensElsewhere(event)) return;
    event.preventDefault();
    choose(thumbnail.hash);
  }

  byId("own-board").append(setAttributes(form.element, { oninput: () => showProblem(null) }), remark, remedy);
  const list = setAttributes(byId("today"), { onclick: onThumbnailClick });

  return async (current) => {
    if (current) form.show(current);
    showProblem(null);
    dialog.showModal();
    setChildren(list, ...(await listToday().catch(() => [h("p", {}, t("classroom.projector.unreachable"))])));
  };
}
