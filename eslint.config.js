import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig(
  // sw.js is a template. The code that it runs is in web/pages/service-worker.js.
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
      // Text must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Use dom.js." })),
      ],
    },
  },
  {
    files: ["web/pages/service-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  {
    files: ["web/pages/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    // Tests and scripts run in Node, and hand some of their functions to the browser.
    files: ["*.js", "tests/**", "scripts/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, which must be a pattern even if empty.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
);
