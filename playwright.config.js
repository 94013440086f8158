import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/support/programs.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests/results",
  globalSetup: "./tests/browser/support/setup.js",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, so that a busy machine is slow rather than red. No test waits for time to pass.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 375, height: 667 },
    locale: "en-GB",
    timezoneId: "UTC",
    actionTimeout: 20_000,
    // Installing one fetches a hundred files, so only the tests of offline play allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
