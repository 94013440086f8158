// Detects whether the page is embedded in a frame, and whether storage lasts there.

/** @param {() => unknown} action */
function throws(action) {
  try {
    action();
    return false;
  } catch {
    return true;
  }
}

/** Browsers may keep such a frame's storage apart from the site's own. */
export const isInCrossOriginFrame = () => throws(() => top?.location.href);

/** In a cross-origin frame, WebKit accepts writes but erases them when the browser quits. No feature test reveals this. */
const isWebKit = () => navigator.vendor.startsWith("Apple");

/** Whether the page is in a frame whose storage is temporary or blocked, so that no streak can be kept. */
export const frameLosesProgress = () => isInCrossOriginFrame() && (isWebKit() || throws(() => localStorage));
