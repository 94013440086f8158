// What every page built on game-page.html does first.
import { byId, h } from "../lib/dom.js";
import { onProblem, report, whenFull } from "../progress/storage.js";
import { addStrings, t } from "../lib/strings.js";

const loadRoom = () => import("../progress/room.js");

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
  whenFull(async () => {
    const room = await loadRoom().catch(() => report("progress.problem.full"));
    room?.makeRoom();
  });
  try {
    await run();
  } catch (error) {
    console.error(error);
    page.play = error instanceof WebAssembly.CompileError ? "wasm" : "failed";
    return;
  }
  loadRoom().then(({ tidy }) => tidy(), console.warn);
  (await import("../lib/offline-storage.js")).keepOffline();
}
