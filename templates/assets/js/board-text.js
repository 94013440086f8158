// A board as text, such as "3,11,5,2=56", and as the fragment of a link.

/** @param {string} board */
export function partsOf(board) {
  const [tiles = "", target = ""] = board.split("=");
  return { tiles: tiles.split(","), target };
}

/**
 * The closing slash shows that no digit of the target was lost on the way.
 * @param {{rules: string, board: string}} link
 */
export const fragmentOf = ({ rules, board }) => `#${rules}/${board}/`;
