// A run of Forge as a line of squares, for the share text.
import { ask } from "../engine/engine.js";

/**
 * The line gives nothing away, and is empty unless this play is the one that earned `stars`.
 * @param {import("../progress/format.js").Play} play
 * @param {number} stars
 */
export function runPicture({ rules, boards, moves }, stars) {
  const run = ask("forge", { rules, boards, moves });
  if (run.phase === "playing" || run.stars !== stars) return "";
  return run.boards.map(({ outcome }) => (outcome === "forged" ? "🟧" : "⬛")).join("");
}
