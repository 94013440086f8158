// Forge's keyboard.

/** The tap that each character stands for. "p" is the page's own: it pauses. */
const TAPS = new Map([
  ...[..."123456+-*/zhsp"].map((character) => /** @type {const} */ ([character, character])),
  ["x", "*"],
  [":", "/"],
  ["escape", "p"],
]);

/**
 * Goes by the character typed, so that digits work with Shift. Where the digit row types other
 * characters unshifted, as on a French keyboard, its position counts too.
 * @param {KeyboardEvent} event
 */
export function tapOfKey({ key, code, shiftKey }) {
  return TAPS.get(key.toLowerCase()) ?? (shiftKey ? undefined : /^Digit([1-6])$/.exec(code)?.[1]);
}
