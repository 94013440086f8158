// The player's choice of how many large numbers a practice board has.
import { h } from "../dom.js";
import { ask } from "../engine.js";
import { loadSlot, saveSlot } from "../progress/store.js";
import { t } from "../strings.js";

/**
 * @param {import("../site.js").NamedRuleset} ruleset
 * @param {() => void} onChange
 * @returns {{element: HTMLElement | false, rules: () => string}} No element, where the ruleset has no large numbers.
 */
export function largePicker({ name, rules }, onChange) {
  const slot = `large ${name}`;
  const { choices } = ask("large", rules);
  const option = (/** @type {{count: number}} */ { count }) => h("option", { value: count, selected: count === loadSlot(slot) }, t("result.practice.large_count", { count }));
  const chosen = () => choices.find(({ count }) => String(count) === select.value);
  const shown = h("b");
  const draw = () => (shown.textContent = String(chosen()?.count ?? "?"));
  function onchange() {
    saveSlot(slot, chosen()?.count ?? null);
    draw();
    onChange();
  }
  const any = h("option", { value: "" }, t("result.practice.large_any"));
  const select = h("select", { "aria-label": t("result.practice.large"), onchange }, any, ...choices.map(option));
  draw();
  // The list itself lies unseen over a face that is as narrow as the other tools.
  const face = h("span", { "aria-hidden": true }, t("result.practice.large_short"), " ", shown);
  return { element: choices.length > 0 && h("div", { class: "button large" }, face, select), rules: () => chosen()?.rules ?? rules };
}
