// The lint that holds scripts and styles to the oldest browsers, and what the build does for them.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { Linter } from "eslint";
import { REPOSITORY, Site, standardSite } from "./support/site.js";

/** Lints a folder of `files`, and returns the exit status and the features named. */
function lint(files) {
  const { folder } = new Site(test.info().outputPath("dist")).write(files);
  const { status, stderr } = spawnSync(process.execPath, [join(REPOSITORY, "scripts/compat/check.js"), folder], { encoding: "utf8" });
  return { status, features: [...stderr.matchAll(/^error: \S+ (\S+) is not in/gm)].map(([, feature]) => feature) };
}

const LACKED = {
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

for (const [extension, samples] of Object.entries(LACKED)) {
  test(`the lint names what the oldest browsers lack in a .${extension} file`, () => {
    expect(lint({ [`a.${extension}`]: Object.keys(samples).join("\n") })).toEqual({ status: 1, features: Object.values(samples) });
  });
}

test("the lint passes what they have, what is guarded, and what is allowed in that file", () => {
  const files = {
    "shared.js": 'a.toReversed().at(-1); "popover" in a; navigator.share({ scheduler: structuredClone(a) });',
    "a.css": "a { -webkit-user-select: none; user-select: none; height: 1dvh } @supports selector(:has(a)) { a:has(b) { top: 0 } }",
  };
  expect(lint(files)).toEqual({ status: 0, features: [] });
});

test("no range media query is shipped", () => {
  const queries = standardSite.texts(/\.css$/).flatMap(({ text }) => text.match(/@media[^{]*/g) ?? []);
  expect(queries.filter((query) => query.includes("min-width"))).not.toEqual([]);
  expect(queries.filter((query) => /[<=>]/.test(query))).toEqual([]);
});

test("the scripts that a browser too old to play still needs are shipped in old syntax", () => {
  for (const [path, ecmaVersion] of [[/play.boot\.js$/, 5], [/js.menu\.js$/, 2015]]) {
    const [{ text }] = standardSite.texts(path);
    expect(new Linter().verify(text, { languageOptions: { ecmaVersion, sourceType: "script" } })).toEqual([]);
  }
});
