// Step entry from a keyboard: numbers are typed by value, and not by their places as in Forge.
import { typedDigit } from "../../ui/typed-digit.js";

/** @type {Record<string, import("../../engine/types.js").Operator>} */
const SIGNS = { "+": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };
/** If the digits so far match no available number, a digit typed after this long a pause starts a new number. */
const RESTART_AFTER_MS = 800;

/**
 * @typedef {object} StepActions What the keys can do.
 * @property {(action: () => unknown) => void} input Runs an action in its turn. The others may be called only from one.
 * @property {() => (string | null)[]} free The numbers that are not picked, by place.
 * @property {(place: number) => void} pick
 * @property {(operator: import("../../engine/types.js").Operator) => void} arm
 * @property {() => void} undo
 * @property {() => void} deselect
 * @property {(digits: string, isPossible: boolean) => void} onDigits Called when the digits so far pick no number.
 */

/** @param {StepActions} actions */
export function stepKeys({ input, free, pick, arm, undo, deselect, onDigits }) {
  let digits = "";
  /** @type {number | null} When the last key was pressed, if it was a digit. */
  let typedAt = null;
  const matching = () => free().filter((value) => value?.startsWith(digits));

  /** @returns {boolean} False if the digits so far were not an available number. */
  function endNumber() {
    const [typed, place] = [digits, free().indexOf(digits)];
    digits = "";
    if (place >= 0) pick(place);
    else if (typed) onDigits(typed, false);
    return place >= 0 || !typed;
  }

  /**
   * Picks a number as soon as the digits can mean no other. 1 may be the start of 10, so it waits for an operator or
   * Enter. Digits that match nothing are kept too, or a mistyped 475 would pick 75.
   * @param {string} digit
   * @param {number} pause Milliseconds since the previous digit.
   */
  function type(digit, pause) {
    if (pause > RESTART_AFTER_MS && matching().length === 0) digits = "";
    digits += digit;
    const values = matching();
    if (values.length > 0 && values.every((value) => value === digits)) endNumber();
    else onDigits(digits, values.length > 0);
  }

  /** @param {import("../../engine/types.js").Operator} operator */
  function sign(operator) {
    if (endNumber()) arm(operator);
  }

  return {
    forget: () => void (digits = ""),
    /** @param {KeyboardEvent} event */
    onKey(event) {
      const key = event.key.toLowerCase();
      const operator = SIGNS[key];
      const digit = operator ? undefined : typedDigit(event);
      if (event.repeat) return;
      const previous = typedAt;
      typedAt = digit ? event.timeStamp : null;
      if (digit) input(() => type(digit, event.timeStamp - (previous ?? 0)));
      else if (operator) input(() => sign(operator));
      // The number may be picked already, and then Enter must not press whichever button has the focus.
      else if ((digits || previous) && ["enter", "=", " "].includes(key)) input(endNumber);
      else if (key === "escape") input(deselect);
      else if (key === "backspace") input(() => (digits ? deselect() : undo()));
      else if (key === "z") input(undo);
      else return;
      event.preventDefault();
    },
  };
}
