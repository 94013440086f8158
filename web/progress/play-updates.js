// What only ever grows in a play: the help taken, and the routes found.
import { NO_HELP } from "./format.js";

/** @typedef {import("./format.js").Play} Play */

/**
 * Without a prototype, so that a ruleset may be called anything, "constructor" included.
 * @template Entry
 * @param {Record<string, Entry> | undefined} a
 * @param {Record<string, Entry> | undefined} b
 * @param {(a: Entry, b: Entry) => Entry} join
 * @returns {Record<string, Entry>}
 */
export function mergeByKey(a, b, join) {
  const table = Object.assign(Object.create(null), a);
  for (const [name, entry] of Object.entries(b ?? {})) table[name] = name in table ? join(table[name], entry) : entry;
  return table;
}

/**
 * @param {string[]} [a]
 * @param {string[]} [b]
 */
const joinSets = (a = [], b = []) => [...new Set([...a, ...b])].sort();

export const mergeHelp = (a = NO_HELP, b = NO_HELP) => ({ hints: Math.max(a.hints, b.hints), routeShown: a.routeShown || b.routeShown });

/**
 * @param {Play} play
 * @param {Partial<Play>} other
 * @returns {Play} With the other's gains as well as its own.
 */
export function withHelpAndRoutes(play, { help, found, shown }) {
  return {
    ...play,
    help: mergeHelp(play.help, help),
    found: (play.found || found) && mergeByKey(play.found, found, joinSets),
    shown: (play.shown || shown) && joinSets(play.shown, shown),
  };
}

/**
 * Once a board's routes have been listed, an answer to it is not a find.
 * @param {Play} play
 * @param {[board: string, answer: string][]} answers
 */
export const withAnswers = (play, answers) =>
  answers
    .filter(([board]) => !play.shown?.includes(board))
    .reduce((gained, [board, answer]) => withHelpAndRoutes(gained, { found: { [board]: [answer.replaceAll(" ", "")] } }), play);

/**
 * @param {Play} play
 * @param {string[]} moves
 * @param {import("../engine/types.js").Standing & {phase?: string}} standing What the engine makes of those moves.
 */
export function withMoves(play, moves, { help, reached, answers, phase, bestStars }) {
  const lost = (phase === "lost" && bestStars === 0) || undefined;
  return withAnswers(withHelpAndRoutes({ ...play, moves, reached, lost }, { help }), answers);
}
