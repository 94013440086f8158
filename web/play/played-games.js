// Whether the player has played a game on this device before.
import { site } from "../lib/site.js";
import { isBegun, isPlay } from "../progress/format.js";
import { KEY_PREFIX, parseJson, storedKeys } from "../progress/storage.js";
import { loadSlot, saveSlot } from "../progress/store.js";

/** @param {string} game */
const slotOf = (game) => `played ${game}`;

/**
 * Saves alone would not do, because practice replaces its play with each new board.
 * @param {string} game
 */
export const notePlayed = (game) => saveSlot(slotOf(game), true);

/**
 * Searches a record of any kind, since days, months, practice, links and homework each have their own shape.
 * @param {any} value
 * @param {string} game
 * @returns {boolean}
 */
function showsPlay(value, game) {
  if (!value || typeof value !== "object") return false;
  if (isPlay(value)) return value.rules.startsWith(game) && isBegun(value);
  // An imported day may have only results, and a month's summary has only the names of its levels.
  const names = Object.keys(value.results ?? {}).concat(value.levels ?? []);
  return site.rulesets.some((level) => level.game === game && names.includes(level.name)) || Object.values(value).some((part) => showsPlay(part, game));
}

/** @param {string} game */
export const hasPlayed = (game) =>
  Boolean(loadSlot(slotOf(game))) || storedKeys().some((key) => key.startsWith(KEY_PREFIX) && showsPlay(parseJson(localStorage[key]), game));

export const isFirstVisit = () => !site.rulesets.some(({ game }) => hasPlayed(game));
