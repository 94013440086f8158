// A board as text, such as "3,11,5,2=56", and as the fragment of a link.

/** @param {string} board */
export function parseBoard(board) {
  const [tiles = "", target = ""] = board.split("=");
  return { tiles: tiles.split(","), target };
}

/** @param {string} rules Their second field is the number of tiles dealt. */
export const tilesDealt = (rules) => Number(rules.split(".")[1]);

/**
 * The closing slash shows that no digit of the target was lost on the way. A board with fewer or more tiles than its
 * rules deal says how many, to show that no tile was.
 * @param {{rules: string, board: string}} link
 */
export function boardFragment({ rules, board }) {
  const count = parseBoard(board).tiles.length;
  return `#${rules}/${count === tilesDealt(rules) ? "" : `${count}/`}${board}/`;
}
