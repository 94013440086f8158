// The dialog that picks a board to project: one of today's, or the teacher's own.
import { boardFragment } from "../../lib/board-fragment.js";
import { parseBoard } from "../../lib/board-text.js";
import { boardForm } from "../../classroom/board-form.js";
import { boardThumbnail } from "../../classroom/board-thumbnail.js";
import { rulesetNamed } from "../../classroom/rulesets.js";
import { levelName } from "../../classroom/descriptions.js";
import { t } from "../../lib/strings.js";
import { byId, h, setAttributes, setChildren } from "../../lib/dom.js";
import { opensElsewhere } from "../../ui/controls.js";
import { checkBoard } from "./board-check.js";
import { isTimed, levelFragment, nameOfBoard, todaysBoards, todaysLevels } from "./todays-boards.js";

/**
 * A board with a clock is listed face down. The link names the level if it can, which keeps the numbers out of the
 * address bar and leads on to the level's next board.
 * @param {import("./todays-boards.js").TodaysBoard} board
 */
function thumbnailFor(board) {
  const { level, index } = board;
  const href = rulesetNamed(level.name) ? levelFragment(level.name, index) : boardFragment(board);
  if (!isTimed(level)) return setAttributes(boardThumbnail(board), { href });
  const tiles = parseBoard(board.board).tiles.map(() => h("span", {}, "?"));
  return h("a", { class: "button chip", href, "aria-label": nameOfBoard(board) }, h("b", {}, "?"), ...tiles);
}

async function listToday() {
  const levels = (await todaysLevels()).map(async (level) => [
    h("h4", {}, levelName(level)),
    h("div", { class: "buttons" }, ...(await todaysBoards(level)).map(thumbnailFor)),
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
