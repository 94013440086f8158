// The plays that belong to no day: practice, and boards that came in links.
import { isPlay } from "./format.js";
import { mergePlays } from "./merge.js";
import { loadSlot, saveSlot } from "./store.js";

/** @typedef {import("./format.js").Play} Play */

const LINKS = "links";
const LINKS_KEPT = 30;

/** @param {unknown} value */
const playsIn = (value) => [value].flat().filter(isPlay);

/**
 * @param {string} ruleset
 * @returns {Play | undefined}
 */
export const loadPractice = (ruleset) => playsIn(loadSlot(`practice ${ruleset}`))[0];

/**
 * @param {string} ruleset
 * @param {Play} play
 */
export const savePractice = (ruleset, play) => saveSlot(`practice ${ruleset}`, play, (older, newer) => [...playsIn(older), newer].reduce(mergePlays));

/** @param {Play} play */
const isOnBoardOf = (play) => (/** @type {Play} */ other) => other.rules === play.rules && other.boards === play.boards;

/** @param {Play} fresh Returned if the board has no saved play. */
export const loadLinked = (fresh) => playsIn(loadSlot(LINKS)).find(isOnBoardOf(fresh)) ?? fresh;

/**
 * @param {unknown} older
 * @param {Play[]} newer
 */
function mergeLinked(older, newer) {
  const all = [...newer, ...playsIn(older)];
  const latestFirst = all.filter((play) => all.find(isOnBoardOf(play)) === play);
  return latestFirst.slice(0, LINKS_KEPT).map((play) => all.filter(isOnBoardOf(play)).reduce(mergePlays));
}

/** @param {Play} play */
export const saveLinked = (play) => saveSlot(LINKS, [play], mergeLinked);
