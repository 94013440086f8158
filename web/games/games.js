// The games that exist, and what is particular to each. A game's name also names its folder of scripts
// and its style sheet.
import { ask } from "../engine/engine.js";

/**
 * @typedef {object} Game
 * @property {() => Promise<{start: (session: import("../play/session.js").Session, takeFocus: boolean) => unknown}>} load
 * @property {(play: import("../progress/format.js").Play, stars: number) => string} picture
 *   A line to share that gives nothing away. The line is empty unless this play is the one that earned `stars`.
 */

/** @type {Game} */
const forge = {
  load: () => import("./forge/game.js"),
  picture(play, stars) {
    const run = ask("forge", { rules: play.rules, boards: play.boards, moves: play.moves });
    if (run.phase === "playing" || run.stars !== stars) return "";
    return run.boards.map(({ outcome }) => (outcome === "forged" ? "🟧" : "⬛")).join("");
  },
};

/** @type {Game} */
const reach = {
  load: () => import("./reach/game.js"),
  picture: () => "",
};

export const GAMES = new Map(Object.entries({ forge, reach }));
