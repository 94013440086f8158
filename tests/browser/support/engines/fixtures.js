// Tests in the engines that Playwright cannot drive. Each has its own server, and so its own origin and storage.
import { test as base } from "@playwright/test";
import { fixClock } from "../clock.js";
import { Host } from "../host.js";
import { poseAsReturning } from "../returning.js";
import { standardSite, TODAY } from "../site.js";
import { launchFirefox } from "./firefox.js";
import { noteFaults, Visitor } from "./visitor.js";
import { launchWebKit } from "./webkit.js";

function testIn(launch) {
  return base.extend({
    engine: [
      async ({}, use) => {
        const engine = await launch();
        await use(engine);
        await engine.close();
      },
      { scope: "worker", timeout: 120_000 },
    ],

    host: async ({}, use) => {
      const host = await Host.start();
      host.prelude = `(${fixClock})("${TODAY}T12:00"); (${noteFaults})(); (${poseAsReturning})();`;
      await use(host);
      host.stop();
    },

    /** A player of the standard site. The test fails if a page throws, or breaks its security policy. */
    visitor: async ({ engine, host }, use, testInfo) => {
      const tab = await engine.openTab();
      const visitor = new Visitor(tab, host.serve("/sums/", standardSite));
      await use(visitor);
      try {
        if (testInfo.errors.length > 0) await testInfo.attach("page", { body: await tab.run(() => document.body.innerText) });
        await visitor.expectNoFaults();
      } finally {
        await tab.close();
      }
    },
  });
}

export const inFirefox = testIn(launchFirefox);
export const inWebKit = testIn(launchWebKit);
