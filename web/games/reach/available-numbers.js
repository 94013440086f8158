// Step entry's row of available numbers: the tiles that are still unused, and the results of steps.
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { placesOf } from "../../lib/places.js";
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
 * @param {string[]} dealt
 * @param {(place: number, tile: HTMLElement) => void} onPick
 */
export function availableNumbers(dealt, onPick) {
  /** @type {HTMLButtonElement[]} */
  const tiles = dealt.map((_, place) => h("button", { type: "button", class: "tile", onclick: () => onPick(place, tiles[place]) }));
  const element = numberGroup("tiles", t("play.reach.tiles"), ...tiles);

  /**
   * @param {Row} row
   * @param {Marks} marks
   */
  function draw(row, { picked, hinted }) {
    const values = tiles.map((_, place) => row[place]?.value ?? null);
    const hintedPlaces = placesOf(hinted, values);
    tiles.forEach((tile, place) => {
      const value = values[place];
      if (value === null) setChildren(tile);
      else label(tile, value);
      setAttributes(tile, {
        disabled: value === null,
        "aria-hidden": value === null || null,
        "aria-pressed": picked.includes(place),
        "data-made": Boolean(row[place]?.isMade),
        "data-hinted": hintedPlaces.includes(place),
      });
    });
  }

  draw(dealt.map((value) => ({ value, isMade: false })), { picked: [], hinted: [] });
  dropIn(tiles);

  return {
    element,
    draw,
    /** @param {number} place */
    focus: (place) => tiles[place]?.focus({ preventScroll: true }),
    focusFirst: () => tiles.find((tile) => !tile.disabled)?.focus({ preventScroll: true }),
    /**
     * Animates the first tile flying into the second. Call this before the row is drawn again.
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
