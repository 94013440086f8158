// Each screen that opens from a result is an entry in the browser's history, so that Back and a reload work as expected.
import { isSame } from "../progress/format.js";
import { closeDialog } from "../ui/dialogs.js";

/** @typedef {{board?: number, isHunting?: boolean, isReviewing?: boolean}} ScreenState With no field, the screen is the result itself. */

/** @type {(() => void) | undefined} */
let onNavigate;
addEventListener("popstate", () => onNavigate?.());

/** Call this before going back to the playing screen. */
export function stopFollowingHistory() {
  onNavigate = undefined;
}

/**
 * @param {string} boards Tells this result's history entries from those of another level.
 * @param {boolean} justEnded
 * @param {(state: ScreenState, takeFocus: boolean) => unknown} draw
 */
export function followScreenHistory(boards, justEnded, draw) {
  /** @returns {ScreenState} */
  const currentState = () => (history.state?.boards === boards ? history.state.place : {});
  if (justEnded && history.state) history.replaceState(null, "");
  let state = currentState();
  let isLeaving = false;

  onNavigate = () => {
    isLeaving = false;
    if (isSame(state, currentState())) return;
    closeDialog();
    draw((state = currentState()), true);
  };

  return {
    start: () => draw(state, justEnded),
    /** @param {ScreenState} next */
    open(next) {
      history.pushState({ boards, place: next }, "");
      onNavigate?.();
    },
    /** @param {ScreenState} next Takes the place of the screen that is open, so that Back leads to where that one did. */
    replace(next) {
      history.replaceState({ boards, place: next }, "");
      onNavigate?.();
    },
    /** @param {ScreenState} from A repeated or late call does nothing, because another step back could leave the site. */
    leave(from) {
      if (from !== state || isLeaving) return;
      isLeaving = true;
      history.back();
    },
  };
}
