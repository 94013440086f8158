// Style sheets that a page needs only now and then.
import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/**
 * Adds one of the theme's style sheets to the page, once. The publisher's stays last.
 * @param {string} name
 */
export function loadStyles(name) {
  const href = new URL(`../css/${name}.css`, import.meta.url).href;
  const loading =
    styleSheets.get(name) ??
    new Promise((onload, onerror) =>
      document.head.insertBefore(h("link", { rel: "stylesheet", href, onload, onerror }), document.querySelector("link[data-custom]")),
    );
  styleSheets.set(name, loading);
  return loading;
}
