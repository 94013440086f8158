// The site's settings, which base.html writes as attributes of the root element.

/**
 * @typedef {object} NamedRuleset
 * @property {string} name
 * @property {string} title
 * @property {string} game
 * @property {string} rules The rules text, as the engine reads it.
 * @property {number} [time_limit] In seconds.
 * @property {number[]} [weekdays] The days of the week on which the level runs, where 1 is Monday. See schedule.js.
 * @property {string} [from] Its first day.
 * @property {string} [until] Its last day.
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
  /** @type {NamedRuleset[]} Every published level, whether or not it runs today. */
  rulesets: JSON.parse(dataset.rulesets ?? "[]"),
};

/**
 * Undefined for a level that the site no longer publishes, though saves may still name it.
 * @param {string} name
 */
export const publishedLevel = (name) => site.rulesets.find((level) => level.name === name);

/**
 * The full address of a path given from the site's root.
 * @param {string} path
 */
export const siteUrl = (path) => new URL(path, site.root).href;
