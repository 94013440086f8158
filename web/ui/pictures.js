// The parts of a game that are not interactive: rows of marks, numbers, the target and the scene.
import { h, setChildren } from "../lib/dom.js";
import { t } from "../lib/strings.js";

/**
 * A row of marks, the first `lit` of them filled.
 * @param {string} name Its class.
 * @param {number} lit
 * @param {number} length
 */
export const markRow = (name, lit, length) =>
  h("span", { class: `marks ${name}` }, ...Array.from({ length }, (_, index) => h("i", { class: index < lit && "lit" })));

/**
 * A group of elements that a screen reader announces as one image, named `label`.
 * @param {string} name Its class.
 * @param {string} label
 * @param {...(Node | string)} children
 */
export const labelledImage = (name, label, ...children) => h("span", { class: name, role: "img", "aria-label": label }, ...children);

/**
 * Writes a number so that the styles can shrink a long one to fit.
 * @param {HTMLElement} element
 * @param {string | number} value
 */
export function setFittedNumber(element, value) {
  const text = String(value);
  element.style.setProperty("--length", String(text.length));
  if (element.textContent !== text) setChildren(element, h("b", {}, text));
  return element;
}

/** @param {number | string} target */
export const targetPlaque = (target) => h("p", { class: "plaque", id: "target" }, h("span", {}, t("play.target")), " ", setFittedNumber(h("span"), target));

/** @param {number} rating A board's difficulty, from 1 to 5. */
export const ratingGauge = (rating) => labelledImage("corner gauge", t("play.rating", { rating }), markRow("bars", rating, 5), t("play.difficulty", { rating }));

/**
 * The picture above the controls, which fills the remaining space.
 * @param {HTMLElement} props
 * @param {...HTMLElement} corners
 */
export function createScene(props, ...corners) {
  // Container query units could size the contents, but they restyle the scene on every layout pass, which makes moves slow.
  new ResizeObserver(([{ contentRect: { width, height } }]) => {
    // WebKit reports a size of zero while a style sheet loads. Measuring again here would cause a ResizeObserver loop error.
    if (height > 0) props.style.cssText = `--width:${Math.round(width)}px;--height:${Math.round(height)}px`;
  }).observe(props);
  return h("div", { class: "scene" }, props, ...corners);
}
