// A site may leave any of its tools out, and nothing may then lead there.
import { h } from "./dom.js";
import { siteUrl } from "./site.js";
import { t } from "./strings.js";

/** @param {string} page Such as "practice". */
const has = (page) => !document.documentElement.dataset.without?.split(" ").includes(page);

/**
 * A button that leads to a page, if the site has that page.
 * @param {string} page
 * @param {string} label
 * @param {string} [fragment]
 * @param {string} [kind] Further classes.
 */
export const toolLink = (page, label, fragment = "", kind = "") => has(page) && h("a", { class: `button ${kind}`, href: siteUrl(`${page}/${fragment}`) }, label);

/**
 * The text of a key that speaks of a tool, or of its twin that does not.
 * @param {string} page
 * @param {string} key
 * @param {Record<string, string | number>} [args]
 */
export const textAboutTool = (page, key, args) => t(has(page) ? key : `${key}_alone`, args);
