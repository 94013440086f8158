// What the keypad does to the text of an answer.

/** @typedef {{text: string, from: number, to: number}} FieldState The text, and the part of it that is selected. */

/**
 * Puts a space between two pieces, so that two tiles never join into one number. No space goes just inside a bracket.
 * @param {string} left
 * @param {string} right
 */
const join = (left, right) => (!left || !right || /[(\n]$/.test(left) || right.startsWith(")") ? left + right : `${left} ${right}`);

/**
 * Removes trailing spaces, but not a line break.
 * @param {string} text
 */
const trimmed = (text) => text.replace(/ +$/, "");

/**
 * @param {string} before
 * @param {string} after
 * @returns {FieldState} With the caret between them.
 */
const around = (before, after) => ({ text: after.startsWith("\n") ? before + after : join(before, after.trimStart()), from: before.length, to: before.length });

/**
 * @param {FieldState} state
 * @param {string} token A tile, an operator or a bracket.
 */
export const insert = ({ text, from, to }, token) => around(join(trimmed(text.slice(0, from)), token), text.slice(to));

/** @param {string} text */
const withoutLastToken = (text) => trimmed(trimmed(text).replace(/(\p{Nd}+|.)$/su, ""));

/**
 * @param {string} text
 * @param {number} at
 * @returns {FieldState}
 */
const caretAt = (text, at) => ({ text, from: at, to: at });

/** @param {FieldState} state */
export const stepLeft = ({ text, from }) => caretAt(text, withoutLastToken(text.slice(0, from)).length);

/** @param {FieldState} state */
export const stepRight = ({ text, to }) => caretAt(text, text.length - text.slice(to).replace(/^\s*(\p{Nd}+|.|$)/u, "").length);

/**
 * Takes out the selection, or else the whole number or sign before the caret.
 * @param {FieldState} state
 */
export function erase({ text, from, to }) {
  const before = text.slice(0, from);
  return around(from < to ? trimmed(before) : withoutLastToken(before), text.slice(to));
}
