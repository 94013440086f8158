// Looks up text in the site's string catalogue. The generator writes the catalogue as scripts, one set for each language,
// and `module_script` loads those that web/manifest.json lists for the page.
//
// A day's page starts with only the manifest's "game" strings. A key that shows before the engine has arrived must be listed
// there, because `t` returns the bare key of a string that is not loaded.
import { site } from "./site.js";

/**
 * Each value is a text, or a text for each plural form.
 * @type {Record<string, string | Record<string, string>>}
 */
const strings = (/** @type {any} */ (globalThis).sumsmithStrings ??= {});

/** @param {typeof strings} more */
export const addStrings = (more) => void Object.assign(strings, more);

/**
 * The text of a key, with its `{placeholders}` filled in. The argument `count` picks among plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} [args]
 * @returns {string}
 */
export function t(key, args = {}) {
  const entry = strings[key] ?? key;
  const text = typeof entry === "string" ? entry : pluralForm(entry, Number(args.count));
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => String(args[name] ?? placeholder));
}

/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/**
 * @param {Record<string, string>} forms
 * @param {number} count
 */
function pluralForm(forms, count) {
  pluralRules ??= new Intl.PluralRules(site.language);
  return forms[pluralRules.select(count)] ?? forms.other ?? "";
}

/**
 * The text of a message from the engine.
 * @param {import("../engine/types.js").Message} message
 */
export const messageText = (message) => t(message.key, message.args);

/**
 * The text of a verdict on an answer, prefixed with the line that it is about, if any.
 * @param {import("../engine/types.js").Verdict} verdict
 */
export const verdictText = ({ message, line }) => (line ? t("rules.verdict.on_line", { line, message: messageText(message) }) : messageText(message));
