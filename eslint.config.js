import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

// The layers of web/ are checked by tests/unit/imports.test.js.
export default defineConfig(
  // sw.js is a template. The code that it runs is in web/pages/service-worker.
  globalIgnores(["dist/", "site/", "target/", "templates/root/sw.js"]),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 400],
    },
  },
  {
    files: ["web/**", "templates/**", "src/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Text is never inserted as markup, so no string can inject HTML.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Use dom.js." })),
      ],
    },
  },
  {
    files: ["web/pages/service-worker/*.js"],
    languageOptions: { globals: globals.serviceworker },
  },
  {
    files: ["web/pages/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    // Tests and scripts run in Node, and pass some of their functions to the browser.
    files: ["*.js", "tests/**", "scripts/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's dependencies from its first parameter, which must be an object pattern even if empty.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
);
