// The site's settings, which base.html writes as attributes of the root element.

/**
 * @typedef {object} NamedRuleset
 * @property {string} name
 * @property {string} title
 * @property {string} game
 * @property {string} rules The rules text, as the engine reads it.
 * @property {number} [time_limit] In seconds.
 */

const { dataset, lang } = document.documentElement;

export const site = {
  root: new URL(dataset.root ?? "./", location.href),
  // The root of the default language. Progress is stored under this path, so that all languages share it.
  top: new URL(dataset.top ?? dataset.root ?? "./", location.href),
  timezone: dataset.timezone,
  /** How Reach first opens, if the publisher has chosen. */
  entry: dataset.entry,
  title: dataset.title ?? "",
  language: lang,
  seed: dataset.seed ?? "",
  start: dataset.start ?? "",
  // The last built day. A day's own page leaves it out, so that a daily build does not rewrite the page.
  last: dataset.last ?? null,
  /** @type {NamedRuleset[]} */
  rulesets: JSON.parse(dataset.rulesets ?? "[]"),
};

/**
 * The full address of a path given from the site's root.
 * @param {string} path
 */
export const siteUrl = (path) => new URL(path, site.root).href;
