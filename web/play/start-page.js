// What every page built on game-page.html does first.
import { loadAllStrings } from "../lib/assets.js";
import { byId, h } from "../lib/dom.js";
import { keepOffline } from "../lib/offline-storage.js";
import { onProblem, reportProblem, setStorageFullHandler } from "../progress/storage.js";
import { t } from "../lib/strings.js";
import { keepPlaceInLanguageLinks } from "./language-links.js";

const loadRoom = () => import("../progress/housekeeping.js");

/**
 * Runs a page's script where the browser can play, and otherwise leaves the plain boards showing.
 * @param {() => unknown} run
 */
export async function startPage(run) {
  keepPlaceInLanguageLinks();
  const page = document.documentElement.dataset;
  if (page.play !== "ready") return;
  onProblem(async (key) => {
    await loadAllStrings();
    byId("notices").append(h("p", { class: "notice", role: "alert" }, t(key)));
  });
  setStorageFullHandler(async () => {
    const room = await loadRoom().catch(() => reportProblem("progress.problem.full"));
    room?.freeUpStorage();
  });
  try {
    await run();
  } catch (error) {
    console.error(error);
    page.play = error instanceof WebAssembly.CompileError ? "wasm" : "failed";
    return;
  }
  loadRoom().then(({ runHousekeeping }) => runHousekeeping(), console.warn);
  keepOffline();
}
