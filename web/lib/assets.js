// Loads style sheets and strings on demand.
import { h } from "./dom.js";
import { assetUrl, download } from "./download.js";
import { site } from "./site.js";
import { addStrings } from "./strings.js";

/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();

/**
 * Adds one of the theme's style sheets to the page, once. The publisher's custom.css stays last, so that its rules win.
 * @param {string} name
 */
export function loadStyles(name) {
  const href = assetUrl(`css/${name}.css`);
  const loading =
    styleSheets.get(name) ??
    new Promise((onload, onerror) =>
      document.head.insertBefore(h("link", { rel: "stylesheet", href, onload, onerror }), document.querySelector("link[data-custom]")),
    );
  styleSheets.set(name, loading);
  return loading;
}

/**
 * Resolves to a module once its style sheets have arrived too.
 * @template Module
 * @param {Promise<Module>} module An `import()`.
 * @param {...string} names
 */
export const withStyles = async (module, ...names) => (await Promise.all([module, ...names.map(loadStyles)]))[0];

/**
 * A day's page starts with only the strings that a new board shows. This adds the rest, which web/manifest.json calls "pages".
 * @returns {Promise<unknown>}
 */
export const loadAllStrings = () => import(assetUrl(`strings/${site.language}/pages.js`));

/** Adds only the strings of the engine's messages. The file is small, because a first move waits for it. */
export async function loadEngineStrings() {
  addStrings(await (await download(assetUrl(`strings/${site.language}/engine.json`))).json());
}
