// Step entry from a keyboard: numbers are typed as they are, and not by their places.

/** @type {Record<string, import("../engine.js").Operator>} */
const SIGNS = { "+": "+", "-": "-", "*": "*", x: "*", "/": "/", ":": "/" };

/**
 * @typedef {object} Fingers What typing can do.
 * @property {() => (string | null)[]} free The numbers that are not picked, by place.
 * @property {(place: number) => void} pick
 * @property {(operator: import("../engine.js").Operator) => void} arm
 * @property {() => void} undo
 * @property {() => void} putDown
 * @property {(digits: string, isPossible: boolean) => void} onDigits When they pick nothing.
 */

/** @param {Fingers} fingers */
export function stepKeys({ free, pick, arm, undo, putDown, onDigits }) {
  let digits = "";

  /** @returns {boolean} False if the digits so far were no number in hand. */
  function endNumber() {
    const [typed, place] = [digits, free().indexOf(digits)];
    digits = "";
    if (place >= 0) pick(place);
    else if (typed) onDigits(typed, false);
    return place >= 0 || !typed;
  }

  /** @param {string} digit */
  function type(digit) {
    digits += digit;
    // 1 may be the start of 10, so it waits for an operator or Enter.
    if (free().some((value) => value !== digits && value?.startsWith(digits))) onDigits(digits, true);
    else endNumber();
  }

  /** @param {import("../engine.js").Operator} operator */
  function sign(operator) {
    if (endNumber()) arm(operator);
  }

  return {
    forget: () => void (digits = ""),
    /** @param {KeyboardEvent} event */
    onKey(event) {
      const key = event.key.toLowerCase();
      const operator = SIGNS[key];
      if (event.repeat) return;
      if (/^\d$/.test(key)) type(key);
      else if (operator) sign(operator);
      else if (digits && ["enter", "=", " "].includes(key)) endNumber();
      else if (key === "escape" || (digits && key === "backspace")) putDown();
      else if (key === "z" || key === "backspace") undo();
      else return;
      event.preventDefault();
    },
  };
}
