// The lint that checks scripts and styles against the oldest supported browsers, and what the build does for those browsers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Linter } from "eslint";

const CHECK = join(import.meta.dirname, "../../scripts/compat/check.js");
const ASSETS = join(import.meta.dirname, "../../dist/assets");

/**
 * Lints a folder of files, and returns the exit status and the features that the errors name.
 * @param {Record<string, string>} files Text by name.
 */
function lint(files) {
  const folder = mkdtempSync(join(tmpdir(), "sumsmith-compat-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { status, stderr } = spawnSync(process.execPath, [CHECK, folder], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return { status, features: [...stderr.matchAll(/^error: \S+ (\S+) is not in/gm)].map(([, feature]) => feature) };
}

/** @param {RegExp} pattern Matches paths in dist/assets. */
const builtAssets = (pattern) =>
  readdirSync(ASSETS, { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => readFileSync(join(ASSETS, path), "utf8"));

const UNSUPPORTED = {
  js: {
    'new CompressionStream("gzip");': "api.CompressionStream",
    "new window.DecompressionStream(a);": "api.DecompressionStream",
    "Object.groupBy(a, b);": "javascript.builtins.Object.groupBy",
    "a?.showPopover();": "api.HTMLElement.showPopover",
    "a.isWellFormed();": "javascript.builtins.String.isWellFormed",
    "URL.canParse(a);": "api.URL.canParse_static",
    "requestIdleCallback(a);": "api.Window.requestIdleCallback",
    "navigator.share(a);": "api.Navigator.share",
    "/(?<!a)b/.test(a);": "javascript.regular_expressions.lookbehind_assertion",
  },
  css: {
    "a:has(b) { top: 0 }": "css.selectors.has",
    "a { color: color-mix(in srgb, red, blue) }": "css.types.color.color-mix",
    "a { --ink: light-dark(red, blue) }": "css.types.color.light-dark",
    "a { user-select: none }": "css.properties.user-select",
    "a { grid-template-rows: subgrid }": "css.properties.grid-template-rows.subgrid",
    "a { height: 2lh }": "css.types.length.lh",
    "@starting-style { a { top: 0 } }": "css.at-rules.starting-style",
    "@media (width < 52em) { a { top: 0 } }": "css.at-rules.media.range_syntax",
    "@supports not (top: 0) { a { field-sizing: inherit } }": "css.properties.field-sizing",
  },
};

for (const [extension, samples] of Object.entries(UNSUPPORTED)) {
  test(`the lint names what the oldest browsers lack in a .${extension} file`, () => {
    assert.deepEqual(lint({ [`a.${extension}`]: Object.keys(samples).join("\n") }), { status: 1, features: Object.values(samples) });
  });
}

test("the lint accepts features that are supported, guarded, or allowed in that file", () => {
  const files = {
    "shared.js": 'a.toReversed().at(-1); "popover" in a; navigator.share({ scheduler: structuredClone(a) });',
    "a.css": "a { -webkit-user-select: none; user-select: none; height: 1dvh } @supports selector(:has(a)) { a:has(b) { top: 0 } }",
  };
  assert.deepEqual(lint(files), { status: 0, features: [] });
});

test("no range media query is shipped", () => {
  const queries = builtAssets(/\.css$/).flatMap((text) => text.match(/@media[^{]*/g) ?? []);
  assert.notDeepEqual(queries.filter((query) => query.includes("min-width")), []);
  assert.deepEqual(queries.filter((query) => /[<=>]/.test(query)), []);
});

test("the scripts that a browser too old to play still needs are shipped in old syntax", () => {
  for (const [path, ecmaVersion] of [[/play.boot\.js$/, 5], [/js.menu\.js$/, 2015]]) {
    const [text] = builtAssets(path);
    assert.deepEqual(new Linter().verify(text, { languageOptions: { ecmaVersion, sourceType: "script" } }), []);
  }
});
