// The scene of Forge: the plaque, and the ingots on their anvil.
import { h, setAttributes, svg } from "../../lib/dom.js";
import { placesOf } from "../../lib/places.js";
import { afterPaint, animate, boxIn, visualCopy, dropIn, overlay, pop, finishEffects, shake, sparks } from "../../ui/effects.js";
import { t } from "../../lib/strings.js";
import { numberGroup } from "../../ui/controls.js";
import { setFittedNumber, createScene, targetPlaque } from "../../ui/pictures.js";
import { difficultyGauge } from "../../play/game-controls.js";
import { allowDragging } from "./drag.js";

/** @typedef {import("../../engine/types.js").ForgeView} ForgeView */
/** @typedef {Extract<import("../../engine/types.js").ForgeEvent, {kind: "fused" | "forged"}>} Fusion */
/** @typedef {import("../../ui/effects.js").Box} Box */

const FLIGHT_MS = 210;
/** How long a forged board stays in view, counted from the tap. */
export const HOLD_MS = 950;
const COOLING = ["saturate(.45) brightness(1.5) drop-shadow(0 0 1em var(--glow))", "saturate(1) brightness(1) drop-shadow(0 0 0 #0000)"];

const ANVIL = {
  body: "M2 7q20-2 34-1h356v14c-50 4-106 12-110 42-2 20 24 26 40 34v14h-62c-14-14-86-14-100 0H98V96c16-8 42-14 40-32-2-16-28-18-52-24C54 32 20 22 2 7",
  shadow: "M36 14h356v6c-50 4-106 12-110 42-2 20 24 26 40 34v14h-30V98c-24-10-44-18-38-42 4-20-60-34-218-36",
  face: "M37 0h352q4 0 4 4v10H33V4q0-4 4-4",
  shine: "M39 1.5h348",
};

/**
 * @param {(position: number) => void} onPick
 * @param {(from: number, onto: number) => void} onDrop
 * @param {HTMLElement[]} corners Buttons for the scene's corners.
 */
