// Animations. A move's result is drawn at once, and animations only play on top of it. So the next move can cut
// any animation short, and no animation blocks a tap.
import { h, setAttributes } from "../lib/dom.js";

const SPRING = "cubic-bezier(.2, 1.5, .4, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<Animation>} */
const running = new Set();
/** @type {Set<() => void>} */
const deferredWork = new Set();

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {number} duration
 * @param {KeyframeAnimationOptions} [options]
 * @returns {Promise<unknown>} Resolves when the animation ends or is cut short.
 */
export async function animate(element, keyframes, duration, options) {
  if (reducedMotion.matches) return;
  const animation = element.animate(keyframes, { duration, easing: "ease-out", ...options });
  running.add(animation);
  await animation.finished;
  running.delete(animation);
}

/**
 * Defers work that is not urgent, so that the frame which shows a move is painted sooner.
 * @param {() => void} work Runs after the next paint, or before the next move if that is sooner.
 */
export function afterPaint(work) {
  if (reducedMotion.matches) return work();
  deferredWork.add(work);
  requestAnimationFrame(() => setTimeout(() => deferredWork.delete(work) && work()));
}

/** Jumps every effect to its end. */
export function finishEffects() {
  for (const work of deferredWork) if (deferredWork.delete(work)) work();
  for (const animation of running) animation.finish();
}

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * An element's position within `layer`. Measuring after a DOM change forces a new layout, so callers should
 * take all their measurements before they add any effect.
 * @param {Element} layer
 * @param {Element} element
 * @returns {Box}
 */
export function boxIn(layer, element) {
  const origin = layer.getBoundingClientRect();
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x - origin.x, y: y - origin.y, width, height };
}

/**
 * Shows a decorative element over `box` while `effect` runs. Pointers and screen readers ignore the element.
 * @param {HTMLElement} layer A positioned element.
 * @param {HTMLElement} element
 * @param {Box} box
 * @param {(element: HTMLElement) => Promise<unknown>} effect
 */
export async function overlay(layer, element, { x, y, width, height }, effect) {
  if (reducedMotion.matches) return;
  const place = h("div", { class: "ghost", "aria-hidden": true, inert: true }, element);
  place.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  layer.append(place);
  await effect(element);
  place.remove();
}

/**
 * A copy of an element that looks the same but is not interactive.
 * @param {Element} element
 */
export function visualCopy(element) {
  const copy = setAttributes(h("div"), { class: element.className });
  copy.style.cssText = element.getAttribute("style") ?? "";
  copy.append(...element.cloneNode(true).childNodes);
  return copy;
}

/**
 * Throws sparks from the middle of `box`.
 * @param {HTMLElement} layer
 * @param {Box} box
 * @param {number} count
 */
export function sparks(layer, box, count) {
  const flights = Array.from({ length: count }, (_, index) => {
    const spark = h("i");
    spark.style.cssText = `--turn:${-0.56 + (0.62 * (index + Math.random())) / count}turn;--distance:${3.5 + Math.random() * (2 + count / 5)}em`;
    return spark;
  });
  const burst = h("div", { class: "sparks" }, ...flights);
  const duration = 550 + count * 10;
  burst.style.setProperty("--duration", `${duration}ms`);
  // effects.css moves the sparks. The empty animation times the burst, and lets the next move cut the burst short.
  return overlay(layer, burst, box, () => animate(burst, {}, duration));
}

/** @param {Element} element */
export const shake = (element) => animate(element, { translate: ["0", "-7px", "6px", "-4px", "3px", "0"] }, 360);

/**
 * @param {Element} element
 * @param {number} [delay]
 */
export const pop = (element, delay = 0) => animate(element, { scale: [1.18, 1] }, 380, { delay, easing: SPRING });

/**
 * Drops elements into place, one after another.
 * @param {Iterable<Element>} elements
 * @param {number} [delay]
 */
export function dropIn(elements, delay = 0) {
  [...elements].forEach((element, index) => {
    const options = { delay: delay + index * 45, easing: SPRING, fill: /** @type {const} */ ("backwards") };
    animate(element, { opacity: [0, 1], translate: ["0 -1.2em", "0"] }, 320, options);
  });
}
