// Plays a day's set, saving each board's moves and result under that date.
import { boardRules } from "../../engine/engine.js";
import { mountSet } from "../../games/set/game.js";
import { boardKey, newPlay } from "../../progress/format.js";
import { recordBoardResult, resultsOn } from "../../progress/store.js";
import { dayHost } from "./day-host.js";

/**
 * @param {HTMLElement} stage
 * @param {string} date
 * @param {import("../../play/day-boards.js").DayRuleset & {boards: string}} ruleset
 * @param {Pick<import("../../games/set/game.js").SetHost, "subject" | "extras"> & {onScreen: (key?: string) => void}} page
 * @param {{onResult: () => void, remount: () => unknown}} day
 */
export function playSet(stage, date, { name, rules, boards: boardsText, first_view }, page, { onResult, remount }) {
  const boards = boardsText.split(" ");
  function results() {
    const stored = resultsOn(date)[name]?.boards;
    return boards.map((_, index) => stored?.[index] ?? null);
  }
  const hosts = boards.map((board, index) =>
    dayHost(date, {
      name,
      key: boardKey(name, index),
      fresh: newPlay(boardRules(rules), board),
      // The first board's view suits the others too, unless the rules line must say that one of them needs a fraction.
      firstView: index === 0 || first_view?.rules.fractionBoards.length === 0 ? first_view : undefined,
      result: () => results()[index],
      record(outcome) {
        recordBoardResult(date, name, { index, count: boards.length }, outcome);
        onResult();
      },
      remount,
    }),
  );
  /** @param {number} [index] */
  const onScreen = (index) => page.onScreen(index === undefined ? name : boardKey(name, index));
  return mountSet(stage, { ...page, onScreen, boards: hosts, results });
}
