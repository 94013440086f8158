// A board in an address: `#<rules>/<board>/`. The solver, the projector and /board/ all read the same form.
import { fragmentOf } from "../board-text.js";
import { toolLink } from "../tools.js";
import { rulesetNamed } from "./rulesets.js";
import { t } from "./words.js";

/** @typedef {{rules: string, board: string}} BoardLink */

const LABELS = { board: "play", projector: "project", solver: "solve" };

/** The address's fragment, which chat and mail programs often percent-encode on the way. */
export function fragment() {
  const text = location.hash.slice(1).toLowerCase();
  try {
    return decodeURIComponent(text).trim();
  } catch {
    return text;
  }
}

/**
 * A board written without leading zeros, or null if the text does not have a board's shape.
 * Whether its numbers are within the limits is for the engine to say.
 * @param {string} text
 */
export const tidyBoard = (text) => (/^\d+(,\d+)+=\d+$/.test(text) ? text.replace(/\b0+\B/g, "") : null);

/**
 * The board in the address, or null if there is none whole. In a link written by hand, a ruleset's name may stand
 * for its rules, and then the closing slash may be left off.
 * @returns {BoardLink | null}
 */
export function readLink() {
  // A link at the end of a sentence tends to take the full stop with it.
  const [, rules = "", text = "", closed] = /^([^/]*)\/([^/]*?)(\/?)[.,)]*$/.exec(fragment()) ?? [];
  const named = rulesetNamed(rules);
  const board = tidyBoard(text.replace(/ *([,=]) */g, "$1").trim());
  const isWhole = named || (closed && !namesUnknownRuleset());
  return board && isWhole ? { rules: named?.rules ?? rules, board } : null;
}

function namesUnknownRuleset() {
  const [name] = /^[\w-]+(?=\/|$)/.exec(fragment()) ?? [];
  return name !== undefined && !rulesetNamed(name);
}

/** Why `readLink` found no board in the address. */
export function whyUnreadable() {
  const key = `classroom.link.${namesUnknownRuleset() ? "unknown" : "damaged"}`;
  return { title: t(`${key}_title`), text: t(key) };
}

/**
 * A link that opens a board in another of the three pages, if the site has it.
 * @param {keyof typeof LABELS} page
 * @param {BoardLink} link
 * @param {string} [kind] Further classes.
 */
export const openIn = (page, link, kind = "") => toolLink(page, t(`classroom.link.${LABELS[page]}`), fragmentOf(link), kind);

/**
 * Calls back now, and whenever the fragment changes.
 * @template T
 * @param {() => T} callback
 */
export function followAddress(callback) {
  addEventListener("hashchange", callback);
  return callback();
}
