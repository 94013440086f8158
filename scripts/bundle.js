// Bundles the scripts in web/ and minifies the built-in style sheets, into dist/, which the program embeds.
// web/manifest.json lists the pages. dist/manifest.json tells the generator which files each page loads.
//
// A first board takes two round trips: the page, and then all of its scripts and styles at once. So dist/manifest.json lists every
// file that a script imports, however indirectly: under `pages` for `module_script` to write as tags, and under `games` for
// web/pages/head-start.js, since only the browser knows which game will open.
//
//   node scripts/bundle.js           rewrites dist/
//   node scripts/bundle.js --check   changes nothing, and fails unless dist/ is what it would write
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { parseArgs } from "node:util";
import { transform as transformStyles } from "lightningcss";
import { build } from "rolldown";
import { minifySync } from "rolldown/utils";
import { chunkGroups, inlineRuntime } from "./chunks.js";
import { OLDEST_BROWSERS } from "./oldest-browsers.js";

const TARGET = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
const REPOSITORY = join(import.meta.dirname, "..");
const DIST = join(REPOSITORY, "dist");

/** @param {string} path From the repository's root. */
const read = (path) => readFileSync(join(REPOSITORY, path), "utf8");
/** @param {string} path Inside web/. */
const source = (path) => join(REPOSITORY, "web", path);

const manifest = JSON.parse(read("web/manifest.json"));

/** The licences of the bundled libraries ask for these lines. */
const CREDITS = {
  idb: "/*! idb, (C) Jake Archibald. Licence: ISC. */",
  pako: "/*! pako, (C) Vitaly Puzrin and Andrei Tuputcyn, after zlib, (C) Jean-loup Gailly and Mark Adler. Licences: MIT and Zlib. */",
};

/**
 * @template T, U
 * @param {Record<string, T>} object
 * @param {(value: T, key: string) => U} change
 * @returns {Record<string, U>}
 */
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/**
 * @param {string} folder
 * @returns {string[]} Paths from that folder, with forward slashes.
 */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).map((path) => path.replaceAll(sep, "/"));
}

/**
 * @param {import("rolldown").InputOptions} input
 * @param {import("rolldown").OutputOptions} output
 */
async function bundle(input, output) {
  const built = await build({
    transform: { target: TARGET },
    ...input,
    cwd: REPOSITORY,
    write: false,
    output: { minify: true, comments: false, ...output },
  });
  return built.output.filter((file) => file.type === "chunk");
}

/**
 * A classic script that holds everything that it imports.
 * @param {string} path From the repository's root.
 * @param {import("rolldown").InputOptions} [options]
 */
async function standalone(path, options) {
  const [{ code }] = await bundle({ input: path, checks: { emptyImportMeta: false }, ...options }, { format: "iife" });
  return code.trim();
}

/** Only whitespace and names are shortened, since the minifier would write strings in backticks, which ES5 lacks. */
function bootScript() {
  const { code } = minifySync("boot.js", read("web/pages/boot.js"), { compress: false, codegen: { removeWhitespace: false } });
  return code.replace(/\n\s*/g, "");
}

/** @param {string[]} names Inside templates/assets/. Several are joined into one style sheet. */
function styleSheet(names) {
  const versions = { ...OLDEST_BROWSERS, ios_saf: OLDEST_BROWSERS.safari };
  const targets = mapValues(versions, (version) => version << 16);
  const code = Buffer.from(names.map((name) => read(`templates/assets/${name}`)).join(""));
  return transformStyles({ filename: names.join(" "), code, minify: true, targets }).code.toString();
}

/** @param {import("rolldown").OutputChunk} chunk */
function withCredits({ code, moduleIds }) {
  const libraries = Object.keys(CREDITS).filter((name) => moduleIds.some((id) => id.includes(`node_modules${sep}${name}${sep}`)));
  return [...libraries.map((name) => CREDITS[name]), code].join("\n");
}

const chunks = await bundle(
  { input: mapValues(manifest.pages, (page) => source(page.source)), preserveEntrySignatures: "allow-extension", plugins: [inlineRuntime] },
  {
    entryFileNames: "[name]",
    chunkFileNames: "bundle/[name].js",
    codeSplitting: { groups: chunkGroups(manifest, source), includeDependenciesRecursively: false },
  },
);

/** @param {string} name */
const chunkNamed = (name) => chunks.find((chunk) => chunk.fileName === name);

/**
 * The chunk that holds a module, and then every chunk that must arrive before the module can run.
 * @param {string} path Inside web/.
 */
function filesNeededBy(path) {
  const home = chunks.find((chunk) => chunk.facadeModuleId === source(path)) ?? chunks.find((chunk) => chunk.moduleIds.includes(source(path)));
  const needed = new Set([home.fileName]);
  for (const name of needed) chunkNamed(name)?.imports.forEach((other) => needed.add(other));
  return [...needed].filter(chunkNamed);
}

const headStart = await standalone("web/pages/head-start.js", { treeshake: { moduleSideEffects: false } });
const styleSheets = filesIn(join(REPOSITORY, "templates/assets")).filter((name) => name.endsWith(".css"));

const assets = {
  ...Object.fromEntries(chunks.map((chunk) => [chunk.fileName, withCredits(chunk)])),
  "js/play/boot.js": bootScript(),
  // A browser that is too old to play still needs its menu.
  "js/menu.js": await standalone("web/pages/menu.js", { transform: { target: "es2015" } }),
  "js/service-worker.js": await standalone("web/pages/service-worker/events.js"),
  "js/worker.js": await standalone("web/pages/worker.js", { treeshake: { moduleSideEffects: false } }),
  ...Object.fromEntries(styleSheets.map((name) => [name, styleSheet([name])])),
  ...mapValues(manifest.joinedStyles, styleSheet),
};

const builtManifest = {
  pages: mapValues(manifest.pages, (page) => ({ imports: filesNeededBy(page.source).slice(1), strings: page.strings })),
  games: mapValues(manifest.games, (path, game) => [`css/${game}.css`, ...filesNeededBy(path)]),
  strings: manifest.strings,
  engineStrings: manifest.engineStrings,
  joinedStyles: manifest.joinedStyles,
  headStartHash: `sha256-${createHash("sha256").update(headStart).digest("base64")}`,
};

const wanted = new Map([
  ...Object.entries(assets).map(([name, code]) => [`assets/${name}`, code]),
  ["root/recover.js", await standalone("templates/root/recover.js")],
  ["head-start.js", headStart],
  ["manifest.json", `${JSON.stringify(builtManifest, null, 2)}\n`],
]);

/** @param {string} path Inside dist/. */
const isFresh = (path) => existsSync(join(DIST, path)) && read(`dist/${path}`) === wanted.get(path);
// scripts/build-wasm writes the wasm.
const present = filesIn(DIST).filter((path) => !path.endsWith(".wasm"));
const stale = [...new Set([...wanted.keys(), ...present])].filter((path) => !isFresh(path));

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
