// A board as text, such as "3,11,5,2=56".

/** @param {string} board */
export function parseBoard(board) {
  const [tiles = "", target = ""] = board.split("=");
  return { tiles: tiles.split(","), target };
}
