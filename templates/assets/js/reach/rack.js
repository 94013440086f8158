// Step entry's row of tiles. A result takes the place of its second number, where the finger already is.
import { fill, h, set } from "../dom.js";
import { animate, boxIn, copyOf, dropIn, overlay, pop, settle, sparks } from "../play/effects.js";
import { t } from "../strings.js";
import { numberGroup } from "../ui/controls.js";
import { engrave } from "../ui/pictures.js";

/** @typedef {import("../engine.js").Step} Step */
/** @typedef {{picked: number[], hinted: string[], nearest: string | null}} Marks */

const FLIGHT_MS = 170;

/**
 * @param {string[]} dealt
 * @param {(place: number) => void} onPick
 */
export function tileRack(dealt, onPick) {
  const tiles = dealt.map((_, place) => h("button", { type: "button", class: "tile", onclick: () => onPick(place) }));
  const element = numberGroup("tiles", t("play.reach.tiles"), ...tiles);
  /** @type {(string | null)[]} */
  let values = dealt;
  /** @type {Set<number>} */
  let made = new Set();
  /** @type {number[][]} The places tapped for each step. Working does not say which of two equal tiles it took. */
  let taps = [];
  dropIn(tiles);

  return {
    element,
    /** @param {number} place */
    valueAt: (place) => values[place] ?? null,
    values: () => values,
    /** @param {number} place */
    focus: (place) => tiles[place]?.focus({ preventScroll: true }),
    /**
     * @param {Step[]} steps
     * @param {number[]} [lastTaps] The places of the last step's numbers, if it has just been made.
     */
    arrange(steps, lastTaps) {
      if (lastTaps) taps[steps.length - 1] = lastTaps;
      values = [...dealt];
      made = new Set();
      taps = steps.map(({ left, right, result }, line) => {
        let [first = -1, second = -1] = taps[line] ?? [];
        if (values[first] !== left || values[second] !== right) {
          first = values.indexOf(left);
          second = values.findIndex((value, place) => value === right && place !== first);
        }
        [values[first], values[second]] = [null, result];
        made.add(second);
        return [first, second];
      });
    },
    /** @param {Marks} marks */
    draw({ picked, hinted, nearest }) {
      const pointers = [...hinted];
      tiles.forEach((tile, place) => {
        const value = values[place] ?? null;
        const pointer = value === null ? -1 : pointers.indexOf(value);
        if (pointer >= 0) pointers.splice(pointer, 1);
        if (value === null) fill(tile);
        else engrave(tile, value);
        set(tile, {
          disabled: value === null,
          "aria-hidden": value === null || null,
          "aria-pressed": picked.includes(place),
          "data-made": value !== null && made.has(place),
          "data-hinted": pointer >= 0,
          "data-nearest": nearest !== null && place === values.indexOf(nearest),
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
      settle();
      const [start, landing] = [boxIn(element, from), boxIn(element, onto)];
      const translate = ["0 0", `${(landing.x - start.x) / 2}px -1em`, `${landing.x - start.x}px ${landing.y - start.y}px`];
      overlay(element, copyOf(from), start, (copy) => animate(copy, { translate, opacity: [1, 1, 0.4] }, FLIGHT_MS, { easing: "ease-in" }));
      pop(onto, FLIGHT_MS);
      setTimeout(() => sparks(element, landing, 8), FLIGHT_MS);
    },
  };
}
