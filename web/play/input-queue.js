// Keeps input in order while the game is not ready for it.

/** Makes a queue that runs each action at once, unless the queue is paused. */
export function createInputQueue() {
  /** @type {(() => unknown)[]} */
  const pending = [];
  let pauses = 0;
  let isReplaying = false;

  function replay() {
    isReplaying = true;
    try {
      // An action may pause the queue again.
      while (pauses === 0 && pending.length > 0) pending.shift()?.();
    } finally {
      isReplaying = false;
    }
  }

  return {
    isPaused: () => pauses > 0,
    isEmpty: () => pending.length === 0,
    /** Whether the action that is running now had to wait. */
    isReplaying: () => isReplaying,
    /** @param {() => unknown} action */
    run(action) {
      if (pauses > 0) pending.push(action);
      else action();
    },
    /**
     * Collects actions until `promise` settles, and then runs them in order.
     * @param {Promise<unknown>} promise
     */
    async pauseUntil(promise) {
      pauses++;
      try {
        await promise;
      } finally {
        pauses--;
        replay();
      }
    },
  };
}
