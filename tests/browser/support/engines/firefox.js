// Drives the system's Firefox, by Puppeteer. Playwright drives only its own build.
import puppeteer from "puppeteer-core";
import { findProgram } from "../programs.js";

export async function launchFirefox() {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findProgram("FIREFOX"), timeout: 90_000 });
  return { openTab: async () => tabOf(await firefox.newPage()), close: () => firefox.close() };
}

function tabOf(page) {
  let frame = page.mainFrame();
  return {
    run: (script, ...args) => frame.evaluate(script, ...args),
    find: async (script, ...args) => (await frame.evaluateHandle(script, ...args)).asElement(),
    goto(url) {
      frame = page.mainFrame();
      return page.goto(url);
    },
    reload: () => page.reload(),
    async enterFrame() {
      frame = await (await page.$("iframe")).contentFrame();
    },
    click: (element, count) => element.click({ count }),
    async press(keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    close: () => page.close(),
  };
}
