// Fails if a script or style sheet in dist/ uses a feature that the oldest browsers lack, unless allowed.js lists it.
//   node scripts/compat/check.js [FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { ALLOWED } from "./allowed.js";
import { unsupportedInScript } from "./scripts.js";
import { unsupportedInStyles } from "./styles.js";
import { browsersLacking } from "./support.js";

const FINDERS = { ".js": unsupportedInScript, ".css": unsupportedInStyles };

/**
 * @param {string} feature
 * @param {string} path
 */
const isAllowed = (feature, path) =>
  ALLOWED.some(({ features, file }) => features.some((name) => `${feature}.`.startsWith(`${name}.`)) && (!file || `/${path}`.endsWith(`/${file}`)));

const folder = process.argv[2] ?? join(import.meta.dirname, "../../dist");
// A bundled style sheet only repeats the separate ones.
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => extname(path) in FINDERS && !/\/bundle\/.*\.css$/.test(path));

for (const path of paths.sort()) {
  for (const feature of FINDERS[extname(path)](readFileSync(join(folder, path), "utf8"))) {
    if (isAllowed(feature, path)) continue;
    console.error(`error: ${path}: ${feature} is not in ${browsersLacking(feature).join(", ")}`);
    process.exitCode = 1;
  }
}
if (process.exitCode) console.error("Do without it, or give the reason in scripts/compat/allowed.js. This reads dist/, so run 'npm run build' first.");
