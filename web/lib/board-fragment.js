// A board as the fragment of a link.
import { parseBoard } from "./board-text.js";

/** @param {string} rules A rules text, whose second field is the number of tiles dealt. */
export const tilesDealt = (rules) => Number(rules.split(".")[1]);

/**
 * The URL fragment of a board. Two parts reveal a link that was damaged in transit: the closing slash follows the
 * target's last digit, and a tile count is included if the board has more or fewer tiles than its rules deal.
 * @param {{rules: string, board: string}} link
 */
export function boardFragment({ rules, board }) {
  const count = parseBoard(board).tiles.length;
  return `#${rules}/${count === tilesDealt(rules) ? "" : `${count}/`}${board}/`;
}
