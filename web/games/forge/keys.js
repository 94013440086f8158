// Forge's keyboard.
import { typedDigit } from "../../ui/keyboard.js";

/** The tap that each character stands for. "p" is the page's own: it pauses. */
const TAPS = new Map([
  ...[..."123456+-*/zhsp"].map((character) => /** @type {const} */ ([character, character])),
  ["x", "*"],
  [":", "/"],
  ["escape", "p"],
]);

/** The taps that cost something. */
export const GUARDED_TAPS = ["h", "s"];

/** So soon after a letter that means nothing here, a costly key is taken for part of a word. */
const WORD_GAP_MS = 1000;
let inWordUntil = 0;

/** @param {KeyboardEvent} event */
export function tapOfKey(event) {
  const { key, timeStamp } = event;
  const tap = TAPS.get(key.toLowerCase()) ?? TAPS.get(typedDigit(event) ?? "");
  const isInWord = tap ? GUARDED_TAPS.includes(tap) && timeStamp < inWordUntil : /^\p{L}$/u.test(key);
  if (!isInWord) return tap;
  inWordUntil = timeStamp + WORD_GAP_MS;
}
