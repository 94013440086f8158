// Keeps the sets that belong to no day, such as those of practice, in a slot.
import { isBoardResult, isPlay } from "../../progress/format.js";
import { mergeBoardResults, mergePlays } from "../../progress/merge.js";
import { attemptOf, loadSlot, saveSlot } from "../../progress/store.js";

/** @import { BoardResult, Play } from "../../progress/format.js" */

/** @typedef {{id: string, plays: Play[], results: (BoardResult | null)[]}} SavedSet */

/**
 * @param {any} set
 * @returns {set is SavedSet}
 */
const isSavedSet = (set) =>
  Array.isArray(set?.plays) &&
  set.plays.every(isPlay) &&
  Array.isArray(set.results) &&
  set.results.length === set.plays.length &&
  set.results.every(isBoardResult);

/** @param {unknown} value */
const setsIn = (value) => [value].flat().filter(isSavedSet);

/**
 * The storage of a `SetHost`.
 * @param {string} slot
 * @param {Play[]} fresh A new play for each board.
 * @param {number} [setsKept] The slot forgets all but this many sets, keeping those that were played last.
 */
export function slotSetHost(slot, fresh, setsKept = 20) {
  const id = fresh.map(({ rules, boards }) => `${rules} ${boards}`).join(" ");
  const isThisSet = (/** @type {SavedSet} */ set) => set.id === id && set.plays.length === fresh.length;
  const unplayed = { id, plays: fresh, results: fresh.map(() => null) };
  /** @returns {SavedSet} */
  const load = () => setsIn(loadSlot(slot)).find(isThisSet) ?? unplayed;
  const save = (/** @type {SavedSet} */ set) => saveSlot(slot, [set, ...setsIn(loadSlot(slot)).filter((other) => !isThisSet(other))].slice(0, setsKept));

  /** @type {import("../../play/session.js").Host[]} */
  const boards = fresh.map((_, index) => ({
    load: () => load().plays[index],
    save(play) {
      const set = load();
      save({ ...set, plays: set.plays.with(index, mergePlays(set.plays[index], play)) });
    },
    onFinish(outcome) {
      const set = load();
      const earlier = set.results[index];
      const result = mergeBoardResults(earlier, { ...attemptOf(outcome, earlier), isExact: Boolean(outcome.isExact) });
      save({ ...set, results: set.results.with(index, result) });
    },
  }));

  /** Forgets the set's moves and results. The new plays are a later round, so they win over those of a tab that is still open. */
  function restart() {
    const round = (load().plays[0].round ?? 0) + 1;
    save({ ...unplayed, plays: fresh.map((play) => ({ ...play, round })) });
  }

  return { boards, plays: () => load().plays, results: () => load().results, restart };
}
