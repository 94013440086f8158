// What every page built on game-page.html does first.
import { byId, h } from "../dom.js";
import { onProblem } from "../progress/store.js";
import { addStrings, t } from "../strings.js";

/**
 * Runs a page's script where the browser can play, and otherwise leaves the plain boards showing.
 * @param {() => unknown} run
 */
export async function startPage(run) {
  const page = document.documentElement.dataset;
  if (page.play !== "ready") return;
  onProblem(async (key) => {
    addStrings((await import("../../strings/progress.js")).default);
    byId("notices").append(h("p", { class: "notice", role: "alert" }, t(key)));
  });
  try {
    await run();
  } catch (error) {
    console.error(error);
    page.play = error instanceof WebAssembly.CompileError ? "wasm" : "failed";
    return;
  }
  (await import("../offline.js")).keepOffline();
}
