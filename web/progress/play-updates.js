// Updates a play with new moves, and with the two things that it never loses: the help taken and the routes found.
import { isSame, NO_HELP } from "./format.js";

/** @typedef {import("./format.js").Play} Play */

/**
 * Combines two objects, calling `merge` for a key that both have.
 * The result has no prototype, so that a ruleset may have any name, even "constructor".
 * @template Entry
 * @param {Record<string, Entry> | undefined} a
 * @param {Record<string, Entry> | undefined} b
 * @param {(a: Entry, b: Entry) => Entry} merge
 * @returns {Record<string, Entry>}
 */
export function mergeByKey(a, b, merge) {
  const merged = Object.assign(Object.create(null), a);
  for (const [name, entry] of Object.entries(b ?? {})) merged[name] = name in merged ? merge(merged[name], entry) : entry;
  return merged;
}

/**
 * @param {string[]} [a]
 * @param {string[]} [b]
 */
const sortedUnion = (a = [], b = []) => [...new Set([...a, ...b])].sort();

export const mergeHelp = (a = NO_HELP, b = NO_HELP) => ({ hints: Math.max(a.hints, b.hints), routeShown: a.routeShown || b.routeShown });

/**
 * @param {Play} play
 * @param {Partial<Play>} other
 * @returns {Play} `play`, with the other's help, found routes and listed boards added.
 */
export function withHelpAndRoutes(play, { help, found, shown }) {
  return {
    ...play,
    help: mergeHelp(play.help, help),
    found: (play.found || found) && mergeByKey(play.found, found, sortedUnion),
    shown: (play.shown || shown) && sortedUnion(play.shown, shown),
  };
}

/**
 * Adds correct answers to the routes found, except on a board whose routes have already been listed.
 * @param {Play} play
 * @param {[board: string, answer: string][]} answers
 */
export const withAnswers = (play, answers) =>
  answers
    .filter(([board]) => !play.shown?.includes(board))
    .reduce((updated, [board, answer]) => withHelpAndRoutes(updated, { found: { [board]: [answer.replaceAll(" ", "")] } }), play);

/**
 * @param {Play} play
 * @param {string[]} moves
 * @param {import("../engine/types.js").Standing & {phase?: string}} standing The engine's view after those moves.
 */
export function withMoves(play, moves, { help, reached, answers, phase, bestStars }) {
  const lost = (phase === "lost" && bestStars === 0) || undefined;
  return withAnswers(withHelpAndRoutes({ ...play, moves, reached, lost }, { help }), answers);
}

/**
 * The move, if any, that makes the engine's view agree with the help and stars that were saved.
 * @param {Play} play
 * @param {import("../engine/types.js").Standing} view The engine's view after the play's moves.
 * @returns {string[]}
 */
export function catchUpMoves(play, view) {
  const { reached = view.reached } = play;
  const saved = mergeHelp(play.help ?? view.help);
  const help = mergeHelp(view.help, saved);
  // What Reach's hints cost depends on the easiest route, which may have changed since they were saved.
  if ((reached !== view.reached || !isSame(help, saved)) && play.moves.some((move) => /^[hHIJ]./s.test(move))) {
    // In Reach, `reached` is the best stars, plus one for a win.
    return [`${saved.routeShown ? "K" : "k"}${saved.hints} ${Math.max(reached - 1, 0)}`];
  }
  return isSame(help, view.help) ? [] : [`${help.routeShown ? "E" : "e"}${help.hints}`];
}
