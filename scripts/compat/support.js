// What MDN's compatibility data says of the oldest browsers.
import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "../oldest-browsers.js";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const VERSIONS = { ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari };

/**
 * @param {string} feature Its path in the data, such as "api.CompressionStream".
 * @returns {import("@mdn/browser-compat-data").CompatStatement | undefined}
 */
const recordOf = (feature) => feature.split(".").reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data)?.__compat;

/** @param {string} feature */
export const isKnown = (feature) => recordOf(feature) !== undefined;

/**
 * The oldest browsers that lack a feature, as in "safari 16". Empty for a feature that MDN does not list.
 * @param {string} feature
 * @param {string[]} [prefixes] Vendor prefixes with which the style sheet also writes the feature.
 * @returns {string[]}
 */
export function browsersLacking(feature, prefixes = []) {
  const support = recordOf(feature)?.support;
  if (!support) return [];
  const lacking = Object.entries(VERSIONS).filter(([browser, oldest]) => {
    /** @param {string | false | undefined} version */
    const isReached = (version) => Boolean(version) && parseFloat(version.replace("≤", "")) <= oldest;
    const statements = [support[browser]].flat().filter((statement) => !statement.flags && !statement.alternative_name && (!statement.prefix || prefixes.includes(statement.prefix)));
    return !statements.some((statement) => isReached(statement.version_added) && !isReached(statement.version_removed));
  });
  return lacking.map((browser) => browser.join(" "));
}
