// Upgrades saves of version 1. A day is upgraded as it is read. Upgrading a play needs the engine,
// so that happens only when the play is opened or merged.
import { ask, EngineError, gameOf } from "../engine/engine.js";
import { publishedLevel } from "../lib/site.js";
import { withMoves } from "./play-updates.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {import("./format.js").Play} Play */

/**
 * Version 1 did not record help, so it is inferred from the stars: in Reach, only help loses a star.
 * @param {Day} day
 * @returns {Day}
 */
export function upgradeDay({ plays, results }) {
  const help = Object.entries(results).flatMap(([name, { stars }]) => {
    const isReach = publishedLevel(name)?.game === "reach";
    const inferred = { hints: Number(isReach && stars === 2), routeShown: stars === 1 || (isReach && stars === 0) };
    return inferred.hints || inferred.routeShown ? [[name, inferred]] : [];
  });
  const opened = Object.values(plays).some((play) => "begunOnTime" in play && play.begunOnTime);
  return { plays, results, help: Object.fromEntries(help), opened };
}

/**
 * Adds the help and progress that version 1 lacked. Its Forge plays had every tap in one string, which is split into moves.
 * @param {Play} play
 * @returns {Play} Unchanged if the engine refuses the play, which is then set aside when it is opened.
 */
export function upgradePlay(play) {
  if (play.help) return play;
  const { rules, boards, moves, draft, found } = play;
  const kept = { rules, boards, moves, draft, found };
  try {
    if (gameOf(rules) !== "forge") return withMoves(kept, moves, ask("reach", { rules, board: boards, moves }));
    const run = ask("forgeV1", { rules, boards, taps: moves.join("") });
    return withMoves(kept, run.newMoves, run);
  } catch (error) {
    if (error instanceof EngineError) return play;
    throw error;
  }
}
