// Plays and saves games with the real engine, as a day's page does, and carries progress between devices.
import { TODAY } from "./browser.js";
import { ask, gameOf, loadEngine } from "../../../web/engine/engine.js";
import { backupFile, backupLink, decodeBackup, IMPORT_PREFIX, readBackupFile } from "../../../web/progress/backup.js";
import { newPlay } from "../../../web/progress/format.js";
import { importDays } from "../../../web/progress/import.js";
import { withMoves } from "../../../web/progress/play-updates.js";
import { loadPlay, recordResult, savePlay } from "../../../web/progress/store.js";
import { upgradePlay } from "../../../web/progress/version-1.js";

/** @typedef {import("../../../web/progress/format.js").Play} Play */

await loadEngine();

/** A run in which every board is the same, so that `FORGE_ONE_BOARD` solves each. */
export const FORGE_RUN = newPlay("forge.4.1-20.asmd.whole.all.10-60", Array(10).fill("3,11,5,2=56").join(" "));
export const FORGE_ONE_BOARD = "2-12+31*2";
export const REACH_BOARD = newPlay("reach.4.1-10.asm.positive.some.10-60", "4,6,2,2=24");

/** @param {string} date */
export const dayKey = (date) => `sumsmith /sums/ day ${date}`;

/**
 * What the engine would show for a play.
 * @param {Play} saved
 */
export function viewOf(saved) {
  const { rules, boards, moves } = upgradePlay(saved);
  return gameOf(rules) === "forge" ? ask("forge", { rules, boards, moves }) : ask("reach", { rules, board: boards, moves });
}

/**
 * @param {Play} play
 * @param {string} input Taps in Forge, or one move in Reach.
 * @returns The play after that input, and the engine's view of it.
 */
export function afterInput(play, input) {
  const { rules, boards, moves } = play;
  const view = gameOf(rules) === "forge" ? ask("forge", { rules, boards, moves, taps: input }) : viewOf({ ...play, moves: [...moves, input] });
  return { play: withMoves(play, [...moves, ...(view.newMoves ?? [input])], view), view };
}

/**
 * Continues today's saved play of a ruleset, and saves the moves and any result.
 * @param {string} ruleset
 * @param {Play} fresh Used if nothing is saved.
 * @param {string} input
 */
export function playToday(ruleset, fresh, input) {
  const { play, view } = afterInput(loadPlay(TODAY, ruleset) ?? fresh, input);
  savePlay(TODAY, ruleset, play);
  if (view.phase !== "playing") recordResult(TODAY, ruleset, { stars: view.stars });
  return view;
}

export const exportFile = async () => (await backupFile()).text();

/** @param {string} text */
export const importFile = async (text) => importDays(await readBackupFile(new Blob([text])));

export const exportLink = backupLink;

/** @param {string} url */
export const importLink = async (url) => importDays(await decodeBackup(url.split(IMPORT_PREFIX)[1]));
