// The tabs of games and levels. The address's fragment names the ruleset being played.
import { byId, setChildren, h, setAttributes } from "../lib/dom.js";
import { totalStars } from "../progress/format.js";
import { loadSlot, saveSlot } from "../progress/store.js";
import { publishedLevel, site } from "../lib/site.js";
import { t } from "../lib/strings.js";
import { opensElsewhere } from "../ui/controls.js";
import { labelledImage } from "../ui/pictures.js";
import { isFirstVisit } from "./played-games.js";

/** @typedef {import("../lib/site.js").NamedRuleset} NamedRuleset */

export const LAST_PICKED = "level";

/**
 * A link to a ruleset on this page. Following the link adds nothing to the browser's history.
 * @param {string} name
 * @param {string} label
 * @param {string} [kind] The link's classes.
 */
export function levelLink(name, label, kind) {
  const href = `#${encodeURIComponent(name)}`;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (opensElsewhere(event)) return;
    event.preventDefault();
    location.replace(href);
  };
  return h("a", { href, class: kind, onclick }, label);
}

/**
 * @template {NamedRuleset} Ruleset
 * @param {Ruleset[]} rulesets
 * @param {unknown} name A ruleset's name, alone or as a URL fragment.
 */
export const rulesetIn = (rulesets, name) => rulesets.find((ruleset) => [ruleset.name, `#${encodeURIComponent(ruleset.name)}`].includes(String(name)));

/**
 * The ruleset that a page opens on: the one in the address, or else the one last picked. If that one does not run
 * on the page's day, the first level of the same game takes its place.
 * @template {NamedRuleset} Ruleset
 * @param {Ruleset[]} rulesets
 * @param {unknown} lastPicked
 */
export function firstPick(rulesets, lastPicked) {
  const known = [...rulesets, ...site.rulesets];
  const wanted = rulesetIn(known, location.hash) ?? rulesetIn(known, lastPicked);
  return rulesets.find((ruleset) => ruleset === wanted) ?? rulesets.find(({ game }) => game === wanted?.game) ?? rulesets[0];
}

/**
 * Whether a level runs only on some weekdays, or only for a time.
 * @param {NamedRuleset} ruleset
 */
function isSpecial({ name }) {
  const level = publishedLevel(name);
  return Boolean(level?.weekdays ?? level?.until);
}

/** @typedef {{stars: number, boards?: ({stars: number} | null)[]}} Earned */

/** @param {Earned} result A set shows the total of its boards, once none is left to play. */
function starMark({ stars, boards }) {
  if (boards?.includes(null)) return "";
  const count = boards ? totalStars(boards) : stars;
  if (!count) return labelledImage("earned", t("play.no_stars"), "✕");
  return labelledImage("earned", t("play.stars", { count }), boards ? `${count} ★` : "★".repeat(count));
}

/** On a first visit, the picker shows only what is being played, until that entry is pressed or a board is finished. A special level is always named. */
let isFolded = false;

export function unfoldPicker() {
  isFolded = false;
  document.querySelector("[data-folded]")?.removeAttribute("data-folded");
  document.querySelector("#picker [aria-expanded]")?.removeAttribute("aria-expanded");
}

/**
 * Draws the picker, and calls back with the ruleset picked now and with each one picked later.
 * @template {NamedRuleset} Ruleset
 * @param {Ruleset[]} rulesets
 * @param {(ruleset: Ruleset) => void} onPick
 * @param {() => Record<string, Earned>} [results] By ruleset.
 * @param {string} [slot] The storage slot that remembers the pick. The default is the daily game's.
 * @returns {() => void} Redraws the results.
 */
export function mountPicker(rulesets, onPick, results = () => ({}), slot = LAST_PICKED) {
  const named = (/** @type {string} */ name) => rulesetIn(rulesets, name);
  let current = firstPick(rulesets, loadSlot(slot) ?? loadSlot(LAST_PICKED));
  /** The level that each game's tab leads back to. */
  const lastLevelOfGame = new Map([...rulesets.toReversed(), current].map((ruleset) => [ruleset.game, ruleset]));
  const picker = byId("picker");
  const games = [...new Set(rulesets.map(({ game }) => game))];
  isFolded = slot === LAST_PICKED && rulesets.length > 1 && isFirstVisit() && !isSpecial(current);
  picker.addEventListener("click", unfoldPicker);

  function draw() {
    const earned = results();
    const focused = [...picker.querySelectorAll("a")].findIndex((link) => link === document.activeElement);
    /**
     * @param {HTMLElement} link
     * @param {Ruleset} ruleset
     */
    const withStars = (link, { name }) => (earned[name] ? setChildren(link, ...link.childNodes, " ", starMark(earned[name])) : link);
    /** @param {Ruleset} ruleset */
    const level = (ruleset) => withStars(setAttributes(levelLink(ruleset.name, ruleset.title), { "aria-current": ruleset === current }), ruleset);
    // A row with one entry offers no choice, and is left out unless it names a special level.
    const rows = games.flatMap((game) => {
      const levels = rulesets.filter((ruleset) => ruleset.game === game);
      const tab = setAttributes(levelLink(lastLevelOfGame.get(game)?.name ?? "", t(`rules.game.${game}`), "tab"), { "aria-current": game === current.game });
      const hasLevels = levels.length > 1 || isSpecial(levels[0]);
      return [games.length > 1 && (hasLevels ? tab : withStars(tab, levels[0])), hasLevels && h("div", { class: "levels" }, ...levels.map(level))];
    });
    setChildren(picker, ...rows).querySelectorAll("a")[focused]?.focus();
    picker.hidden = !picker.hasChildNodes();
    if (isFolded) picker.querySelector("[aria-current=true]")?.setAttribute("aria-expanded", "false");
    setAttributes(byId("game-page"), { "data-game": current.game, "data-level": current.name, "data-folded": isFolded });
  }

  function open() {
    if (named(location.hash)) saveSlot(slot, current.name);
    draw();
    onPick(current);
  }

  addEventListener("hashchange", () => {
    const picked = named(location.hash) ?? current;
    if (picked === current) return;
    current = picked;
    lastLevelOfGame.set(current.game, current);
    open();
  });
  open();
  return draw;
}
