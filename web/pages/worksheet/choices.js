// Reads a teacher's choices from the worksheet form, and writes them to it.
import { h } from "../../lib/dom.js";

/** @typedef {Record<string, string>} Choices By the names of the form's fields. */

/** Short enough to read off a printed key and type again. */
export const randomSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));

export const KINDS = ["boards", "table", "bonds"];

/**
 * The fields of one kind of sheet, with those that every kind has.
 * @param {HTMLFormElement} form
 * @param {string} kind
 */
const fieldsOf = (form, kind) =>
  [...form.elements]
    .filter((element) => element instanceof HTMLInputElement || element instanceof HTMLSelectElement)
    .filter((field) => (field.closest("[data-kind]")?.getAttribute("data-kind") ?? kind) === kind);

/**
 * @param {HTMLFormElement} form
 * @param {string} [kind] By default, the kind of sheet that is showing.
 * @returns {Choices}
 */
export function choicesInForm(form, kind = String(new FormData(form).get("kind"))) {
  /** @type {Choices} */
  const choices = {};
  for (const field of fieldsOf(form, kind)) {
    if (field.matches(":checked, :not([type=radio], [type=checkbox])")) choices[field.name] = (choices[field.name] ?? "") + field.value.trim();
  }
  return { ...choices, kind };
}

/**
 * Shows the fields of one kind of sheet. The others keep what was typed.
 * @param {HTMLFormElement} form
 * @param {string} kind
 */
export function showKind(form, kind) {
  for (const fields of form.querySelectorAll("fieldset")) {
    if (fields.dataset.kind) fields.hidden = fields.disabled = fields.dataset.kind !== kind;
  }
}

/**
 * Shows the chosen kind of sheet and fills in its fields. The fields of the other kinds stay as the teacher left them.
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
  for (const input of fieldsOf(form, kind)) {
    const chosen = choices[input.name];
    if (input instanceof HTMLSelectElement) input.value = chosen ?? "";
    else if (input.type === "checkbox") input.checked = (chosen ?? rules.operators.join("")).includes(input.value);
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
