// A solution, step by step.
import { h } from "../lib/dom.js";
import { animate } from "./effects.js";
import { t } from "../lib/strings.js";
import { stepInSigns } from "./operators.js";

const STEP_MS = 350;

/**
 * @param {import("../engine/types.js").Solution} solution
 * @param {HTMLElement} [action] A button to go beside the expression.
 */
export function stepsCard({ steps, expression }, action) {
  const rows = steps.map((step) => h("li", {}, h("span", { class: "expression" }, stepInSigns(step))));
  rows.forEach((row, index) => {
    animate(row, { opacity: [0, 1], translate: ["-1em", "0"] }, STEP_MS, { delay: index * STEP_MS, fill: "backwards" });
  });
  const list = h("ol", { class: "steps", "aria-label": t("result.steps") }, ...rows);
  return h("section", { class: "card listing" }, list, h("div", { class: "whole" }, h("p", { class: "expression" }, expression), action));
}
