// The script of /board/: plays the board in the address, apart from the daily results.
import { byId, fill, set } from "../dom.js";
import { ask, gameOf, loadEngine } from "../engine.js";
import { failure, mountGame } from "../play/mount.js";
import { startPage } from "../play/page.js";
import { isPlay } from "../progress/format.js";
import { loadSlot, saveSlot } from "../progress/store.js";
import { printAsSheet } from "../worksheet/printing.js";
import { exerciseLeaf } from "../worksheet/sheet.js";
import { apology, faultOf, todayLink } from "./bad-link.js";
import { followAddress, fragment, openIn, readLink } from "./link.js";
import { nameOfRules } from "./rulesets.js";
import { t } from "./words.js";

/** @typedef {import("../progress/format.js").Play} Play */

const SLOT = "links";
const PLAYS_KEPT = 30;

const stage = byId("stage");
/** @type {import("./link.js").BoardLink | null} */
let playable = null;

/** @returns {Play[]} Latest first. */
const savedPlays = () => [loadSlot(SLOT)].flat().filter(isPlay);

/** @param {Play} play */
const isSameBoardAs = (play) => (/** @type {Play} */ other) => other.rules === play.rules && other.boards === play.boards;

/** @param {Play} play */
function save(play) {
  const others = savedPlays().filter((other) => !isSameBoardAs(play)(other));
  saveSlot(SLOT, [play, ...others].slice(0, PLAYS_KEPT));
}

async function openLink() {
  const link = readLink();
  const fault = fragment() ? faultOf(link) : apology(t("classroom.board.none_title"), t("classroom.board.none"));
  playable = fault ? null : link;
  fill(byId("level"), playable && nameOfRules(playable.rules));
  set(byId("game-page"), { "data-game": playable && gameOf(playable.rules) });
  if (!playable) return void fill(stage, fault);

  const fresh = { rules: playable.rules, boards: playable.board, moves: [] };
  const toSolver = openIn("solver", playable);
  await mountGame(stage, {
    play: savedPlays().find(isSameBoardAs(fresh)) ?? fresh,
    onChange: save,
    extras: () => ({ actions: [toSolver, todayLink()] }),
  }).catch((error) => fill(stage, failure(error)));
}

const drawLeaves = () => (playable ? [exerciseLeaf(nameOfRules(playable.rules), ask("rules", playable.rules), [playable.board])] : []);

startPage(async () => {
  await loadEngine();
  await followAddress(openLink);
  printAsSheet(drawLeaves).catch(console.warn);
});
