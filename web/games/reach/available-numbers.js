// Step entry's row of tiles.
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { animate, boxIn, visualCopy, dropIn, overlay, pop, finishEffects, sparks } from "../../ui/effects.js";
import { t } from "../../lib/strings.js";
import { numberGroup } from "../../ui/controls.js";
import { setFittedNumber } from "../../ui/pictures.js";

/** @typedef {import("../../engine/types.js").StepsView["tiles"]} Row */
/** @typedef {{picked: number[], hinted: string[]}} Marks */

const FLIGHT_MS = 170;

/** Fonts draw the digits of a fraction smaller, at about this share of their usual width. */
const FRACTION_WIDTH = 0.65;

/**
 * Writes a value on a tile. A fraction goes below its whole part, where one line would make both too small to read.
 * @param {HTMLElement} tile
 * @param {string} value
 */
function label(tile, value) {
  const [, whole = "", fraction] = /^(.*?)(\d+⁄\d+|[½⅓⅔¼¾])$/.exec(value) ?? [];
  setFittedNumber(tile, value).classList.toggle("fraction", Boolean(fraction));
  if (!fraction) return;
  tile.style.setProperty("--length", String(Math.max(whole.trim().length, fraction.length * FRACTION_WIDTH)));
  setChildren(tile, h("b", {}, whole, h("wbr"), fraction));
}

/**
 * @param {number} count
 * @param {(place: number) => void} onPick
 */
export function tileRack(count, onPick) {
  const tiles = Array.from({ length: count }, (_, place) => h("button", { type: "button", class: "tile", onclick: () => onPick(place) }));
  const element = numberGroup("tiles", t("play.reach.tiles"), ...tiles);
  dropIn(tiles);

  return {
    element,
    /** @param {number} place */
    focus: (place) => tiles[place]?.focus({ preventScroll: true }),
    /**
     * @param {Row} row
     * @param {Marks} marks
     */
    draw(row, { picked, hinted }) {
      const pointers = [...hinted];
      tiles.forEach((tile, place) => {
        const value = row[place]?.value ?? null;
        const pointer = value === null ? -1 : pointers.indexOf(value);
        if (pointer >= 0) pointers.splice(pointer, 1);
        if (value === null) setChildren(tile);
        else label(tile, value);
        setAttributes(tile, {
          disabled: value === null,
          "aria-hidden": value === null || null,
          "aria-pressed": picked.includes(place),
          "data-made": Boolean(row[place]?.isMade),
          "data-hinted": pointer >= 0,
        });
      });
    },
    /**
     * Call it before the row is drawn again. The first tile flies into the second, and sparks fly.
     * @param {number[]} places
     */
    fuse([first = 0, second = 0]) {
      const [from, onto] = [tiles[first], tiles[second]];
      if (!from || !onto) return;
      finishEffects();
      const [start, landing] = [boxIn(element, from), boxIn(element, onto)];
      const translate = ["0 0", `${(landing.x - start.x) / 2}px -1em`, `${landing.x - start.x}px ${landing.y - start.y}px`];
      overlay(element, visualCopy(from), start, (copy) => animate(copy, { translate, opacity: [1, 1, 0.4] }, FLIGHT_MS, { easing: "ease-in" }));
      pop(onto, FLIGHT_MS);
      setTimeout(() => sparks(element, landing, 8), FLIGHT_MS);
    },
  };
}
