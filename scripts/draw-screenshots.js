// Retakes the pictures in docs/screenshots: node scripts/draw-screenshots.js
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { fixClock } from "../tests/browser/support/clock.js";
import { Host } from "../tests/browser/support/host.js";
import { button, click, heading, KNOWN_BOARDS, solve, tapSteps } from "../tests/browser/support/player.js";
import { chromiumOptions } from "../tests/browser/support/programs.js";
import { poseAsReturning } from "../tests/browser/support/returning.js";
import { compile, REPOSITORY, scratchSite, TODAY } from "../tests/browser/support/site.js";

const PHONE = { width: 375, height: 667 };
const LAPTOP = { width: 1100, height: 667 };
const TABLET = { width: 760, height: 667 };
const LESSON = "#reach.4.1-13.asmd.any.all.24-24/7,5,8,6=24/";
const EDITORS_CONFIG = 'title = "The Daily Sum"\nbase_url = "https://example.org/sums/"\ndays_ahead = 60';

const PICTURES = {
  "games.png": [
    { address: "#forge-normal", act: (page) => click(page, "Subtract", 11) },
    {
      address: "#reach-standard",
      colorScheme: "dark",
      async act(page) {
        await click(page, "Steps");
        await tapSteps(page, "15 * 8", "2 * 9");
        await click(page, 120, "Add");
      },
    },
    {
      address: "#reach-standard",
      async act(page) {
        await solve(page, "15 × 8 + 9 × 2 + 4");
        await click(page, "Review");
        await heading(page, /easiest way/).blur();
      },
    },
  ],
  "examples.png": ["newspaper", "club", "school"].map((name) => ({ example: name, address: "", act: startRound })),
  "classroom.png": [
    { address: `solver/${LESSON}`, viewport: LAPTOP },
    {
      address: `projector/${LESSON}`,
      viewport: TABLET,
      colorScheme: "dark",
      async act(page) {
        for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowRight");
      },
    },
  ],
};

compile();
const site = scratchSite("screenshots").clear().write({ "sumsmith.toml": "days_ahead = 1" }).build(KNOWN_BOARDS);
const host = await Host.start();
const root = host.serve("/", site);
const browser = await chromium.launch(chromiumOptions());
try {
  for (const [name, scenes] of Object.entries(PICTURES)) await draw(name, await Promise.all(scenes.map(capture)));
  const paper = scratchSite("editor").clear().write({ "sumsmith.toml": EDITORS_CONFIG });
  await draw("review.png", [await paper.preview(TODAY, captureReview)]);
  await draw("print.png", [await capturePrints(paper)]);
} finally {
  await browser.close();
  host.stop();
}

async function startRound(page) {
  if (await button(page, "Start").isVisible()) await click(page, "Start");
  await button(page, "Hint").waitFor();
}

async function capture({ example, address, viewport = PHONE, colorScheme = "light", act }) {
  const page = await browser.newPage({ viewport, hasTouch: Boolean(example), colorScheme, timezoneId: "UTC", serviceWorkers: "block" });
  await page.addInitScript(fixClock, `${TODAY}T12:00`);
  await page.addInitScript(poseAsReturning);
  const from = example ? host.serve(`/${example}/`, scratchSite(example).clear().copyExample(example).build()) : root;
  await page.goto(from + address, { waitUntil: "networkidle" });
  await act?.(page);
  return page.screenshot({ animations: "disabled" });
}

async function captureReview(address) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 620 } });
  await page.goto(new URL("/__sumsmith/review/", address).href);
  return page.screenshot();
}

async function capturePrints(paper) {
  const print = (ruleset, file, ...flags) => {
    paper.run("print", TODAY, "--today", TODAY, "--ruleset", ruleset, "--output", file, ...flags);
    return readFileSync(join(paper.folder, file));
  };
  const card = `<img width="454" src="data:image/png;base64,${print("reach-standard", "day.png", "--card").toString("base64")}">`;
  const column = (ruleset, width) => print(ruleset, "day.svg", "--width", width).toString();
  const wide = `<div style="display: grid; gap: 24px">${card}${column("reach-hard", "120mm")}</div>`;
  const page = await browser.newPage();
  const style = "display: flex; gap: 24px; align-items: start; width: max-content; padding: 24px";
  await page.setContent(`<main style="${style}">${wide}${column("forge-normal", "45mm")}${column("reach-hard", "45mm")}</main>`);
  return page.locator("main").screenshot();
}

/** Sets the scenes side by side. */
async function draw(name, scenes) {
  const page = await browser.newPage();
  const style = "border: 1px solid #8886; border-radius: 20px";
  const images = scenes.map((png) => `<img style="${style}" src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setContent(`<main style="display: flex; gap: 20px; width: max-content">${images.join("")}</main>`);
  await page.locator("main").screenshot({ path: join(REPOSITORY, "docs/screenshots", name), omitBackground: true });
}
