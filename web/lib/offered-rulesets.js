// The rulesets that practice and the tools offer. Only those pages are told of the built-in ones.
import { site } from "./site.js";

/**
 * @param {string} name An attribute.
 * @returns {import("./site.js").NamedRuleset[] | null}
 */
const rulesetsInAttribute = (name) => JSON.parse(document.querySelector(`[${name}]`)?.getAttribute(name) ?? "null");

const builtIn = rulesetsInAttribute("data-builtin-rulesets") ?? [];

export const siteAndBuiltIn = [...site.rulesets, ...builtIn.filter(({ name }) => !site.rulesets.some((own) => own.name === name))];
export const offered = rulesetsInAttribute("data-offered") ?? siteAndBuiltIn;
