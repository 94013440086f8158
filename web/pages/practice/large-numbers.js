// The player's choice of how many large numbers a practice board has.
import { h } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { loadSlot, saveSlot } from "../../progress/store.js";
import { t } from "../../lib/strings.js";
import { compactSelect } from "./compact-select.js";

/**
 * @param {import("../../lib/site.js").NamedRuleset} ruleset
 * @param {(accept: () => void) => void} onChoice A new choice applies only if `accept` is called, since the player may
 * decide to keep playing.
 * @returns {{element: HTMLElement | false, rules: () => string}} No element, where the ruleset has no large numbers.
 */
export function largeNumbersPicker({ name, rules }, onChoice) {
  const slot = `large ${name}`;
  const { choices } = ask("largeTiles", { rules });
  const choiceOf = (/** @type {unknown} */ value) => choices.find(({ count }) => String(count) === String(value));
  let chosen = choiceOf(loadSlot(slot));
  const shown = h("b");
  function draw() {
    select.value = String(chosen?.count ?? "");
    shown.textContent = select.value || "?";
  }
  function onchange() {
    const wanted = choiceOf(select.value);
    draw();
    onChoice(() => {
      chosen = wanted;
      saveSlot(slot, wanted?.count ?? null);
      draw();
    });
  }
  const options = choices.map(({ count }) => h("option", { value: count }, t("result.practice.large_count", { count })));
  const any = h("option", { value: "" }, t("result.practice.large_any"));
  const select = h("select", { "aria-label": t("result.practice.large"), onchange }, any, ...options);
  draw();
  const element = choices.length > 0 && compactSelect("large", select, t("result.practice.large_short"), " ", shown);
  return { element, rules: () => chosen?.rules ?? rules };
}
