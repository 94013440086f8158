// Yesterday's boards, each worked step by step by the solver on this device, and with its review on request.
import { formatDate, puzzleNumber } from "../../lib/calendar.js";
import { onNewDay } from "../../lib/clock-changes.js";
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { ask, boardRules, isSet, loadEngine } from "../../engine/engine.js";
import { boardsOf, fetchDay } from "../../play/day-boards.js";
import { levelName } from "../../classroom/descriptions.js";
import { failure } from "../../games/mount.js";
import { firstPick, LAST_PICKED } from "../../play/picker.js";
import { boardKey, newPlay } from "../../progress/format.js";
import { withHelpAndRoutes } from "../../progress/play-updates.js";
import { addToDay, loadDay, loadSlot } from "../../progress/store.js";
import { upgradePlay } from "../../progress/version-1.js";
import { t } from "../../lib/strings.js";
import { loadAllStrings, loadStyles } from "../../lib/assets.js";
import { button, group } from "../../ui/controls.js";
import { guardedButton } from "../../ui/guarded-button.js";
import { openDialog } from "../../ui/dialogs.js";
import { boardLine, linkedIdeaName, practiseLink, reviewCard, reviewOf } from "../../result/review.js";
import { stepsCard } from "../../ui/step-list.js";

/** @typedef {import("../../progress/format.js").Play} Play */
/** @typedef {import("../../play/day-boards.js").DayRuleset & {plays: Play[]}} Level A set has a play for each board, and any other level has one. */

const SEEN = { hints: 0, routeShown: true };

/**
 * The day's levels. A level that the player began has the boards of that play, even if the site has since been rebuilt.
 * @param {string} date
 * @returns {Promise<Level[]>}
 */
async function levelsWithPlays(date) {
  const [{ rulesets }] = await Promise.all([fetchDay(date), loadEngine(), loadAllStrings(), loadStyles("solutions"), loadStyles("review"), loadStyles("yesterday")]);
  const { plays } = loadDay(date);
  /** @param {import("../../play/day-boards.js").DayRuleset} ruleset */
  async function playsOf(ruleset) {
    const { name, rules } = ruleset;
    if (plays[name]) return [upgradePlay(plays[name])];
    const boards = await boardsOf(date, ruleset);
    if (!isSet(rules)) return [newPlay(rules, boards)];
    return boards.split(" ").map((board, index) => plays[boardKey(name, index)] ?? newPlay(boardRules(rules), board));
  }
  return Promise.all(rulesets.map(async (ruleset) => ({ ...ruleset, plays: await playsOf(ruleset) })));
}

/**
 * Records that the day's solutions were shown. Later wins on that day earn fewer stars, and no route counts as found.
 * @param {string} date
 * @param {Level[]} levels
 */
function noteSeen(date, levels) {
  const plays = Object.entries(loadDay(date).plays).map(([name, play]) => [name, { ...play, shown: withHelpAndRoutes(play, { shown: play.boards.split(" ") }).shown }]);
  addToDay(date, { help: Object.fromEntries(levels.map(({ name }) => [name, SEEN])), plays: Object.fromEntries(plays) });
}

/**
 * @param {Level} level
 * @param {Play} play
 * @param {string} board
 * @param {number} index The board's place in the play.
 */
function workedSolution(level, play, board, index) {
  const steps = stepsCard(ask("hints", { rules: play.rules, board }).solution, button(t("result.review.open"), showReview));
  function showReview() {
    const review = reviewOf(play, index);
    const title = h("h3", { tabindex: -1 }, linkedIdeaName(review.idea));
    steps.replaceWith(h("div", { class: "reviewed" }, title, reviewCard(review, board), practiseLink(review.idea, level)));
    title.focus();
  }
  return h("li", {}, boardLine(board), steps);
}

/** @param {Level[]} levels */
function answersTo(levels) {
  const list = h("ol", { class: "worked", tabindex: 0 });
  const hasBothGames = levels.some(({ game }) => game !== levels[0].game);
  const tabs = new Map(levels.map((level) => [level, button(hasBothGames ? levelName(level) : level.title, () => pick(level))]));
  /** @param {Level} picked */
  function pick(picked) {
    tabs.forEach((tab, level) => setAttributes(tab, { "aria-pressed": level === picked }));
    const solutions = picked.plays.flatMap((play) => play.boards.split(" ").map((board, index) => workedSolution(picked, play, board, index)));
    setChildren(setAttributes(list, { "aria-label": picked.title }), ...solutions).scrollTo(0, 0);
  }
  pick(firstPick(levels, loadSlot(LAST_PICKED)));
  return [levels.length > 1 && group("tabs", t("result.yesterday.levels"), ...tabs.values()), list];
}

/**
 * @param {string} date
 * @param {Level[]} levels
 */
function reveal(date, levels) {
  noteSeen(date, levels);
  const day = h("p", { class: "muted" }, `${t("play.number", { number: puzzleNumber(date) })} · ${formatDate(date, "long")}`);
  const body = h("div", { class: "yesterday" }, day, ...answersTo(levels));
  openDialog(t("play.yesterday"), body, button(t("result.back")));
  body.closest("dialog")?.classList.add("wide");
  /** @type {HTMLElement | null} */ (body.querySelector("[aria-pressed=true]"))?.focus();
}

/** @param {string} date */
async function showAnswers(date) {
  const levels = await levelsWithPlays(date).catch(failure);
  // The button was pressed twice while the answers were loading.
  if (document.querySelector("dialog[open]")) return;
  const { help } = loadDay(date);
  const [title, back] = [t("play.yesterday"), button(t("result.back"))];
  if (!Array.isArray(levels)) openDialog(title, levels, back);
  else if (levels.every(({ name }) => help[name]?.routeShown)) reveal(date, levels);
  else openDialog(title, h("p", {}, t("result.yesterday.cost")), back, guardedButton(t("result.yesterday.show"), () => reveal(date, levels), "primary"));
}

/**
 * Adds the answers to the menu.
 * @param {string} date Yesterday.
 */
export function offerAnswers(date) {
  const entry = h("li", {}, h("button", { type: "button", onclick: () => showAnswers(date).catch(console.warn) }, t("play.yesterday")));
  document.querySelector(".menu > :last-child > li:not(.how-to-play)")?.after(entry);
  // After midnight, "yesterday" would be the day that is still in play.
  onNewDay(() => entry.remove());
}
