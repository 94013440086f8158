// Finds a day's boards: in this page, in the day's own file, or, past the last built day, from the dealer.
import { dayNumber } from "../lib/calendar.js";
import { byId } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { ask, loadEngine } from "../engine/engine.js";
import { scheduledLevels } from "../lib/schedule.js";
import { site, siteUrl } from "../lib/site.js";

// A day past the last built one has neither `boards` nor `first_view`.
/** @typedef {import("../lib/site.js").NamedRuleset & {boards?: string, first_view?: import("./first-view.js").FirstView}} DayRuleset */

/** @param {string} date */
export const boardsUrl = (date) => siteUrl(`${date}/boards.json`);

/** The boards that this page was built with. */
export const builtRulesets = () =>
  [...byId("day").querySelectorAll("section")].map(
    ({ dataset: { firstView, ...ruleset } }) => /** @type {DayRuleset} */ ({ ...ruleset, first_view: firstView && JSON.parse(firstView) }),
  );

/**
 * A built day's file. Past the last built day, the levels come from the schedule.
 * @param {string} date
 * @returns {Promise<{rulesets: DayRuleset[], note_html?: string}>}
 */
export const fetchDay = async (date) => (site.last && date > site.last ? { rulesets: scheduledLevels(date) } : (await download(boardsUrl(date))).json());

/**
 * Returns the day's rulesets, and shows the day's note if there is one.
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
  const day = await fetchDay(date);
  if (note && day.note_html) showNote(note, day.note_html, siteUrl(`${date}/`));
  return day.rulesets;
}

/**
 * @param {HTMLElement} note
 * @param {string} html As the build wrote it.
 * @param {string} base The URL that the note's links are relative to.
 */
function showNote(note, html, base) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const name of ["href", "src"]) {
    for (const element of body.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, new URL(element.getAttribute(name) ?? "", base).href);
    }
  }
  note.replaceChildren(...body.childNodes);
  note.hidden = false;
}

/**
 * A level's boards, which the engine deals if the day was not built. The engine must then have loaded.
 * @param {string} date
 * @param {DayRuleset} ruleset
 */
export const builtOrDealtBoards = (date, { rules, boards }) => boards ?? ask("deal", { rules, seed: site.seed, day: dayNumber(date) }).boards;

/**
 * The same, loading the engine if it is needed.
 * @param {string} date
 * @param {DayRuleset} ruleset
 */
export async function boardsOf(date, ruleset) {
  if (!ruleset.boards) await loadEngine();
  return builtOrDealtBoards(date, ruleset);
}
