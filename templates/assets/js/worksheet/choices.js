// A teacher's choices for a worksheet, in the form and in the address.
import { rulesets } from "../classroom/rulesets.js";

/** As many as fill one page. */
const DEFAULT_COUNT = "12";

/** @typedef {Record<string, string>} Choices By the names of the form's fields. */

/** Short enough to read off a printed key and type again. */
export const randomSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));

/**
 * Whatever the address leaves out has its default. The operators' is the ruleset's own.
 * @returns {Choices}
 */
export function choicesInAddress() {
  const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { ruleset: rulesets[0]?.name ?? "", count: DEFAULT_COUNT, seed: randomSeed(), ...given };
}

/** @param {Choices} choices */
export function writeAddress(choices) {
  const given = Object.entries(choices).filter(([name, value]) => value || name === "seed");
  history.replaceState(null, "", `#${new URLSearchParams(given)}`);
}

/**
 * @param {HTMLFormElement} form
 * @returns {Choices}
 */
export function choicesInForm(form) {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join("").trim()]));
}

/**
 * @param {HTMLFormElement} form
 * @param {Choices} choices
 * @param {import("../engine.js").Rules} rules What applies where there is no choice.
 */
export function fillForm(form, choices, rules) {
  const operators = choices.operators ?? rules.operators.join("");
  const [tiles_from, tiles_to] = rules.tileRange;
  const [targets_from, targets_to] = rules.targetRange;
  /** @type {Record<string, number>} */
  const standard = { tile_count: rules.tileCount, tiles_from, tiles_to, targets_from, targets_to };
  for (const input of form.querySelectorAll("input")) {
    const chosen = choices[input.name] ?? "";
    if (input.type === "checkbox") input.checked = operators.includes(input.value);
    else if (input.type === "radio") input.checked = input.value === chosen;
    else Object.assign(input, { value: chosen, placeholder: standard[input.name] ?? "" });
  }
}

/**
 * A range as the engine reads it. With neither end chosen it is empty, so that a deck stays a deck.
 * @param {Choices} choices
 * @param {"tiles" | "targets"} name
 * @param {[number, number]} standard The ruleset's own.
 */
export function rangeOf(choices, name, [lowest, highest]) {
  const [from, to] = [choices[`${name}_from`], choices[`${name}_to`]];
  return from || to ? `${from || lowest}-${to || highest}` : "";
}
