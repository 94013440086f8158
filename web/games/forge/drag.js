// Dragging one ingot onto another.

/** A finger may wander this many pixels and still be tapping. */
const TAP_TOLERANCE = 10;

/**
 * @param {Element} element
 * @param {PointerEvent} event
 */
function isUnder(element, { clientX, clientY }) {
  const { left, right, top, bottom, height } = element.getBoundingClientRect();
  // The target is taller than the ingot, since there is nothing else above or below to drop on.
  return left <= clientX && clientX <= right && top - height / 2 <= clientY && clientY <= bottom + height / 2;
}

/**
 * @param {HTMLElement} row Its children are the ingots.
 * @param {(from: number, onto: number) => void} onDrop
 */
export function allowDragging(row, onDrop) {
  /** @type {{ingot: HTMLElement, start: PointerEvent, isLifted?: boolean, onto?: Element} | undefined} */
  let drag;
  let wasDropped = false;

  /** @param {Element} [onto] */
  const aimAt = (onto) => [...row.children].forEach((ingot) => ingot.classList.toggle("aimed-at", ingot === onto));

  row.addEventListener("pointerdown", (start) => {
    const ingot = start.target instanceof Element && start.target.closest("button");
    if (!ingot || !start.isPrimary || start.button !== 0) return;
    wasDropped = false;
    drag = { ingot, start };
    ingot.setPointerCapture(start.pointerId);
  });

  row.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { ingot, start } = drag;
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (!(drag.isLifted ||= Math.hypot(x, y) > TAP_TOLERANCE)) return;
    aimAt((drag.onto = [...row.children].find((other) => other !== ingot && isUnder(other, event))));
    ingot.classList.add("lifted");
    ingot.style.translate = `${x}px ${y}px`;
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { ingot, isLifted, onto } = drag;
    drag = undefined;
    if (!isLifted) return;
    aimAt();
    ingot.classList.remove("lifted");
    ingot.style.translate = "";
    wasDropped = true;
    if (event.type === "pointercancel") return;
    const [from = -1, to = -1] = [ingot, onto].map((part) => [...row.children].findIndex((other) => other === part));
    if (from >= 0 && to >= 0) onDrop(from, to);
    // An ingot released over its own place was only tapped clumsily, and a browser may send no click for that.
    else if (isUnder(ingot, event)) ingot.click();
  }
  row.addEventListener("pointerup", release);
  row.addEventListener("pointercancel", release);
  row.addEventListener("click", (event) => wasDropped && event.detail > 0 && event.stopPropagation(), true);
}
