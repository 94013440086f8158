// What every browser test starts from: the standard site under /sums/, at noon on a fixed day.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Host } from "./host.js";
import { motionEnded } from "./motion.js";
import { poseAsReturning } from "./returning.js";
import { Site, standardSite, TODAY } from "./site.js";

export { expect, TODAY };

export const test = base.extend({
  /** Where the browser's clock stands. Move it with `page.clock.setFixedTime`; timers still run. */
  now: [`${TODAY}T12:00Z`, { option: true }],

  /** Whether the visitor is new to both games. Otherwise every control is there from the start. */
  isNewcomer: [false, { option: true }],

  /** The site that `page.goto("./")` opens. */
  site: standardSite,

  /** This test's own server. */
  host: async ({}, use) => {
    const host = await Host.start();
    await use(host);
    host.stop();
  },

  baseURL: ({ host, site }, use) => use(host.serve("/sums/", site)),

  /** Builds a small site of this test's own, from more lines of config and any other files. */
  buildSite: ({}, use, testInfo) => {
    let count = 0;
    return use(({ config = "", files = {}, start = TODAY, daysAhead = 2, today = TODAY } = {}) => {
      const settings = `start = ${start}\ndays_ahead = ${daysAhead}\n${config}`;
      const site = new Site(testInfo.outputPath(`site-${++count}`));
      return site.build({ today, files: { "sumsmith.toml": settings, ...files } });
    });
  },

  /** Faults seen in any page. A test fails if it leaves any here, so one that expects some empties the list. */
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  context: async ({ context, now, isNewcomer, faults }, use) => {
    if (!isNewcomer) await context.addInitScript(poseAsReturning);
    await context.clock.setFixedTime(now);
    context.on("weberror", (error) => faults.push(`Uncaught: ${error.error().stack}`));
    context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => {
      const { protocol, hostname, href } = new URL(request.url());
      if (protocol.startsWith("http") && hostname !== "127.0.0.1") faults.push(`Third-party request: ${href}`);
    });
    await use(context);
    expect(await context.cookies()).toEqual([]);
  },
});

/** Checks the page as it stands against WCAG 2.2 AA, in light and in dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    // Without motion, no colour is caught half-way through a fade. Those already begun must still end.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.evaluate(motionEnded);
    const axe = new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
    const { violations } = await axe.setLegacyMode().analyze();
    const findings = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    expect(findings, `axe, ${colorScheme}`).toEqual([]);
  }
}

/** Checks that every control outside running text is at least 44 pixels each way. */
export async function expectLargeTargets(page) {
  const small = await page.locator("a, button, select, summary, textarea, input, label.button").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .filter((control) => getComputedStyle(control).display !== "inline")
      .filter((control) => {
        const { offsetWidth, offsetHeight } = control.closest("label") ?? control;
        return Math.min(offsetWidth, offsetHeight) < 44;
      })
      .map((control) => control.outerHTML),
  );
  expect(small).toEqual([]);
}
