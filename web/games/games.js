// The games that exist. A game's name also names its folder of scripts and its style sheet.

/** @typedef {{start: (session: import("../play/session.js").Session, takeFocus: boolean) => unknown}} Game */

/** @type {Map<string, () => Promise<Game>>} */
export const GAME_LOADERS = new Map(Object.entries({ forge: () => import("./forge/game.js"), reach: () => import("./reach/game.js") }));
