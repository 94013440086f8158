// Prepares the theme's scripts and styles for browsers, in dist/, which the program embeds.
//   node scripts/build-theme.js           rewrites dist/
//   node scripts/build-theme.js --check   changes nothing, and fails unless dist/ is what it would write
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { transform as transformStyles } from "lightningcss";
import { build } from "rolldown";
import { minifySync, transformSync } from "rolldown/utils";
import { OLDEST_BROWSERS } from "./oldest-browsers.js";

const TARGET = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);

const REPOSITORY = join(import.meta.dirname, "..");
const DIST = join(REPOSITORY, "dist");
const SCRIPTS = join(REPOSITORY, "templates/assets/js");
/** The scripts that only pass on a library's exports. */
const LIBRARIES = ["idb.js", "zlib.js"];
/** The style sheets that base.html and game-page.html link, in their order. */
const GAME_PAGE_STYLES = ["materials", "base", "masthead", "game-page", "game"].map((name) => `templates/assets/css/${name}.css`);

/** @param {string} path */
const read = (path) => readFileSync(join(REPOSITORY, path), "utf8");

/**
 * @param {string} folder
 * @returns {string[]} Paths from that folder, with forward slashes.
 */
function filesIn(folder) {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return paths.filter((path) => statSync(join(folder, path)).isFile()).map((path) => path.replaceAll(sep, "/"));
}

/**
 * @param {string} path
 * @param {{code: string, errors: {message: string}[]}} result
 */
function codeOf(path, { code, errors }) {
  if (errors.length > 0) throw new Error(`${path}: ${errors[0].message}`);
  return code;
}

/**
 * One script by itself, with its imports and exports as they were, so that a publisher can replace any other.
 * @param {string} path
 */
function script(path) {
  // The minifier writes strings in backticks, which ES5 lacks.
  if (path.endsWith("/play/boot.js")) return codeOf(path, minifySync(path, read(path), { compress: false, codegen: { removeWhitespace: false } })).replace(/\n\s*/g, "");
  // A browser that is too old to play still needs its menu.
  const target = path.endsWith("/js/menu.js") ? "es2015" : TARGET;
  const lowered = codeOf(path, transformSync(path, read(path), { target }));
  const module = /^(import|export) /m.test(lowered);
  return codeOf(path, minifySync(path, lowered, { module, compress: { target } }));
}

/** @param {...string} paths Several are joined. */
function styles(...paths) {
  const versions = { ...OLDEST_BROWSERS, ios_saf: OLDEST_BROWSERS.safari };
  const targets = Object.fromEntries(Object.entries(versions).map(([name, version]) => [name, version << 16]));
  return transformStyles({ filename: paths.join(" "), code: Buffer.from(paths.map(read).join("")), minify: true, targets }).code.toString();
}

/**
 * @param {import("rolldown").InputOptions} input
 * @param {import("rolldown").OutputOptions} output
 */
async function bundle(input, output) {
  const built = await build({
    ...input,
    cwd: REPOSITORY,
    // The generator writes the strings, in the site's language. Every page shares one copy of each library.
    external: (id, importer) => Boolean(importer) && (/\/strings\/\w+\.js$/.test(id) || LIBRARIES.includes(basename(id))),
    makeAbsoluteExternalsRelative: false,
    transform: { target: TARGET },
    write: false,
    output: { ...output, minify: true, comments: false, paths: (id) => `../${LIBRARIES.includes(basename(id)) ? "js" : "strings"}/${basename(id)}` },
  });
  return built.output.filter((file) => file.type === "chunk");
}

/** The daily page's scripts in a few files. The generator finds `js/a/b.js` as `bundle/a-b.js`. */
async function dailyBundle() {
  /** @param {import("rolldown").PreRenderedChunk} chunk */
  const nameOf = ({ facadeModuleId }) => (facadeModuleId ? relative(SCRIPTS, facadeModuleId).replaceAll(sep, "-") : "shared-[name].js");
  const games = filesIn(SCRIPTS).filter((path) => path.endsWith("/game.js"));
  // Every game draws with these, and gzip does better on one file than on several.
  const firstFile = { name: "daily", test: /\b(play.(daily|effects|aids)\.js|js.ui)\b/ };
  const chunks = await bundle(
    { input: ["play/daily.js", ...games.sort()].map((path) => join(SCRIPTS, path)), preserveEntrySignatures: "allow-extension" },
    { entryFileNames: nameOf, chunkFileNames: nameOf, codeSplitting: { groups: [firstFile, ...games.map((path) => ({ name: path, test: join(SCRIPTS, path) }))] } },
  );
  return chunks.map(({ fileName, code }) => [`templates/assets/bundle/${fileName}`, code]);
}

/** @param {string} path One of `LIBRARIES`. Its first line, the library's credit, is kept. */
async function library(path) {
  const [{ code }] = await bundle({ input: path }, {});
  return [path, `${read(path).split("\n")[0]}\n${code}`];
}

async function headStart() {
  const input = { input: "src/render/head-start.js", treeshake: { moduleSideEffects: false } };
  const code = (await bundle(input, { format: "iife" }))[0].code.trim();
  return [
    ["head-start.js", code],
    ["head-start.hash", `sha256-${createHash("sha256").update(code).digest("base64")}`],
  ];
}

const assets = filesIn(join(REPOSITORY, "templates/assets")).map((path) => `templates/assets/${path}`);
const wanted = new Map([
  ...[...assets, "templates/root/recover.js"].filter((path) => path.endsWith(".js")).map((path) => [path, script(path)]),
  ...assets.filter((path) => path.endsWith(".css")).map((path) => [path, styles(path)]),
  ["templates/assets/bundle/game-page.css", styles(...GAME_PAGE_STYLES)],
  ...(await Promise.all(LIBRARIES.map((name) => library(`templates/assets/js/${name}`)))),
  ...(await dailyBundle()),
  ...(await headStart()),
]);
const isFresh = (/** @type {string} */ path) => existsSync(join(DIST, path)) && read(`dist/${path}`) === wanted.get(path);
const stale = [...new Set([...wanted.keys(), ...filesIn(DIST)])].filter((path) => !isFresh(path));

if (!parseArgs({ options: { check: { type: "boolean" } } }).values.check) {
  for (const path of stale) {
    mkdirSync(dirname(join(DIST, path)), { recursive: true });
    if (wanted.has(path)) writeFileSync(join(DIST, path), wanted.get(path));
    else rmSync(join(DIST, path));
  }
} else if (stale.length > 0) {
  console.error(`error: stale in dist/: ${stale.join(", ")}\nRun 'npm run build' and commit the result.`);
  process.exitCode = 1;
}
