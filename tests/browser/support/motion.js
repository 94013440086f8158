/** Runs in a page, and waits until nothing on it moves. The end of one effect may start another. */
export async function motionEnded() {
  const moving = () => document.getAnimations().filter(({ playState }) => playState === "running");
  while (moving().length > 0) await Promise.allSettled(moving().map(({ finished }) => finished));
}
