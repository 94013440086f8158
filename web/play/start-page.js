// What every page that needs the engine does first: the games' pages and the tools.
import { loadAllStrings } from "../lib/assets.js";
import { today } from "../lib/calendar.js";
import { byId, h } from "../lib/dom.js";
import { keepOffline } from "../lib/offline-storage.js";
import { onProblem, reportProblem, setStorageFullHandler } from "../progress/storage.js";
import { t } from "../lib/strings.js";

const loadHousekeeping = () => import("../progress/housekeeping.js");

/**
 * Makes a link to another language open the game that is on the screen: the same day, level or board.
 * @param {Event} event
 */
function updateLanguageLink({ target }) {
  const link = target instanceof Element && target.closest(".languages a, .masthead a[hreflang]");
  if (!(link instanceof HTMLAnchorElement)) return;
  // The address alone is not enough: midnight may have passed, or another tab may have picked another level.
  const { homeDay, level } = document.getElementById("game-page")?.dataset ?? {};
  link.search = homeDay && homeDay < today() ? `day=${homeDay}` : location.search;
  link.hash = level ? encodeURIComponent(level) : location.hash;
}

/**
 * Runs a page's script where the browser can play, and otherwise leaves the plain boards showing.
 * @param {() => unknown} run
 * @param {{skipsHousekeeping?: boolean}} [options] For a page that must leave the stored days as they are.
 */
export async function startPage(run, { skipsHousekeeping } = {}) {
  // The page's address changes with no event, so a link is updated only as it is opened, here or in a new tab.
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, updateLanguageLink, true);
  const page = document.documentElement.dataset;
  if (page.play !== "ready") return;
  onProblem(async (key) => {
    await loadAllStrings();
    byId("notices").append(h("p", { class: "notice", role: "alert" }, t(key)));
  });
  setStorageFullHandler(async () => {
    const housekeeping = await loadHousekeeping().catch(() => reportProblem("progress.problem.full"));
    housekeeping?.freeUpStorage();
  });
  try {
    await run();
  } catch (error) {
    console.error(error);
    page.play = error instanceof WebAssembly.CompileError ? "wasm" : "failed";
    return;
  }
  if (!skipsHousekeeping) loadHousekeeping().then(({ runHousekeeping }) => runHousekeeping(), console.warn);
  keepOffline();
}
