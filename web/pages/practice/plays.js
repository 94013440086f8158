// Dealing a practice play, and telling whether a saved one is worth going on with.
import { EngineError, ask, boardRules, gameOf, isSet } from "../../engine/engine.js";
import { slotSetHost } from "../../games/set/slot-host.js";
import { isBegun, newPlay } from "../../progress/format.js";
import { loadPractice, savePractice } from "../../progress/undated-plays.js";
import { upgradePlay } from "../../progress/version-1.js";

/** @typedef {import("../../progress/format.js").Play} Play */

/**
 * Deals boards of `idea`, or of any idea if the engine finds none of that one.
 * @param {string} rules
 * @param {string} [idea]
 * @returns {Play}
 */
function dealPlay(rules, idea) {
  // The day only sets how hard the boards are, as the weekday does for the daily ones.
  const [seed = 0, day = 0] = crypto.getRandomValues(new Uint32Array(2));
  try {
    return { ...newPlay(rules, ask("deal", { rules, seed: String(seed), day: day % 7, idea }).boards), idea };
  } catch (error) {
    if (idea && error instanceof EngineError) return dealPlay(rules);
    throw error;
  }
}

/**
 * Deals and saves the next play of a level.
 * @param {string} name
 * @param {string} rules
 * @param {string} [idea]
 */
export function deal(name, rules, idea) {
  const play = { ...dealPlay(rules, idea), round: (loadPractice(name)?.round ?? 0) + 1 };
  savePractice(name, play);
  return play;
}

/**
 * A level's practice play holds only the deal of a set. Each board's own play is kept here.
 * @param {string} name
 * @param {Play} dealt
 */
export function practiceSet(name, { rules, boards }) {
  // The set before is kept too, since another tab may still be playing it.
  return slotSetHost(`practice set ${name}`, boards.split(" ").map((board) => newPlay(boardRules(rules), board)), 2);
}

/**
 * @param {string} name
 * @param {Play} play
 */
const hasBegun = (name, play) => (isSet(play.rules) ? practiceSet(name, play).plays() : [play]).some(isBegun);

/**
 * Whether the player has begun `play`, and has moves left to make.
 * @param {string} name
 * @param {Play} play
 */
export function isUnderWay(name, play) {
  if (isSet(play.rules)) return hasBegun(name, play) && practiceSet(name, play).results().includes(null);
  try {
    const { rules, boards, moves } = upgradePlay(play);
    const view = gameOf(rules) === "forge" ? ask("forge", { rules, boards, moves }) : ask("reach", { rules, board: boards, moves });
    return isBegun(play) && (view.canResume || ["covered", "playing"].includes(view.phase));
  } catch (error) {
    if (error instanceof EngineError) return false;
    throw error;
  }
}

/**
 * Whether to open `saved` when these rules and this idea are wanted. A play that has begun keeps its rules, whatever
 * the site has been rebuilt with since, but a finished one makes way for another idea.
 * @param {string} name
 * @param {Play} saved
 * @param {string} rules
 * @param {string} [idea]
 */
export function isWorthOpening(name, saved, rules, idea) {
  if (idea && saved.idea !== idea) return isUnderWay(name, saved);
  return hasBegun(name, saved) || (saved.rules === rules && saved.idea === idea);
}
