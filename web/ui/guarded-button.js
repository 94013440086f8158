// Buttons that cost something when pressed. One gesture pays once, and no stray one pays at all.
import { h, setAttributes } from "../lib/dom.js";
import { button } from "./controls.js";

/** Longer than the gap in a double tap, which on iOS is two clicks like any others. */
const REST_MS = 500;

/** @type {WeakMap<EventTarget, number>} */
const resting = new WeakMap();

addEventListener(
  "click",
  (event) => {
    if (event.detail > 0 && event.composedPath().some((target) => resting.has(target))) event.stopPropagation();
  },
  true,
);

// A held Enter would press its button many times a second, and then whichever has the focus next.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

/**
 * Makes a button, or a group of buttons, deaf to the pointer for a while.
 * @param {HTMLElement} control
 */
export function ignoreClicksBriefly(control, duration = REST_MS) {
  clearTimeout(resting.get(control));
  const wake = () => resting.delete(setAttributes(control, { "aria-disabled": null }));
  resting.set(setAttributes(control, { "aria-disabled": true }), setTimeout(wake, duration));
}

/**
 * It starts at rest, as it may appear under a finger that is tapping twice.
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
  const control = button(label, press, `costly ${kind}`);
  ignoreClicksBriefly(control);
  return control;
}

/**
 * Keeps a later Enter from pressing a button that was clicked.
 * @param {HTMLButtonElement} control
 */
export const preventFocusOnClick = (control) => setAttributes(control, { onmousedown: (event) => event.preventDefault() });

/**
 * A costly button with its price under its label.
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
