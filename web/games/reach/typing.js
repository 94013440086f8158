// Step entry from a keyboard: numbers are typed as they are, and not by their places.
import { typedDigit } from "../../ui/keyboard.js";

/** @type {Record<string, import("../../engine/types.js").Operator>} */
const SIGNS = { "+": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };
/** After this long, a digit starts afresh from a number that is not in hand. */
const SECOND_THOUGHTS_MS = 800;

/**
 * @typedef {object} Fingers What typing can do.
 * @property {() => (string | null)[]} free The numbers that are not picked, by place.
 * @property {(place: number) => void} pick
 * @property {(operator: import("../../engine/types.js").Operator) => void} arm
 * @property {() => void} undo
 * @property {() => void} putDown
 * @property {(digits: string, isPossible: boolean) => void} onDigits When they pick nothing.
 */

/** @param {Fingers} fingers */
export function stepKeys({ free, pick, arm, undo, putDown, onDigits }) {
  let digits = "";
  /** @type {number | null} When the last key was pressed, if it was a digit. */
  let typedAt = null;
  const fitting = () => free().filter((value) => value?.startsWith(digits));

  /** @returns {boolean} False if the digits so far were no number in hand. */
  function endNumber() {
    const [typed, place] = [digits, free().indexOf(digits)];
    digits = "";
    if (place >= 0) pick(place);
    else if (typed) onDigits(typed, false);
    return place >= 0 || !typed;
  }

  /**
   * 1 may be the start of 10, so it waits for an operator or Enter. So does 475, or it would end as 75.
   * @param {string} digit
   * @param {number} pause Since the last one.
   */
  function type(digit, pause) {
    if (pause > SECOND_THOUGHTS_MS && fitting().length === 0) digits = "";
    digits += digit;
    const values = fitting();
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
      if (digit) type(digit, event.timeStamp - (previous ?? 0));
      else if (operator) sign(operator);
      // The number may be picked already, and then Enter must not press whichever button has the focus.
      else if ((digits || previous) && ["enter", "=", " "].includes(key)) endNumber();
      else if (key === "escape" || (digits && key === "backspace")) putDown();
      else if (key === "z" || key === "backspace") undo();
      else return;
      event.preventDefault();
    },
  };
}
