// Turns the events of a set's boards into those of one level. See docs/manual/events.md.
import { dispatchGameEvent } from "../../lib/events.js";
import { storedSeconds } from "../../play/level-time.js";
import { isBegun, MAX_STARS, setStars, totalStars } from "../../progress/format.js";

/** @import { Host } from "../../play/session.js" */
/** @import { SetHost } from "./game.js" */

/**
 * The time of all the set's boards.
 * @param {SetHost} set
 * @param {number} [leftOut] The index of a board not to count.
 */
export function secondsOf({ subject = {}, boards }, leftOut) {
  return boards.reduce((sum, board, index) => sum + (index === leftOut ? 0 : storedSeconds(subject, board.load())), 0);
}

/**
 * The host of one board, with that board's events announced as the set's.
 * @param {SetHost} set
 * @param {number} index
 * @returns {Host}
 */
export function withSetEvents(set, index) {
  const board = set.boards[index];
  /** The results before the board's latest ending. */
  let before = set.results();
  const hasBegunElsewhere = () => set.results().some(Boolean) || set.boards.some((other) => other !== board && isBegun(other.load()));

  /** @param {import("../../lib/events.js").Facts} facts The board's own finish. */
  function announceEnding(facts) {
    const results = set.results();
    const progress = { board: index + 1, boards: results.length, stars: totalStars(results), maxStars: results.length * MAX_STARS };
    const seconds = secondsOf(set);
    const isWin = setStars(before) === 0 && setStars(results) > 0;
    dispatchGameEvent("board", { ...facts, seconds, set: { ...progress, isWin } });
    if (before.includes(null) && !results.includes(null)) dispatchGameEvent("finish", { ...facts, seconds, stars: setStars(results), replay: false, set: progress });
  }

  return {
    ...board,
    onFinish(outcome) {
      before = set.results();
      board.onFinish?.(outcome);
    },
    announce(name, facts = {}) {
      if (name === "finish") announceEnding(facts);
      else if (name !== "start" || !hasBegunElsewhere()) dispatchGameEvent(name, { ...facts, seconds: secondsOf(set, index) + (facts.seconds ?? 0) });
    },
  };
}
