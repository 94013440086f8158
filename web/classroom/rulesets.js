// The rulesets that practice and the tools offer, and the further ones that a link may name.
import { h } from "../lib/dom.js";
import { boardRules, gameOf } from "../engine/engine.js";
import { offered, siteAndBuiltIn } from "../lib/offered-rulesets.js";
import { levelName } from "./descriptions.js";
import { t } from "../lib/strings.js";

export const rulesets = offered;
const known = [...rulesets, ...siteAndBuiltIn];

/** @param {string} name */
export const rulesetNamed = (name) => known.find((ruleset) => ruleset.name === name);

/** @param {string} name */
export const offeredRuleset = (name) => rulesets.find((ruleset) => ruleset.name === name);

/**
 * The level that a rules text belongs to, or its game alone if the site has no such level.
 * @param {string} rules
 */
export const nameOfRules = (rules) => levelName(known.find((ruleset) => boardRules(ruleset.rules) === boardRules(rules)) ?? { game: gameOf(rules) });

/** @param {"name" | "rules"} value What the `<select>`'s value is: the chosen ruleset's name, or the rules of its boards. */
export function rulesetField(value) {
  const options = rulesets.map((ruleset) => h("option", { value: value === "name" ? ruleset.name : boardRules(ruleset.rules) }, levelName(ruleset)));
  const select = h("select", { name: "ruleset" }, ...options);
  return { select, element: h("label", { class: "field" }, t("classroom.form.ruleset"), " ", select) };
}
