// The hand-over of progress where engines differ: in WebKit's frames, and in the length of an address.
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { inFirefox, inWebKit } from "./support/engines/fixtures.js";
import { Host } from "./support/host.js";
import { Site, standardSite, TODAY } from "./support/site.js";

const YESTERDAY = "2027-03-19";
const WON = { a: { stars: 3, onTime: true } };

/** Runs in a page. */
function plantDay(path, date, day) {
  localStorage.setItem(`sumsmith ${path} day ${date}`, JSON.stringify({ version: 3, ...day }));
}

inWebKit("in WebKit, another site's frame promises no streak, and carries its play to the site", async ({ visitor, host }, testInfo) => {
  const output = testInfo.outputPath("school");
  mkdirSync(output);
  writeFileSync(join(output, "index.html"), `<!doctype html><iframe src="${visitor.root}embed/#reach-beginner" width="400" height="600"></iframe>`);
  // By another name, the same server is another site.
  await visitor.open(host.serve("/school/", { output }).replace("127.0.0.1", "localhost"));
  await visitor.tab.enterFrame();
  await visitor.tab.run(plantDay, "/sums/", YESTERDAY, { plays: {}, results: WON });
  await visitor.tab.run(() => void (navigator.share = async ({ text }) => (window.shared = text)));
  await visitor.solve(standardSite.boards("reach-beginner")[0]);
  await visitor.expectText("will forget games");
  expect(await visitor.tab.run(() => document.body.innerText)).not.toContain("streak");
  await visitor.press("Share");
  await visitor.poll(() => window.shared ?? "").toContain("★★★");
  expect(await visitor.tab.run(() => window.shared)).not.toContain("in a row");

  // The driver cannot follow a new tab, so the link is read as "Copy link" would read it.
  const address = await visitor.tab.run(() => {
    const link = document.getElementById("way-out");
    link.dispatchEvent(new Event("contextmenu"));
    return link.href;
  });
  await visitor.open(address);
  await visitor.press("Merge");
  await visitor.expectText("Reached in one try");
  await visitor.poll(() => document.querySelector(".streak")?.textContent.trim()).toBe("2 day streak");
});

for (const [engine, test] of Object.entries({ Firefox: inFirefox, WebKit: inWebKit })) {
  test(`${engine} follows a move with nearly the longest address`, async ({ visitor, host }, testInfo) => {
    const oldHost = await Host.start();
    try {
      oldHost.prelude = host.prelude;
      const config = `start = 2027-03-01\ndays_ahead = 1\nmoved_to = "${visitor.root}"`;
      const root = oldHost.serve("/old/", new Site(testInfo.outputPath("old")).build({ files: { "sumsmith.toml": config } }));
      const play = { rules: "", boards: "", moves: [], help: { hints: 0, routeShown: false }, draft: randomBytes(360_000).toString("base64") };
      await visitor.open(`${root}robots.txt`);
      await visitor.tab.run(plantDay, "/old/", TODAY, { plays: { a: play }, results: WON });
      await visitor.tab.run(() => void setTimeout(() => location.assign("stats/")));
      await expect(() => visitor.tab.run(() => document.querySelector("dialog[open]").id)).toPass();
      expect(await visitor.tab.run(() => location.href.length)).toBeGreaterThan(480_000);
      await visitor.press("Merge");
      await expect(async () => expect(await visitor.tab.run(() => location.hash + document.getElementById("stars").textContent)).toBe("3")).toPass();
    } finally {
      oldHost.stop();
    }
  });
}
