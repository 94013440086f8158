// The projector's full screen mode, and the wake lock that keeps the display on through a lesson.

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(console.warn);
}

/** A browser drops the lock whenever the page is hidden, and Safari grants one only during a press, so each of those asks again. */
export function keepScreenAwake() {
  /** @type {WakeLockSentinel | void} */
  let lock;
  async function request() {
    if (document.hidden || lock?.released === false) return;
    lock = await navigator.wakeLock?.request("screen").catch(console.warn);
  }
  for (const event of ["visibilitychange", "click", "keydown"]) document.addEventListener(event, request);
  request();
}
