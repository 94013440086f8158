// The script of /board/: plays the board in the address, apart from the daily results.
import { byId, setAttributes, setChildren } from "../lib/dom.js";
import { ask, gameOf } from "../engine/engine.js";
import { failure, mountPlay } from "../games/mount.js";
import { waitForEngine } from "../play/engine-arrival.js";
import { startPage } from "../play/start-page.js";
import { newPlay } from "../progress/format.js";
import { loadLinked, saveLinked } from "../progress/undated-plays.js";
import { textAboutTool } from "../lib/tool-links.js";
import { printAsSheet } from "../classroom/printing.js";
import { boardsPage } from "../classroom/sheet.js";
import { errorPanel, linkErrorPanel, todayLink } from "../classroom/bad-link.js";
import { currentFragment, openInToolLink, readBoardLink, watchFragment } from "../classroom/board-link.js";
import { nameOfRules } from "../classroom/rulesets.js";
import { t } from "../lib/strings.js";

const stage = byId("stage");
/** @type {import("../classroom/board-link.js").BoardLink | null} */
let playable = null;

async function openLink() {
  const link = readBoardLink();
  const problem = currentFragment() ? linkErrorPanel(link) : errorPanel(t("classroom.board.none_title"), textAboutTool("solver", "classroom.board.none"));
  playable = problem ? null : link;
  setChildren(byId("level"), playable && nameOfRules(playable.rules));
  setAttributes(byId("game-page"), { "data-game": playable && gameOf(playable.rules) });
  if (!playable) return void setChildren(stage, problem);

  const fresh = newPlay(playable.rules, playable.board);
  const toSolver = openInToolLink("solver", playable);
  await mountPlay(stage, {
    load: () => loadLinked(fresh),
    save: saveLinked,
    extras: () => ({ actions: [toSolver, todayLink()] }),
  }).catch((error) => setChildren(stage, failure(error)));
}

const drawPages = () => (playable ? [boardsPage(nameOfRules(playable.rules), ask("rules", { rules: playable.rules, boards: playable.board }), [playable.board])] : []);

startPage(async () => {
  await waitForEngine();
  await watchFragment(openLink);
  printAsSheet(drawPages).catch(console.warn);
});
