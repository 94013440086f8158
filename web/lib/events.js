// Tells a publisher's scripts what happens in a game. No event holds an answer, or anything about the player.

/**
 * @typedef {object} Subject
 * @property {string | null} [day] Null outside the daily puzzles.
 * @property {string | null} [ruleset] Null for a board that came in a link.
 * @property {string | null} [game]
 */

/** @type {Subject} */
let subject = {};
let shownAt = Date.now();

/** @param {Subject} shown The game that has just come on the screen. */
export function setEventSubject(shown) {
  subject = shown;
  shownAt = Date.now();
}

/**
 * @param {"start" | "hint" | "finish" | "share"} name
 * @param {Subject & {stars?: number, seconds?: number | null, replay?: boolean}} [facts] If `seconds` is not given, the time since
 * the game appeared is used.
 */
export function dispatchGameEvent(name, facts) {
  const seconds = facts?.seconds ?? Math.round((Date.now() - shownAt) / 1000);
  document.dispatchEvent(new CustomEvent(`sumsmith:${name}`, { detail: { day: null, ruleset: null, game: null, stars: null, ...subject, ...facts, seconds } }));
}
