// What a page can tell of its storage when it is shown in a frame.

/** @param {() => unknown} look */
function isRefused(look) {
  try {
    look();
    return false;
  } catch {
    return true;
  }
}

/** Browsers may keep such a frame's storage apart from the site's own. */
export const isInCrossOriginFrame = () => isRefused(() => top?.location.href);

/** WebKit takes a foreign frame's writes, and wipes them when the browser quits. No feature test shows that. */
const isWebKit = () => navigator.vendor.startsWith("Apple");

/** Whether this is a frame that will forget what is played in it, and so can keep no streak. */
export const frameLosesProgress = () => isInCrossOriginFrame() && (isWebKit() || isRefused(() => localStorage));
