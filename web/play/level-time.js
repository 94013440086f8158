// A level's time: the seconds that its board is on screen and not paused, up to its first result.
//
// A play's own `seconds` is saved with each move. The time since then waits in a slot, so that looking at a board never
// stores a play.
import { loadSlot, saveSlot } from "../progress/store.js";

/** @import { Subject } from "../lib/events.js" */
/** @import { Play } from "../progress/format.js" */

const SLOT = "time";
const LEVELS_KEPT = 30;

/** @type {(() => void) | undefined} Starts or stops the time of the level that was opened last. No other level's time runs. */
let updateActive;
// A page is also hidden as it is closed or reloaded.
document.addEventListener("visibilitychange", () => updateActive?.());

/**
 * @param {Subject} subject
 * @param {Play} play
 */
const keyOf = ({ day }, { boards, round }) => [day, boards, round].join();

/**
 * A play's time when it last stood still, in this tab or another.
 * @param {Subject} subject
 * @param {Play} play
 */
export const storedSeconds = (subject, play) => Math.max(play.seconds ?? 0, loadSlot(SLOT)?.[keyOf(subject, play)] >>> 0);

/**
 * @param {Subject} subject
 * @param {Play} play The session's own, which it keeps up to date.
 */
export function createLevelTime(subject, play) {
  /** @type {Element | undefined} */
  let board;
  let [isInView, isPaused] = [true, false];
  /** The time up to `runningSince`. */
  let countedMs = 0;
  /** @type {number | undefined} */
  let runningSince;

  const totalMs = () => countedMs + (runningSince ? Math.max(Date.now() - runningSince, 0) : 0);
  const counted = () => Math.floor(totalMs() / 1000);

  function update() {
    countedMs = totalMs();
    runningSince = undefined;
    const stored = storedSeconds(subject, play);
    if (board && counted() > stored) keep(keyOf(subject, play), counted());
    // Another tab may have counted further.
    countedMs = Math.max(countedMs, stored * 1000);
    if (board && isInView && !isPaused && !document.hidden && updateActive === update) runningSince = Date.now();
  }

  // A board leaves the view when it is replaced, or scrolled away, as an embedded game is in a long article.
  const observer = new IntersectionObserver((entries) => {
    isInView = Boolean(entries.at(-1)?.isIntersecting);
    update();
  });

  /** @param {Element} [shown] The screen of a board in play. Without one, the time stands still. */
  function watch(shown) {
    observer.disconnect();
    if (shown) observer.observe(shown);
    [board, isInView] = [shown, true];
    update();
  }

  return {
    watch,
    /** Undefined if the level has never been timed. */
    seconds: () => (board ? counted() : play.seconds),
    /** @param {boolean} paused */
    setPaused(paused) {
      isPaused = paused;
      update();
    },
    activate() {
      const updatePrevious = updateActive;
      updateActive = update;
      updatePrevious?.();
      update();
    },
  };
}

/**
 * @param {string} key
 * @param {number} seconds
 */
function keep(key, seconds) {
  const others = Object.entries(loadSlot(SLOT) ?? {}).filter(([other]) => other !== key);
  saveSlot(SLOT, Object.fromEntries([[key, seconds], ...others].slice(0, LEVELS_KEPT)));
}
