// A site may disable any tool page. These helpers leave out links to a disabled tool, and mentions of it.
import { h } from "./dom.js";
import { siteUrl } from "./site.js";
import { t } from "./strings.js";

/** @param {string} page Such as "practice". */
const hasTool = (page) => !document.documentElement.dataset.without?.split(" ").includes(page);

/**
 * A button that leads to a page, if the site has that page.
 * @param {string} page
 * @param {string} label
 * @param {string} [fragment]
 * @param {string} [kind] Further classes.
 */
export const toolLink = (page, label, fragment = "", kind = "") => hasTool(page) && h("a", { class: `button ${kind}`, href: siteUrl(`${page}/${fragment}`) }, label);

/**
 * The string `key`, which mentions a tool. If the site lacks that tool, the string `<key>_alone` instead.
 * @param {string} page
 * @param {string} key
 * @param {Record<string, string | number>} [args]
 */
export const textAboutTool = (page, key, args) => t(hasTool(page) ? key : `${key}_alone`, args);
