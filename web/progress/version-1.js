// Brings the saves of version 1 up to date. A day is converted as it is read. A play needs its game's
// engine, so it waits until it is opened or merged.
import { ask, EngineError, gameOf } from "../engine/engine.js";
import { site } from "../lib/site.js";
import { withMoves } from "./play-updates.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {import("./format.js").Play} Play */

/**
 * A link held only stars, but they tell of help: a board of Reach loses none in any other way.
 * @param {Day} day
 * @returns {Day}
 */
export function upgradeDay({ plays, results }) {
  const help = Object.entries(results).flatMap(([name, { stars }]) => {
    const isReach = site.rulesets.some((ruleset) => ruleset.name === name && ruleset.game === "reach");
    const told = { hints: Number(isReach && stars === 2), routeShown: stars === 1 || (isReach && stars === 0) };
    return told.hints || told.routeShown ? [[name, told]] : [];
  });
  const opened = Object.values(plays).some((play) => "begunOnTime" in play && play.begunOnTime);
  return { plays, results, help: Object.fromEntries(help), opened };
}

/**
 * Forge's one move was the text of every tap.
 * @param {Play} play
 * @returns {Play} As it was, if the engine refuses it. It is then set aside when it is opened.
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
