// Checks that a teacher's own board can be projected. If not, says why, and looks for a ruleset under which it can.
import { tilesDealt } from "../../lib/board-fragment.js";
import { parseBoard } from "../../lib/board-text.js";
import { isSolvable } from "../../classroom/bad-link.js";
import { nameOfRules, rulesets } from "../../classroom/rulesets.js";
import { errorText, levelName, taskInWords } from "../../classroom/descriptions.js";
import { t } from "../../lib/strings.js";
import { ask, boardRules } from "../../engine/engine.js";
import { button } from "../../ui/controls.js";
import { nearestTarget } from "./lesson.js";

/** @typedef {import("../../classroom/board-link.js").BoardLink} BoardLink */
/** @typedef {{reason: string, offer?: HTMLElement}} BoardProblem */

/**
 * Under nearest scoring, a board with no solution still makes a round.
 * @param {BoardLink} link
 */
export const canProject = (link) => isSolvable(link) || (ask("rules", { rules: link.rules }).scoring === "nearest" && Boolean(nearestTarget(link)));

/**
 * A ruleset under which the board can be solved. Prefers one with this number of tiles and the same "use all" rule.
 * @param {BoardLink} link
 */
function rulesetThatFits({ rules: chosen, board }) {
  const { useAll } = ask("rules", { rules: chosen });
  const likeliest = rulesets.filter(({ rules }) => tilesDealt(rules) === parseBoard(board).tiles.length && ask("rules", { rules }).useAll === useAll);
  return [...new Set([...likeliest, ...rulesets])].find(({ rules }) => isSolvable({ rules, board }));
}

/**
 * @param {BoardLink} link
 * @param {(link: BoardLink) => void} onAccept Called if the teacher accepts the other ruleset.
 * @returns {BoardProblem | null}
 */
export function checkBoard({ rules, board }, onAccept) {
  try {
    if (canProject({ rules, board })) return null;
  } catch (error) {
    return { reason: errorText(error) };
  }
  const fit = rulesetThatFits({ rules, board });
  const reason = t("classroom.projector.misfit", { level: nameOfRules(rules), task: taskInWords(ask("rules", { rules })) });
  return { reason, offer: fit && button(t("classroom.projector.show_under", { level: levelName(fit) }), () => onAccept({ rules: boardRules(fit.rules), board })) };
}
