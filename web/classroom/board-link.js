// A board in an address: `#<rules>/<board>/`. The solver, the projector and /board/ all read the same form.
import { boardFragment, parseBoard, tilesDealt } from "../lib/board-text.js";
import { h } from "../lib/dom.js";
import { toolLink } from "../lib/tool-links.js";
import { rulesetNamed } from "./rulesets.js";
import { ungrouped, ungroupedInList } from "./thousands.js";
import { t } from "../lib/strings.js";

/** @typedef {{rules: string, board: string}} BoardLink */

const LABELS = { board: "play", projector: "project", solver: "solve" };

/** The tracking that some sites add to any link, and the punctuation of a sentence that it ended. */
const STUCK_ON = /[^\w/-]*([?&]\w+=.*)?$/;

/** @param {string} text Chat and mail programs often percent-encode it on the way. */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The address's fragment, as it was sent. */
export const fragment = () => decoded(location.hash.slice(1)).toLowerCase().trim().replace(STUCK_ON, "");

/**
 * A board written without leading zeros, or null if the text does not have a board's shape.
 * Whether its numbers are within the limits is for the engine to say.
 * @param {string} text
 */
export const tidyBoard = (text) => (/^\d+(,\d+)+=\d+$/.test(text) ? text.replace(/\b0+\B/g, "") : null);

/**
 * What the address spells, if it has a link's shape. In one written by hand, a ruleset's name may stand for its rules,
 * and then the closing slash may be left off.
 */
function parseLink() {
  const [, rules = "", count, tiles = "", target = "", closed] = /^([^/]*)\/(?:(\d)\/)?([^/=]*)=([^/]*)(\/?)$/.exec(fragment()) ?? [];
  const named = rulesetNamed(rules);
  const board = tidyBoard(`${ungroupedInList(tiles).replace(/ *, */g, ",").trim()}=${ungrouped(target.trim())}`);
  if (!board || !(named || (closed && !namesUnknownRuleset()))) return null;
  const found = parseBoard(board).tiles.length;
  if (count && Number(count) !== found) return null;
  // Older links to a teacher's own board give no count, so only a single missing tile is taken for a loss.
  return { link: { rules: named?.rules ?? rules, board }, found, lacksTile: !named && !count && found === tilesDealt(rules) - 1 };
}

/**
 * The board in the address, or null if there is none whole.
 * @returns {BoardLink | null}
 */
export function readLink() {
  const parsed = parseLink();
  return parsed && !parsed.lacksTile ? parsed.link : null;
}

function namesUnknownRuleset() {
  const [name] = /^[\w-]+(?=\/|$)/.exec(fragment()) ?? [];
  return name !== undefined && !rulesetNamed(name);
}

/** Why `readLink` found no board in the address, and a way on if the link may be sound after all. */
export function faultInAddress() {
  const key = `classroom.link.${namesUnknownRuleset() ? "unknown" : "damaged"}`;
  const [title, text, parsed] = [t(`${key}_title`), t(key), parseLink()];
  if (!parsed) return { title, text };
  const loss = t("classroom.link.lost_tile", { count: parsed.found, expected: tilesDealt(parsed.link.rules) });
  const action = h("a", { class: "button", href: boardFragment(parsed.link) }, t("classroom.link.anyway"));
  return { title, text: `${loss} ${text}`, action };
}

/**
 * A link that opens a board in another of the three pages, if the site has it.
 * @param {keyof typeof LABELS} page
 * @param {BoardLink} link
 * @param {string} [kind] Further classes.
 */
export const openIn = (page, link, kind = "") => toolLink(page, t(`classroom.link.${LABELS[page]}`), boardFragment(link), kind);

/**
 * Calls back now, and whenever the fragment changes.
 * @template T
 * @param {() => T} callback
 */
export function followAddress(callback) {
  addEventListener("hashchange", callback);
  return callback();
}
