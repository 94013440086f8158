// The part of a session that takes input before the engine has arrived, and shows the player that the input is waiting.
import { setAttributes, setChildren } from "../lib/dom.js";
import { t } from "../lib/strings.js";

/**
 * @param {ReturnType<typeof import("./input-queue.js").createInputQueue>} queue
 * @param {ReturnType<typeof import("../ui/lines.js").statusLine>} status
 */
export function earlyInput(queue, status) {
  /** @param {Event} event */
  const askBeforeLeaving = (event) => event.preventDefault();
  /** @type {(() => unknown)[]} */
  const cleanUps = [];
  /** @type {Node | null} */
  let waitingText = null;

  /** @param {() => unknown} cleanUp Takes back a sign of waiting, before the first of the player's queued actions is played. */
  function beforeReplay(cleanUp) {
    if (cleanUps.push(cleanUp) === 1) queue.run(() => cleanUps.splice(0).forEach((each) => each()));
  }

  function showWaiting() {
    if (!queue.isPaused() || status.element.contains(waitingText)) return;
    const before = [...status.element.childNodes];
    status.show(t("play.loading.waiting"));
    const shown = (waitingText = status.element.firstChild);
    beforeReplay(() => status.element.contains(shown) && setChildren(status.element, ...before));
  }

  return {
    showWaiting,
    /**
     * @param {() => unknown} action
     * @param {Element} [control] Looks pressed while the action waits.
     */
    input(action, control) {
      if (queue.isPaused()) {
        showWaiting();
        addEventListener("beforeunload", askBeforeLeaving);
        beforeReplay(() => removeEventListener("beforeunload", askBeforeLeaving));
        if (control) {
          setAttributes(control, { "aria-pressed": true });
          beforeReplay(() => setAttributes(control, { "aria-pressed": false }));
        }
      }
      queue.run(action);
    },
  };
}
