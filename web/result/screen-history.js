// The screens behind a result are entries in the browser's history, so that Back and a reload do what a player expects.
import { isSame } from "../progress/format.js";
import { closeDialog } from "../ui/dialogs.js";

/** @typedef {{board?: number, isHunting?: boolean}} Place With neither, it is the result itself. */

/** @type {(() => void) | undefined} */
let onTravel;
addEventListener("popstate", () => onTravel?.());

/** Call before the game takes the screen again. */
export function stopFollowingHistory() {
  onTravel = undefined;
}

/**
 * @param {string} boards They tell this result's entries from another level's.
 * @param {boolean} justEnded
 * @param {(place: Place, takeFocus: boolean) => unknown} draw
 */
export function followScreenHistory(boards, justEnded, draw) {
  /** @returns {Place} */
  const placeNow = () => (history.state?.boards === boards ? history.state.place : {});
  if (justEnded && history.state) history.replaceState(null, "");
  let place = placeNow();
  let isLeaving = false;

  onTravel = () => {
    isLeaving = false;
    if (isSame(place, placeNow())) return;
    closeDialog();
    draw((place = placeNow()), true);
  };

  return {
    start: () => draw(place, justEnded),
    /** @param {Place} next */
    open(next) {
      history.pushState({ boards, place: next }, "");
      onTravel?.();
    },
    /** @param {Place} from Asked twice, or too late, it does nothing: another step back could leave the site. */
    leave(from) {
      if (from !== place || isLeaving) return;
      isLeaving = true;
      history.back();
    },
  };
}
