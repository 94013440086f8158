// The tabs of games and levels. The address's fragment names the ruleset being played.
import { byId, setChildren, h, setAttributes } from "../lib/dom.js";
import { loadSlot, saveSlot } from "../progress/store.js";
import { t } from "../lib/strings.js";
import { opensElsewhere } from "../ui/controls.js";
import { labelledImage } from "../ui/pictures.js";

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
const rulesetIn = (rulesets, name) => rulesets.find((ruleset) => [ruleset.name, `#${encodeURIComponent(ruleset.name)}`].includes(String(name)));

/**
 * The ruleset that a page opens on.
 * @template {NamedRuleset} Ruleset
 * @param {Ruleset[]} rulesets
 * @param {unknown} lastPicked
 */
export const firstPick = (rulesets, lastPicked) => rulesetIn(rulesets, location.hash) ?? rulesetIn(rulesets, lastPicked) ?? rulesets[0];

/** @param {number} count */
const starMark = (count) =>
  labelledImage("earned", count ? t("play.stars", { count }) : t("play.no_stars"), "★".repeat(count) || "✕");

/**
 * Draws the picker, and calls back with the ruleset picked now and with each one picked later.
 * @template {NamedRuleset} Ruleset
 * @param {Ruleset[]} rulesets
 * @param {(ruleset: Ruleset) => void} onPick
 * @param {() => Record<string, {stars: number}>} [results] By ruleset.
 * @param {string} [slot] The storage slot that remembers the pick. The default is the daily game's.
 * @returns {() => void} Redraws the results.
 */
export function mountPicker(rulesets, onPick, results = () => ({}), slot = LAST_PICKED) {
  const named = (/** @type {string} */ name) => rulesetIn(rulesets, name);
  let current = firstPick(rulesets, loadSlot(slot) ?? loadSlot(LAST_PICKED));
  /** The level that each game's tab leads back to. */
  const lastLevelOfGame = new Map([...rulesets.toReversed(), current].map((ruleset) => [ruleset.game, ruleset]));
  const picker = byId("picker");

  function draw() {
    const earned = results();
    const focused = [...picker.querySelectorAll("a")].findIndex((link) => link === document.activeElement);
    /** @param {Ruleset} ruleset */
    const level = (ruleset) => {
      const link = setAttributes(levelLink(ruleset.name, ruleset.title), { "aria-current": ruleset === current });
      const result = earned[ruleset.name];
      if (result) link.append(" ", starMark(result.stars));
      return link;
    };
    const games = [...new Set(rulesets.map((ruleset) => ruleset.game))].flatMap((game) => [
      setAttributes(levelLink(lastLevelOfGame.get(game)?.name ?? "", t(`rules.game.${game}`), "tab"), { "aria-current": game === current.game }),
      h("div", { class: "levels" }, ...rulesets.filter((ruleset) => ruleset.game === game).map(level)),
    ]);
    setChildren(picker, ...games).querySelectorAll("a")[focused]?.focus();
    setAttributes(byId("game-page"), { "data-game": current.game, "data-level": current.name });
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
