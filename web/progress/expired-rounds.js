// Scores the timed rounds whose clock runs out while they are not on screen.
import { ask, loadEngine } from "../engine/engine.js";
import { roundEndsAt } from "../lib/calendar.js";
import { publishedLevel } from "../lib/site.js";
import { parsePlayKey, resultOfPlay } from "./format.js";
import { catchUpMoves, withMoves } from "./play-updates.js";
import { notifyChange } from "./storage.js";
import { loadDay, recordBoardResult, recordResult, resultsOn, savePlay } from "./store.js";

/** @typedef {import("./format.js").Play} Play */

/** How often a round that is still running is checked again. */
const RECHECK_MS = 2000;

/** @type {Map<string, number>} The timer of each day's next check. A day has one, however often it is asked about. */
const recheckTimers = new Map();

/** @param {string} rules */
const stageCount = (rules) => rules.split("~").length - 1;

/** @param {Play} play */
const hasStartedClock = ({ moves }) => moves.some((move) => /^S(standard|doubled) /.test(move));

/**
 * @param {Play} play
 * @param {string[]} moves
 */
const viewAfter = ({ rules, boards }, moves) => ask("reach", { rules, board: boards, moves });

/**
 * @param {string} date
 * @param {string} key The play's.
 * @param {import("./format.js").Outcome} outcome
 */
function record(date, key, outcome) {
  const { name, index } = parsePlayKey(key);
  if (index === undefined) return recordResult(date, name, outcome);
  // A board's play does not say how many boards its set has.
  const count = resultsOn(date)[name]?.boards?.length ?? stageCount(publishedLevel(name)?.rules ?? "");
  return recordBoardResult(date, name, { index, count: Math.max(count, index + 1) }, outcome);
}

/**
 * Ends a round just as the game would have done, had it been on screen when time ran out.
 * @param {string} date
 * @param {string} key The play's.
 * @param {number} endedAt
 * @param {string} notedNearest
 */
function scoreAsExpired(date, key, endedAt, notedNearest) {
  const play = loadDay(date).plays[key];
  // A draft that was saved by version 3 has no note of its nearest value.
  const nearest = ask("nearestSoFar", { rules: play.rules, board: play.boards, previous: notedNearest, text: play.draft, taps: play.taps });
  const note = nearest && nearest.expression !== notedNearest ? [`N${nearest.expression}`] : [];
  const moves = [...play.moves, ...catchUpMoves(play, viewAfter(play, play.moves)), ...note, "o"];
  const view = viewAfter(play, moves);
  savePlay(date, key, withMoves(play, moves, view));
  const { stars, steps, phase, round, help } = view;
  const isExact = stars > 0 && phase !== "near";
  record(date, key, { stars, isExact, steps, seconds: play.seconds, score: round?.result?.score, afterRoute: help.routeShown, endedAt });
  notifyChange();
}

/**
 * Scores the day's rounds that have run out, and the others when they do.
 * @param {string} date
 * @param {(key: string) => boolean} [isOnScreen] Takes the key of a play. A round on screen ends itself.
 */
export async function scoreExpiredRounds(date, isOnScreen = () => false) {
  const unscored = () => {
    const { plays, results } = loadDay(date);
    return Object.entries(plays).filter(([key, play]) => !resultOfPlay(results, key)?.score && hasStartedClock(play) && !isOnScreen(key));
  };
  if (unscored().length === 0) return;
  await loadEngine();
  let isAnyRunning = false;
  for (const [key, play] of unscored()) {
    const { round } = viewAfter(play, play.moves);
    if (!round?.isOpen || !round.limit) continue;
    const endsAt = roundEndsAt(Number(round.startedAt), round.limit);
    if (Date.now() < endsAt) isAnyRunning = true;
    else scoreAsExpired(date, key, endsAt, round.nearest?.expression ?? "");
  }
  clearTimeout(recheckTimers.get(date));
  if (isAnyRunning) recheckTimers.set(date, setTimeout(() => scoreExpiredRounds(date, isOnScreen).catch(console.warn), RECHECK_MS));
}
