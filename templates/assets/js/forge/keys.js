// Forge's keyboard.

/** The move that each character stands for. "p" is the page's own: it pauses. */
const MOVES = new Map([
  ...[..."123456+-*/zhp"].map((character) => /** @type {const} */ ([character, character])),
  ["x", "*"],
  [":", "/"],
  ["escape", "p"],
]);

/**
 * Goes by the character typed, so that digits work with Shift. Where the digit row types other
 * characters unshifted, as on a French keyboard, its position counts too.
 * @param {KeyboardEvent} event
 */
export function moveOfKey({ key, code, shiftKey }) {
  return MOVES.get(key.toLowerCase()) ?? (shiftKey ? undefined : /^Digit([1-6])$/.exec(code)?.[1]);
}
