// The player's choice of one idea to practise, which the page's address keeps.
import { h, icon, setChildren } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { t } from "../../lib/strings.js";
import { ideaName } from "../../ui/explanation.js";
import { compactSelect } from "./compact-select.js";

const PARAMETER = "idea";
const BULB_ICON = "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z";

export const ideaInAddress = () => new URLSearchParams(location.search).get(PARAMETER) || undefined;

/** @param {string} [idea] */
export function putIdeaInAddress(idea) {
  const address = new URL(location.href);
  if (idea) address.searchParams.set(PARAMETER, idea);
  else address.searchParams.delete(PARAMETER);
  history.replaceState(history.state, "", address);
}

/** @param {(idea: string | undefined) => void} onChoice The picker shows a new choice only once `show` is called with it. */
export function ideaPicker(onChoice) {
  /** @type {{rules: string, ideas: string[]} | undefined} Finding these takes a search, so they are kept. */
  let ready;
  let shown = "";
  function onchange() {
    const wanted = select.value || undefined;
    select.value = shown;
    onChoice(wanted);
  }
  const anyIdea = h("option", { value: "" }, t("result.practice.idea_any"));
  const select = h("select", { "aria-label": t("result.practice.idea"), onchange }, anyIdea);
  const element = compactSelect("idea", select, icon(BULB_ICON), h("span", {}, t("result.practice.idea")));

  /**
   * Offers the ideas that `rules` deal readily, with the one in play selected.
   * @param {string} rules
   * @param {string} [idea]
   */
  function show(rules, idea) {
    if (ready?.rules !== rules) ready = { rules, ideas: ask("ideas", { rules }) };
    // A link may have asked for a rarer idea.
    const ideas = [...new Set(idea ? [...ready.ideas, idea] : ready.ideas)];
    setChildren(select, anyIdea, ...ideas.map((name) => h("option", { value: name }, ideaName(name))));
    select.value = shown = idea ?? "";
    element.classList.toggle("chosen", Boolean(idea));
  }
  return { element, show };
}
