// A form for typing in a board. The target's plaque and the tiles are the text boxes.
import { parseBoard } from "../lib/board-text.js";
import { h, setAttributes } from "../lib/dom.js";
import { group, iconButton } from "../ui/controls.js";
import { normaliseBoard } from "./board-link.js";
import { rulesetField } from "./rulesets.js";
import { stripThousands, stripThousandsInList } from "./thousands.js";
import { t } from "../lib/strings.js";

/** @typedef {import("./board-link.js").BoardLink} BoardLink */

const MAX_TILES = 6;
const ERASER_ICON = "M9 20h11M9 20l-5-5L14 5l6 6-9 9m-2.5-9.5 6 6";
const SEPARATORS = /[\s,;]+/;
/** Matches a partly typed "1,000", the only tile that can have a thousands separator. */
const PARTIAL_THOUSAND = /^1[\s,]0{0,2}$/;

/** @param {string} label */
function numberBox(label) {
  const box = h("input", { inputmode: "numeric", "aria-label": label, placeholder: "?" });
  return setAttributes(box, { onfocus: () => box.select(), oninput: () => setBoxText(box, box.value) });
}

/**
 * @param {HTMLInputElement} box
 * @param {string} text
 */
function setBoxText(box, text) {
  if (box.value !== text) box.value = text;
  box.style.setProperty("--length", String(text.length || 1));
}

/**
 * Focuses a box. That selects its text, so if `typed` was just put there, the caret moves to the end to let typing continue.
 * @param {HTMLInputElement} box
 * @param {string} [typed]
 */
function moveTo(box, typed) {
  box.focus();
  if (typed) box.setSelectionRange(box.value.length, box.value.length);
}

/**
 * The reason why the input is not a board, or "" if it is one. The engine checks whether the numbers are too large.
 * @param {string[]} tiles
 * @param {string} target
 */
function inputError(tiles, target) {
  if (tiles.some((tile) => SEPARATORS.test(tile))) return t("classroom.form.too_many", { limit: MAX_TILES });
  const text = [...tiles, target].find((number) => number && !/^0*[1-9]\d*$/.test(number));
  if (text) return t(/^(0+|[-−]\d+)$/.test(text) ? "classroom.form.too_small" : "classroom.form.not_whole", { text });
  if (tiles.length < 2) return t("classroom.form.too_few");
  return target ? "" : t("classroom.form.no_target");
}

/**
 * @param {string} action The label of the button.
 * @param {(link: BoardLink) => unknown} onSubmit
 * @param {(reason: string) => unknown} onError Called when the input is not a board.
 */
export function boardForm(action, onSubmit, onError) {
  const target = numberBox(t("classroom.form.target"));
  const tiles = Array.from({ length: MAX_TILES }, (_, index) => numberBox(t("classroom.form.tile", { number: index + 1 })));
  const ruleset = rulesetField("rules");
  const linkedRules = h("option", {}, t("classroom.form.linked_rules"));

  /**
   * A space or a comma moves to the next tile, so that a whole list can be typed or pasted into the first one.
   * @param {HTMLInputElement} tile
   * @param {number} index
   */
  function spreadList(tile, index) {
    if (PARTIAL_THOUSAND.test(tile.value)) return;
    setBoxText(tile, stripThousandsInList(tile.value));
    const values = tile.value.split(SEPARATORS);
    const boxes = tiles.slice(index, index + values.length);
    if (!values[0] && values.length === 2) return setBoxText(tile, values[1] ?? "");
    // If the numbers do not fit, they stay in one box and are refused later, rather than silently dropped.
    if (boxes.length < 2 || values.filter(Boolean).length > boxes.length) return;
    // A list that begins at the first tile is a new board.
    if (index === 0) for (const box of tiles) setBoxText(box, "");
    boxes.forEach((box, place) => values[place] && setBoxText(box, values[place]));
    moveTo(boxes[boxes.length - 1], values[boxes.length - 1]);
  }

  tiles.forEach((tile, index) => {
    tile.addEventListener("input", () => {
      const [, list = "", goal] = /^(.*?)\s*=\s*(.*)$/.exec(tile.value) ?? [];
      if (goal !== undefined) setBoxText(tile, list);
      spreadList(tile, index);
      if (goal) setBoxText(target, goal);
      if (goal !== undefined) moveTo(target, goal);
    });
  });

  function clear() {
    for (const box of [target, ...tiles]) setBoxText(box, "");
    target.focus();
    element.dispatchEvent(new Event("input"));
  }

  /** The board in the form, or the reason why there is none. */
  function inspect() {
    const [typed = "", ...places] = [target, ...tiles].map((box) => box.value.normalize("NFKC").trim());
    const goal = stripThousands(typed);
    const numbers = places.flatMap((place) => (PARTIAL_THOUSAND.test(place) ? place.split(SEPARATORS) : place)).filter(Boolean);
    const error = inputError(numbers, goal);
    const board = !error && normaliseBoard(`${numbers.join(",")}=${goal}`);
    return { error, link: board ? { rules: ruleset.select.value, board } : null };
  }

  /** The board in the form, or null after reporting why there is none. */
  function read() {
    const { error, link } = inspect();
    if (error) onError(error);
    return link;
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const link = read();
    if (link) onSubmit(link);
  }

  const element = h(
    "form",
    { class: "board-form", autocomplete: "off", onsubmit: submit },
    h("label", { class: "plaque" }, h("span", {}, t("classroom.form.target")), target),
    group("blank-tiles", t("classroom.form.tiles"), ...tiles),
    setAttributes(iconButton(t("classroom.form.clear"), ERASER_ICON, clear), { class: "button clear" }),
    h("div", { class: "send" }, ruleset.element, h("button", { class: "button primary" }, action)),
  );

  return {
    element,
    ruleset: ruleset.select,
    read,
    /** The board in the form, or null. Reports nothing. */
    peek: () => inspect().link,
    /** @param {BoardLink} link */
    show({ rules, board }) {
      const parts = parseBoard(board);
      setBoxText(target, parts.target);
      tiles.forEach((tile, index) => setBoxText(tile, parts.tiles[index] ?? ""));
      const isListed = [...ruleset.select.options].some((option) => option.value === rules);
      if (!isListed) ruleset.select.append(setAttributes(linkedRules, { value: rules }));
      ruleset.select.value = rules;
    },
  };
}
