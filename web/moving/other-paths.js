// Finds progress on this site's puzzles that is stored under another path of the same origin, as after a move.
import { loadAllStrings } from "../lib/assets.js";
import { today } from "../lib/calendar.js";
import { boardsOf, fetchDay } from "../play/day-boards.js";
import { otherSites, readSite } from "../progress/other-sites.js";
import { loadSlot, saveSlot } from "../progress/store.js";
import { site } from "../lib/site.js";
import { playedDays } from "./played-days.js";

/** @typedef {import("../progress/backup.js").Days} Days */

/** Each of these slots stores a list of paths. The last two cache the result of `compareOnce`. */
const ANSWERED = "paths answered";
const SAME_BOARDS = "paths with our boards";
const OTHER_BOARDS = "paths with other boards";

/** Several days are compared, since the boards of any one day may have been set by hand. */
const DAYS_COMPARED = 3;

/** @param {unknown} value */
const pathsIn = (value) => (Array.isArray(value) ? value : []);

/**
 * @param {string} slot
 * @param {string} path
 */
const isListed = (slot, path) => pathsIn(loadSlot(slot)).includes(path);

/**
 * @param {string} slot
 * @param {string} path
 */
const addToList = (slot, path) => saveSlot(slot, [path], (older, newer) => [...new Set([...pathsIn(older), ...newer])]);

/** @param {string} path */
export const readPlayedDays = async (path) => playedDays(await readSite(path));

/**
 * Stops the daily page from asking about a path again.
 * @param {string} path
 */
export const noteAnswered = (path) => addToList(ANSWERED, path);

/** The paths of the other sites that have this one's puzzles. */
export async function findOtherPaths() {
  const paths = [];
  for (const { path, seed, start } of otherSites()) {
    const hasOurPuzzles = seed === undefined ? await compareOnce(path) : seed === site.seed && start === site.start;
    if (hasOurPuzzles) paths.push(path);
  }
  return paths;
}

/**
 * Whether a site whose saves name no seed or start has this one's puzzles.
 * @param {string} path
 */
async function compareOnce(path) {
  if (isListed(SAME_BOARDS, path)) return true;
  if (isListed(OTHER_BOARDS, path)) return false;
  const days = await readPlayedDays(path);
  if (days.length === 0) return false;
  const isSame = await hasOurBoards(days);
  addToList(isSame ? SAME_BOARDS : OTHER_BOARDS, path);
  return isSame;
}

/** @param {Days} days */
async function hasOurBoards(days) {
  if (days.some(([date]) => date < site.start)) return false;
  const withPlays = days.filter(([date, { plays }]) => date <= today() && Object.keys(plays).length > 0);
  for (const [date, { plays }] of withPlays.slice(-DAYS_COMPARED).reverse()) {
    for (const ruleset of (await fetchDay(date)).rulesets) {
      const play = plays[ruleset.name];
      if (play && play.boards === (await boardsOf(date, ruleset))) return true;
    }
  }
  return false;
}

/** Offers to copy progress from the first path that the player has not yet been asked about. The dialog is loaded only if there is one. */
export async function offerProgressFromOtherPath() {
  for (const path of await findOtherPaths()) {
    const days = isListed(ANSWERED, path) ? [] : await readPlayedDays(path);
    if (days.length === 0) continue;
    const [{ offerCopy }] = await Promise.all([import("./copy-offer.js"), loadAllStrings()]);
    return offerCopy(path, days, () => noteAnswered(path));
  }
}
