// Decides which shared file ("chunk") each script goes into. Few files mean few requests, and a first board
// should wait only for the scripts that it uses.
//
// Loading a chunk runs every module in it, even those that the page does not import. So a module that is not a page's
// own script may, as it loads, do only what is harmless on every page. The bundler's `strictExecutionOrder` would lift
// this rule, but it adds 1.7 kB to the first board.
import { basename } from "node:path";

/** Reach loads these before its board only on some levels, or for some players. */
const REACH_STEPS = ["games/reach/steps.js"];
const REACH_EXPRESSION = ["games/reach/expression.js"];
const REACH_CLOCK = ["games/reach/cover.js", "games/reach/clock.js"];

const RUNTIME = "bundle/rolldown-runtime.js";

/** Only a set needs this, so it travels with the set's own scripts. */
const DAILY_SET = "pages/daily/play-set.js";

/** These bring in the compression library, which only exports, imports and links need. */
const BACKUP = /node_modules\/pako\/|web\/lib\/packed-text\.js|web\/progress\/(backup|import)\.js|web\/moving\/(backup-file|copy-offer|transfer-link|frame-links)\.js/;

/**
 * @param {{pages: Record<string, {source: string}>, games: Record<string, string>}} manifest
 * @param {(path: string) => string} source Gives the full path of a file in web/.
 * @returns {import("rolldown").CodeSplittingGroup[]}
 */
export function chunkGroups(manifest, source) {
  const pageScripts = Object.values(manifest.pages).map((page) => source(page.source));
  const firstBoard = [manifest.pages["js/play/daily.js"].source, ...Object.values(manifest.games), ...REACH_CLOCK];

  /**
   * @param {string} id A module's full path.
   * @param {import("rolldown").ChunkingContext} context
   * @returns {string | null} With null, the module stays in the file of the one page that imports it.
   */
  function name(id, context) {
    /** @param {string[]} entries Inside web/. Their dynamic imports are not followed. */
    function isNeededBy(entries) {
      const reached = new Set(entries.map(source));
      for (const module of reached) context.getModuleInfo(module).importedIds.forEach((imported) => reached.add(imported));
      return reached.has(id);
    }

    const path = id.replaceAll("\\", "/");
    if (id === source(DAILY_SET)) return "set";
    const game = Object.keys(manifest.games).find((game) => path.includes(`web/games/${game}/`));
    if (game) {
      if (isNeededBy([manifest.games[game]])) return game;
      if (isNeededBy(REACH_STEPS)) return "reach-steps";
      if (isNeededBy(REACH_EXPRESSION)) return "reach-expression";
      return isNeededBy(REACH_CLOCK) ? "reach-clock" : "shared";
    }
    if (pageScripts.includes(id) || /web\/pages\/(?!daily\/)/.test(path)) return null;
    if (isNeededBy(firstBoard)) return "core";
    return BACKUP.test(path) ? "backup" : "shared";
  }

  return [{ name, debugName: "chunks" }];
}

/**
 * With chunk groups, Rolldown always gives its helpers a file of their own, which would cost every page a request. The scripts need
 * one helper, which makes the object that `import()` resolves to. This plugin writes that into each chunk that uses it.
 * @type {import("rolldown").Plugin}
 */
export const inlineRuntime = {
  name: "inline-runtime",
  renderChunk: (code) =>
    code.replace(/import \{ \w+ as __exportAll \} from "[^"]+";/, "const __exportAll = (getters) => new Proxy(getters, { get: (_, name) => getters[name]?.() });"),
  generateBundle(_, files) {
    // A later Rolldown may word the import otherwise, or need a second helper.
    const missed = Object.values(files).find((file) => file.type === "chunk" && file.code.includes(basename(RUNTIME)));
    if (missed) this.error(`${missed.fileName} still imports Rolldown's runtime. Update inlineRuntime in scripts/chunks.js.`);
    delete files[RUNTIME];
  },
};
