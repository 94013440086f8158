// Redraws the theme's PNG icons from icon.svg: node scripts/draw-icons.js
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/browser/support/programs.js";

const ICONS = join(import.meta.dirname, "../templates/assets/icons");

// Phones cut an app's icon to their own shape, so it fills the square and keeps clear of the edges.
const STYLE = "margin: 0; display: grid; background: #24262d; padding: 11%";

const browser = await chromium.launch(chromiumOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="${STYLE}">${readFileSync(join(ICONS, "icon.svg"), "utf8")}`);
  await page.screenshot({ path: join(ICONS, `icon-${size}.png`) });
}
await browser.close();
