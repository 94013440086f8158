import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/support/programs.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/browser-tests/results",
  globalSetup: "./tests/browser/support/setup.js",
  fullyParallel: true,
  // A test spends part of its time waiting, so more workers than cores keep the cores busy.
  workers: "150%",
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
    // Animations are costly to draw without a graphics card. The specs of the games themselves turn them on.
    reducedMotion: "reduce",
    // Installing a service worker fetches the whole site, so only the tests of offline play allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
