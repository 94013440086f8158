// Redraws the theme's PNG files from icon.svg and link-preview.svg: node scripts/draw-icons.js
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/browser/support/programs.js";

const ICONS = join(import.meta.dirname, "../templates/assets/icons");

// Phones cut an app's icon to their own shape, so it fills the square and keeps clear of the edges.
const APP_ICON = { source: join(ICONS, "icon.svg"), style: "background: #24262d; padding: 11%" };

const PICTURES = {
  "icon-192.png": { ...APP_ICON, width: 192, height: 192 },
  "icon-512.png": { ...APP_ICON, width: 512, height: 512 },
  "preview.png": { source: join(import.meta.dirname, "link-preview.svg"), style: "", width: 1200, height: 630 },
};

const browser = await chromium.launch(chromiumOptions());
for (const [name, { source, style, width, height }] of Object.entries(PICTURES)) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0; display: grid; ${style}">${readFileSync(source, "utf8")}`);
  await page.screenshot({ path: join(ICONS, name) });
}
await browser.close();
