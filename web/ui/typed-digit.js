// Reads a digit from a key press, on any keyboard layout.

/**
 * The digit that was typed. Where the digit row types other characters without Shift, as on a French
 * keyboard, the key's position counts too. Callers should check for operators first: there, − shares a key with 6.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
export function typedDigit({ key, code, shiftKey }) {
  if (/^\d$/.test(key)) return key;
  return shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}
