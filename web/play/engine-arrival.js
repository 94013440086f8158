// Waits for the engine on behalf of a game, and tells the player if it fails to load or takes too long.
import { loadEngine, reloadEngine } from "../engine/engine.js";
import { loadEngineStrings, loadStyles } from "../lib/assets.js";
import { byId, h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { button } from "../ui/controls.js";

/** After this long the page offers a retry. The download itself carries on. */
const PATIENCE_MS = 10_000;
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

let isLoading = false;
let hasArrived = false;
/** @type {() => void} */
let onArrival;

/**
 * Resolves once `ask` can be called and the strings for its messages have loaded. Never rejects: after a failure,
 * the promise stays pending until a retry succeeds.
 * @type {Promise<void>}
 */
export const engineArrival = new Promise((resolve) => (onArrival = resolve));

export const hasEngine = () => hasArrived;

/** Starts loading if nothing has yet. A page calls this after drawing what it can, so that the downloads delay nothing. */
export function waitForEngine() {
  if (!isLoading) loadWithRetries();
  isLoading = true;
  return engineArrival;
}

function loadWithRetries() {
  const message = h("p", { role: "alert" });
  const notice = h("div", { class: "notice retry" }, message, button(t("play.loading.retry"), retry));
  let timer = 0;

  /** @param {"waiting" | "slow" | "failed"} state */
  function showNotice(state) {
    clearTimeout(timer);
    if (hasArrived) return;
    message.textContent = t(`play.loading.${state}`);
    if (!notice.isConnected) byId("notices").append(notice);
  }

  /** @param {Promise<unknown>} loading */
  async function follow(loading) {
    timer = setTimeout(showNotice, PATIENCE_MS, "slow");
    try {
      await loading;
    } catch (error) {
      console.warn(error);
      showNotice("failed");
      // If even an empty module is refused, WebAssembly is switched off and no retry can help.
      return WebAssembly.compile(EMPTY_MODULE).catch(() => (document.documentElement.dataset.play = "wasm"));
    }
    hasArrived = true;
    notice.remove();
    onArrival();
  }

  function retry() {
    showNotice("waiting");
    byId("stage").focus({ preventScroll: true });
    follow(Promise.all([reloadEngine(), loadEngineStrings()]));
  }

  // The game can be played without these.
  for (const name of ["effects", "guide"]) loadStyles(name).catch(console.warn);
  follow(Promise.all([loadEngine(), loadEngineStrings()]));
}
