// Finds a day's boards: in this page, in the day's own file, or, past the last built day, from the dealer.
import { dayNumber } from "../calendar.js";
import { byId } from "../dom.js";
import { ask, loadEngine } from "../engine.js";
import { site, siteUrl } from "../site.js";

/** @typedef {import("../site.js").NamedRuleset & {boards?: string}} DayRuleset Without boards, they are yet to be dealt. */

/**
 * @param {string} path From the site's root.
 */
async function download(path) {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}.`);
  return response;
}

/** The boards that this page was built with. */
export const builtRulesets = () =>
  [...byId("day").querySelectorAll("section")].map((section) => /** @type {DayRuleset} */ ({ ...section.dataset }));

/**
 * The day's rulesets. Also shows its note, if it has one.
 * @param {string} date
 * @returns {Promise<DayRuleset[]>}
 */
export async function openDay(date) {
  const built = document.getElementById("day");
  const note = document.getElementById("note");
  if (note && date === built?.dataset.date) {
    note.hidden = !note.hasChildNodes();
    return builtRulesets();
  }
  if (site.last && date > site.last) return site.rulesets;
  const day = await (await download(`${date}/boards.json`)).json();
  // The boards can be played without their note.
  if (note && day.note) await borrowNote(date, note).catch(console.warn);
  return day.rulesets;
}

/**
 * Moves the note of the day's own page into this one.
 * @param {string} date
 * @param {HTMLElement} note
 */
async function borrowNote(date, note) {
  const response = await download(`${date}/`);
  const source = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("note");
  if (!source) return;
  for (const name of ["href", "src"]) {
    for (const element of source.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", response.url).href);
    }
  }
  note.replaceChildren(...source.childNodes);
  note.hidden = false;
}

/**
 * @param {string} date
 * @param {DayRuleset} ruleset
 */
export async function boardsOf(date, { rules, boards }) {
  if (boards) return boards;
  await loadEngine();
  return ask("deal", rules, site.seed, dayNumber(date)).boards;
}
