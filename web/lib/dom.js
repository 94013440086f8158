// Builds elements. Text only ever enters as text nodes, never as markup.
// The scripts use no framework: they pass what the player did to the engine, and draw its reply with these helpers.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Makes an HTML element: `h("button", { class: "button", onclick: undo }, t("play.undo"))`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return setChildren(setAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * Makes an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return setChildren(setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * A decorative line icon.
 * @param {string} drawing Path data on a 24 by 24 grid.
 */
export const icon = (drawing) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: drawing }));

/**
 * Sets attributes. A function listens for the event named after "on"; null, undefined and false remove the
 * attribute, except that `aria-*` keeps "false".
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const absent = value === null || value === undefined || (value === false && !name.startsWith("aria-"));
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (absent) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replaces an element's children, leaving out the empty ones.
 * @template {Element} Target
 * @param {Target} element
 * @param {...Child} children
 */
export function setChildren(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * The element with this id, which the page's template must provide.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element with the id "${id}".`);
  return element;
}
