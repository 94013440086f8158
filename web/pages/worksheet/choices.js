// Reads a teacher's choices from the worksheet form, and writes them to it.
import { h } from "../../lib/dom.js";

/** @typedef {Record<string, string>} Choices By the names of the form's fields. */

/** Short enough to read off a printed key and type again. */
export const randomSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));

/**
 * @param {HTMLFormElement} form
 * @returns {Choices}
 */
export function choicesInForm(form) {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join("").trim()]));
}

/**
 * Shows the fields of one kind of sheet. The others keep what was typed, but are no longer read.
 * @param {HTMLFormElement} form
 * @param {string} kind
 */
export function showKind(form, kind) {
  for (const fields of form.querySelectorAll("fieldset")) {
    if (fields.dataset.kind) fields.hidden = fields.disabled = fields.dataset.kind !== kind;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Choices} choices
 * @param {import("../../engine/types.js").Rules} rules What applies where there is no choice.
 */
export function fillForm(form, choices, rules) {
  const [tiles_from, tiles_to] = rules.tileRange;
  const [targets_from, targets_to] = rules.targetRange;
  /** @type {Record<string, number>} */
  const standard = { tile_count: rules.tileCount, tiles_from, tiles_to, targets_from, targets_to };
  const kind = choices.kind ?? "boards";
  showKind(form, kind);
  addMissingOption(form, kind, choices[kind]);
  for (const input of [...form.elements].filter((element) => element instanceof HTMLInputElement)) {
    // Two kinds of sheet have operator fields, and the choice applies only to the visible kind.
    const chosen = input.name === "operators" && input.matches(":disabled") ? undefined : choices[input.name];
    if (input.type === "checkbox") input.checked = (chosen ?? rules.operators.join("")).includes(input.value);
    else if (input.type === "radio") input.checked = chosen === undefined ? input.defaultChecked || !input.value : input.value === chosen;
    else Object.assign(input, { value: chosen ?? "", placeholder: standard[input.name] ?? "" });
  }
}

/**
 * Adds a radio button for a times table or a total that is in the URL but not in the form.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} [value]
 */
function addMissingOption(form, name, value) {
  const options = [...form.querySelectorAll("input")].filter((input) => input.name === name);
  if (!value || options.some((option) => option.value === value)) return;
  options[0]?.closest("fieldset")?.append(h("label", {}, h("input", { type: "radio", name, value }), value));
}
