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
  function onchange() {
    saveSlot(slot, chosen()?.count ?? null);
    onChange();
  }
  const any = h("option", { value: "" }, t("result.practice.large_any"));
  const select = h("select", { class: "large", "aria-label": t("result.practice.large"), onchange }, any, ...choices.map(option));
  return { element: choices.length > 0 && select, rules: () => chosen()?.rules ?? rules };
}
