// Tells a publisher's scripts what happens in a game. No event holds an answer, or anything about the player.

/**
 * @typedef {object} Subject
 * @property {string | null} [day] Null outside the daily puzzles.
 * @property {string | null} [ruleset] Null for a board that came in a link.
 * @property {string | null} [game]
 */

/** @typedef {Subject & {stars?: number, seconds?: number | null, replay?: boolean, set?: object}} Facts */

/** @type {Subject} */
let subject = {};
/** @type {() => number | undefined} */
let levelSeconds = () => 0;

/**
 * @param {Subject} shown The game that has just come on the screen.
 * @param {typeof levelSeconds} seconds Gives that game's time so far.
 */
export function setEventSubject(shown, seconds) {
  subject = shown;
  levelSeconds = seconds;
}

/**
 * @param {"start" | "hint" | "board" | "finish" | "share"} name
 * @param {Facts} [facts] What these leave out is taken from the game on the screen.
 */
export function dispatchGameEvent(name, facts) {
  const seconds = facts?.seconds ?? levelSeconds() ?? 0;
  document.dispatchEvent(new CustomEvent(`sumsmith:${name}`, { detail: { day: null, ruleset: null, game: null, stars: null, ...subject, ...facts, seconds } }));
}
