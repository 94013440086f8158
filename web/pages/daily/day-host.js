// Keeps one play under its date: a whole level's, or that of one board of a set.
import { monthOf } from "../../progress/format.js";
import { mergeHelp } from "../../progress/play-updates.js";
import { hasRecord } from "../../progress/storage.js";
import { loadDay, loadPlay, MONTH_RECORD, openDays, savePlay } from "../../progress/store.js";

/** @import { Host } from "../../play/session.js" */
/** @import { Outcome, Play } from "../../progress/format.js" */

/**
 * Some of a day may be in the database only if its month has a summary. Otherwise the board need not wait.
 * @param {string} date
 */
export async function loadStoredDay(date) {
  const isOld = hasRecord(MONTH_RECORD + monthOf(date));
  openDays.set(date, isOld ? await (await import("../../progress/old-days.js")).loadOldDay(date) : {});
}

/**
 * @param {string} date
 * @param {object} options
 * @param {string} options.name The level's name.
 * @param {string} [options.key] What the play is stored under, if not that name.
 * @param {Play} options.fresh The play to begin with. One that has begun keeps its boards, whatever the site has been rebuilt with since.
 * @param {Host["firstView"]} options.firstView That of `fresh`.
 * @param {() => {score?: unknown} | null | undefined} options.result The play's stored result.
 * @param {(outcome: Outcome) => void} options.record
 * @param {() => unknown} options.remount Opens the level again, once a play that the engine refuses has been set aside.
 * @returns {Host}
 */
export function dayHost(date, { name, key = name, fresh, firstView, result, record, remount }) {
  const begun = loadPlay(date, key);
  const play = begun ?? fresh;
  const load = () => loadPlay(date, key) ?? play;
  function help() {
    const { help } = loadDay(date);
    return mergeHelp(help[name], help[key]);
  }
  async function startAfresh() {
    await (await import("../../progress/refused-play.js")).setPlayAside(date, key);
    return remount();
  }
  // Whether a route had been shown before the last move. That move is left out because giving up shows a route too.
  let afterRoute = false;
  return {
    firstView: play.rules === fresh.rules && play.boards === fresh.boards ? firstView : undefined,
    load,
    help,
    save(changed) {
      const before = load();
      if (changed.moves.length !== before.moves.length) afterRoute = mergeHelp(before.help, help()).routeShown;
      savePlay(date, key, changed);
    },
    isScored: () => Boolean(result()?.score),
    onRefused: begun && startAfresh,
    onFinish: (outcome) => record({ ...outcome, afterRoute }),
  };
}
