// The games that exist, and what is particular to each. A game's name also names its folder of scripts,
// its style sheet and its wasm.
import { ask, loadEngine } from "../engine/engine.js";

/**
 * @typedef {object} Game
 * @property {(play: import("../progress/format.js").Play) => Promise<{start: (session: import("../play/session.js").Session, takeFocus: boolean) => unknown}>} load
 * @property {(play: import("../progress/format.js").Play, stars: number) => string} picture
 *   A line to share that gives nothing away. It is empty unless this play is the one that earned `stars`.
 */

/** @type {Game} */
const forge = {
  load: () => import("./forge/game.js"),
  picture(play, stars) {
    const run = ask("forge", play.rules, play.boards, "", ...play.moves);
    if (run.phase === "playing" || run.stars !== stars) return "";
    return run.boards.map(({ outcome }) => (outcome === "forged" ? "🟧" : "⬛")).join("");
  },
};

/** @type {Game} */
const reach = {
  // Its own part of the engine lays a board out and checks answers, but makes no move.
  load: async ({ moves }) => (await Promise.all([import("./reach/game.js"), moves.length > 0 && loadEngine()]))[0],
  picture: () => "",
};

export const GAMES = new Map(Object.entries({ forge, reach }));
