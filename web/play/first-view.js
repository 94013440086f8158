// The data that the build wrote for drawing a new board before the engine has arrived. src/render/first_view.rs
// chooses the fields.
import { parseBoard } from "../lib/board-text.js";
import { isBegun, isSame, NO_HELP } from "../progress/format.js";
import { mergeHelp } from "../progress/play-updates.js";

/** @import { ForgeView, Rules } from "../engine/types.js" */

/** @typedef {Pick<Rules, "game" | "operators" | "scoring" | "timeLimit" | "fractionBoards" | "summary">} GameRules */

/**
 * Part of the engine's replies for a game that has not begun. Reach's view has only `phase` and `hintCost`.
 * @typedef {object} FirstView
 * @property {GameRules} rules
 * @property {Pick<ForgeView, "phase" | "hintCost" | "skipCost" | "index" | "forged" | "goal" | "scrap" | "tokens" | "picked">} view
 */

/**
 * The host's first view with the first board's numbers added, unless the player has a history with these boards.
 * @param {import("./session.js").Host} host
 */
export function firstViewOf({ firstView, load, help, isScored }) {
  const play = load();
  if (!firstView || isBegun(play) || isScored?.()) return;
  // A play with no `help` at all was saved by version 1, and only the engine can upgrade it.
  if (!play.help || !isSame(mergeHelp(play.help, help?.()), NO_HELP)) return;
  const { tiles, target } = parseBoard(play.boards.split(" ")[0]);
  return { rules: firstView.rules, view: { ...firstView.view, tiles, ingots: tiles, target: Number(target) } };
}