export function anvilScene(onPick, onDrop, corners) {
  const ingots = numberGroup("ingots", t("play.forge.ingots"));
  allowDragging(ingots, onDrop);
  const drawing = Object.entries(ANVIL).map(([part, d]) => svg("path", { class: part, d }));
  const anvil = svg("svg", { class: "anvil", viewBox: "0 0 400 110", "aria-hidden": true }, ...drawing);
  let plaque = targetPlaque("");
  const gauge = difficultyGauge();
  const props = h("div", { class: "props" }, plaque, h("div", { class: "bench" }, ingots, anvil));
  const element = createScene(props, ...corners, gauge.element);
  const buttons = () => [...ingots.querySelectorAll("button")];
  /** @param {Element} part */
  const boxOf = (part) => boxIn(props, part);
  /** @param {number} position */
  const focus = (position) => buttons()[position]?.focus({ preventScroll: true });

  /** @param {ForgeView} view */
  function drawIngots(view) {
    const pick = (/** @type {Event} */ event) => onPick(buttons().findIndex((ingot) => ingot === event.currentTarget));
    while (ingots.children.length < view.ingots.length) ingots.append(h("button", { type: "button", class: "ingot", onclick: pick }));
    const hinted = placesOf(view.hint?.values ?? [], view.ingots);
    buttons().forEach((ingot, position) => {
      const value = view.ingots[position];
      if (value === undefined) return ingot.remove();
      setAttributes(setFittedNumber(ingot, value), { "aria-pressed": view.picked.includes(position), "data-hinted": hinted.includes(position) });
    });
    setAttributes(ingots, { "data-cold": view.deadEnd });
  }

  /**
   * @param {ForgeView} view
   * @param {number} [delay]
   */
  function drawBoard(view, delay = 0) {
    element.style.setProperty("--heat", String(view.forged / view.goal));
    plaque.replaceWith((plaque = targetPlaque(view.target)));
    gauge.draw(view.rating);
    drawIngots(view);
    dropIn([plaque, ...buttons()], delay);
  }

  /**
   * Flies copies of the two ingots to where the new one lands.
   * @param {{ingot: HTMLElement, from: Box}[]} pair
   * @param {Box} landing
   */
  function fly(pair, landing) {
    for (const { ingot, from } of pair) {
      const copy = visualCopy(ingot);
      const [x, y] = [landing.x - from.x, landing.y - from.y];
      const translate = ["0 0", `${x / 2}px calc(${y}px - 1.7em)`, `${x}px ${y}px`];
      const rotate = ["0deg", `${Math.sign(x) * 9}deg`, "0deg"];
      copy.classList.add("hot");
      overlay(props, copy, from, () => animate(copy, { translate, rotate }, FLIGHT_MS, { easing: "ease-in" }));
    }
  }

  /**
   * Hides the new ingot until the two copies land. Then sparks fly, and the ingot cools from white heat.
   * @param {HTMLElement} ingot
   * @param {Box} landing
   * @param {number} sparkCount
   */
  function strike(ingot, landing, sparkCount) {
    animate(ingot, { opacity: [0, 0] }, FLIGHT_MS);
    setTimeout(() => {
      animate(anvil, { translate: ["0 .2em", "0 0"] }, 220);
      animate(ingot, { filter: COOLING }, 700);
      pop(ingot);
      sparks(props, landing, sparkCount);
    }, FLIGHT_MS);
  }

  /**
   * @param {ForgeView} view
   * @param {Fusion} fusion
   */
  async function fuse(view, { kind, step, left, right }) {
    const before = buttons().map((ingot) => ({ ingot, from: boxOf(ingot) }));
    const [made, spent] = before.filter((_, position) => position === left || position === right);
    if (!made || !spent) return;
    // The row closes up by half an ingot from each end. Calculating that, rather than measuring it, avoids a layout.
    const closing = (spent.from.x - made.from.x) / Math.abs(left - right) / 2;
    const landing = { ...made.from, x: made.from.x + closing, y: Math.max(made.from.y, spent.from.y) };
    fly([made, spent], landing);
    spent.ingot.remove();
    if (kind === "forged") {
      setAttributes(setFittedNumber(made.ingot, step.result), { "aria-pressed": false });
      animate(made.ingot, { opacity: [0, 0] }, FLIGHT_MS);
      return new Promise((resolve) => afterPaint(() => resolve(showForged(view, made.ingot, landing))));
    }
    drawIngots(view);
    for (const { ingot, from } of before.filter((other) => other !== made && other !== spent)) {
      animate(ingot, { translate: [`${from.x < spent.from.x ? -closing : closing}px`, "0"] }, FLIGHT_MS);
    }
    strike(made.ingot, landing, 12);
  }

  /**
   * Keeps copies of the finished ingot and its plaque in view, while the next board is drawn behind them.
   * @param {ForgeView} view
   * @param {HTMLElement} made
   * @param {Box} landing
   */
  async function showForged(view, made, landing) {
    const plaqueBox = boxOf(plaque);
    const opacity = [1, 1, view.phase === "playing" ? 0 : 1];
    const holds = [made, plaque].map((part) => {
      const copy = visualCopy(part);
      copy.classList.add("struck");
      const linger = () => animate(copy, { opacity, offset: [0, 0.85, 1] }, HOLD_MS, { easing: "linear" });
      const hold = overlay(props, copy, part === made ? landing : plaqueBox, linger);
      if (part === made) strike(copy, landing, 30);
      else pop(copy, FLIGHT_MS);
      return hold;
    });
    if (view.phase === "playing") drawBoard(view, HOLD_MS - 60);
    else for (const part of [made, plaque]) animate(part, { opacity: [0, 0] }, HOLD_MS);
    await Promise.all(holds);
  }

  return {
    element,
    ingots,
    focus,
    drawRating: gauge.draw,
    /**
     * @param {ForgeView} view
     * @param {import("../../engine/types.js").ForgeEvent} [event] What led to this view. Absent when a board is first shown.
     * @returns {Promise<unknown>} Resolves when a forged board has left the screen.
     */
    async draw(view, event) {
      finishEffects();
      if (!event || event.kind === "skipped") return drawBoard(view);
      if ("step" in event) return fuse(view, event);
      drawIngots(view);
      if (event.kind === "undone") dropIn(buttons());
      if (event.kind === "refused") shake(ingots);
    },
  };
}
