// Reads a board from the URL's fragment: `#<rules>/<board>/`. The solver, the projector and /board/ share this format.
import { boardRules } from "../engine/engine.js";
import { boardFragment, tilesDealt } from "../lib/board-fragment.js";
import { parseBoard } from "../lib/board-text.js";
import { h } from "../lib/dom.js";
import { toolLink } from "../lib/tool-links.js";
import { rulesetNamed } from "./rulesets.js";
import { stripThousands, stripThousandsInList } from "./thousands.js";
import { t } from "../lib/strings.js";

/** @typedef {{rules: string, board: string}} BoardLink */

const LABELS = { board: "play", projector: "project", solver: "solve" };

/** What may get appended to a shared link: tracking parameters, or the punctuation of the sentence around it. The bound keeps a huge link quick. */
const TRAILING_JUNK = /[^\w/-]{0,20}([?&]\w+=.*)?$/s;

/** @param {string} text Chat and mail programs often percent-encode it on the way. */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The URL's fragment, decoded and without anything that was appended in transit. */
export const fragmentAsSent = () => decoded(location.hash.slice(1)).trim().replace(TRAILING_JUNK, "");

/** The same in lower case, for links that people may type. */
export const currentFragment = () => fragmentAsSent().toLowerCase();

/**
 * A board written without leading zeros, or null if the text does not have a board's shape.
 * Whether its numbers are within the limits is for the engine to say.
 * @param {string} text
 */
export const normaliseBoard = (text) => (/^\d+(,\d+)+=\d+$/.test(text) ? text.replace(/\b0+\B/g, "") : null);

/**
 * Parses the fragment, or returns null if it is not shaped like a board link. A hand-written link may name a ruleset
 * in place of the rules text, and then needs no closing slash.
 */
function parseLink() {
  const [, rules = "", count, tiles = "", target = "", closed] = /^([^/]*)\/(?:(\d)\/)?([^/=]*)=([^/]*)(\/?)$/.exec(currentFragment()) ?? [];
  const named = rulesetNamed(rules);
  const board = normaliseBoard(`${stripThousandsInList(tiles).replace(/ *, */g, ",").trim()}=${stripThousands(target.trim())}`);
  if (!board || !(named || (closed && !namesUnknownRuleset()))) return null;
  const found = parseBoard(board).tiles.length;
  if (count && Number(count) !== found) return null;
  // Older links have no tile count even if the board has fewer tiles on purpose. So only a board that is exactly one tile
  // short counts as damaged.
  return { link: { rules: boardRules(named?.rules ?? rules), board }, found, lacksTile: !named && !count && found === tilesDealt(rules) - 1 };
}

/**
 * The board in the URL, or null if there is none or the link is damaged.
 * @returns {BoardLink | null}
 */
export function readBoardLink() {
  const parsed = parseLink();
  return parsed && !parsed.lacksTile ? parsed.link : null;
}

function namesUnknownRuleset() {
  const [name] = /^[\w-]+(?=\/|$)/.exec(currentFragment()) ?? [];
  return name !== undefined && !rulesetNamed(name);
}

/** Explains why `readBoardLink` found no board. If only a tile seems to be missing, offers to open the board anyway. */
export function describeBadLink() {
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
export const openInToolLink = (page, link, kind = "") => toolLink(page, t(`classroom.link.${LABELS[page]}`), boardFragment(link), kind);

/**
 * Calls back now, and whenever the fragment changes.
 * @template T
 * @param {() => T} callback
 */
export function watchFragment(callback) {
  addEventListener("hashchange", callback);
  return callback();
}
