// Waits for the engine on behalf of a game, and tells the player if it fails to load or takes too long.
import { loadEngine, reloadEngine } from "../engine/engine.js";
import { byId, h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { button } from "../ui/controls.js";

/** After this long the page offers a retry. The download itself carries on. */
const PATIENCE_MS = 10_000;
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/** @type {Promise<void> | undefined} */
let arrival;
let hasArrived = false;

export const hasEngine = () => hasArrived;

/** Resolves once `ask` can be called. Never rejects: after a failure it stays pending until a retry succeeds. */
export const waitForEngine = () => (arrival ??= new Promise(loadWithRetries));

/** @param {() => void} onArrival */
function loadWithRetries(onArrival) {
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
    follow(reloadEngine());
  }

  follow(loadEngine());
}
