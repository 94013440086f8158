// A `<select>` that is as narrow as the other buttons beside the heading.
import { h } from "../../lib/dom.js";

/**
 * Lays `select`, invisibly, over a face that shows what it is for.
 * @param {string} kind A class.
 * @param {HTMLSelectElement} select
 * @param {...(Node | string)} face
 */
export const compactSelect = (kind, select, ...face) => h("div", { class: `button choice ${kind}` }, h("span", { "aria-hidden": true }, ...face), select);
