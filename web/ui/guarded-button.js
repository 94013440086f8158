// Buttons whose action costs the player something, such as a hint. They are guarded against double taps and held keys.
// Every button that costs a star, a scrap token or a game must come from here.
import { h, setAttributes } from "../lib/dom.js";
import { button } from "./controls.js";

/** Longer than the gap in a double tap, which iOS reports as two ordinary clicks. */
const GUARD_MS = 500;

/** @type {WeakMap<EventTarget, number>} */
const guardTimers = new WeakMap();

addEventListener(
  "click",
  (event) => {
    if (event.detail > 0 && event.composedPath().some((target) => guardTimers.has(target))) event.stopPropagation();
  },
  true,
);

// Holding Enter would press the focused button repeatedly, and then whichever button gets the focus next.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

/**
 * Makes a button, or a group of buttons, ignore clicks and taps for a moment. The keyboard still works.
 * @param {HTMLElement} control
 */
export function ignoreClicksBriefly(control, duration = GUARD_MS) {
  clearTimeout(guardTimers.get(control));
  const release = () => guardTimers.delete(setAttributes(control, { "aria-disabled": null }));
  guardTimers.set(setAttributes(control, { "aria-disabled": true }), setTimeout(release, duration));
}

/**
 * A button that ignores the second tap of a double tap. It also ignores taps just after it is created, since it may appear
 * under a finger that is tapping twice.
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {string} [kind] Further classes.
 */
export function guardedButton(label, onPress, kind = "") {
  /** @param {MouseEvent} event */
  function press({ detail: clickCount }) {
    if (clickCount > 0) ignoreClicksBriefly(control);
    onPress();
  }
  const control = button(label, press, `guarded ${kind}`);
  ignoreClicksBriefly(control);
  return control;
}

/**
 * Stops a click from focusing a button, so that a later Enter does not press the button again.
 * @param {HTMLButtonElement} control
 */
export const preventFocusOnClick = (control) => setAttributes(control, { onmousedown: (event) => event.preventDefault() });

/**
 * A guarded button that shows its cost under its label.
 * @param {string} name Unique on the screen.
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {Node} [mark] Follows the label.
 */
export function pricedButton(name, label, onPress, mark) {
  const price = h("small", { id: `${name}-price`, "aria-hidden": true });
  const element = setAttributes(preventFocusOnClick(guardedButton("", onPress, "priced")), { "aria-describedby": price.id });
  element.append(h("span", {}, label, mark), price);
  return {
    element,
    /** @param {string} text */
    setPrice(text) {
      if (price.textContent !== text) price.textContent = text;
    },
  };
}
