// Every ruleset that a classroom page offers: the site's own, then the built-in ones that it does not publish.
import { h } from "../dom.js";
import { gameOf } from "../engine.js";
import { site } from "../site.js";
import { levelName, t } from "./words.js";

/** @type {import("../site.js").NamedRuleset[]} */
const builtIn = JSON.parse(document.querySelector("[data-builtin-rulesets]")?.getAttribute("data-builtin-rulesets") ?? "[]");

export const rulesets = [...site.rulesets, ...builtIn.filter(({ name }) => !site.rulesets.some((own) => own.name === name))];

/** @param {string} name */
export const rulesetNamed = (name) => rulesets.find((ruleset) => ruleset.name === name);

/**
 * The level that a rules text belongs to, or its game alone if the site has no such level.
 * @param {string} rules
 */
export const nameOfRules = (rules) => levelName(rulesets.find((known) => known.rules === rules) ?? { game: gameOf(rules) });

/** @param {"name" | "rules"} value What the list gives for the ruleset chosen. */
export function rulesetField(value) {
  const options = rulesets.map((ruleset) => h("option", { value: ruleset[value] }, levelName(ruleset)));
  const select = h("select", { name: "ruleset" }, ...options);
  return { select, element: h("label", { class: "field" }, t("classroom.form.ruleset"), " ", select) };
}
