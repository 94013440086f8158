// What a site with a dark theme of its own puts on paper.
import { SIX_TILE_LINK } from "./support/boards.js";
import { expect, test } from "./support/fixtures.js";
import { Site } from "./support/site.js";

/** Runs in the page. The printed elements that have a background, or whose own text is paler than dark grey. */
function notBlackOnWhite() {
  const printed = [...document.querySelectorAll("*")].filter((element) => element.checkVisibility());
  const faulty = printed.filter((element) => {
    const { color, fill, backgroundColor, backgroundImage } = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const ink = (element instanceof SVGElement ? fill : color).match(/\d+/g)?.slice(0, 3) ?? [];
    const isBlank = ["rgba(0, 0, 0, 0)", "rgb(255, 255, 255)"].includes(backgroundColor) && backgroundImage === "none";
    return !isBlank || (hasText && ink.some((channel) => channel > 0x55));
  });
  return faulty.map((element) => element.outerHTML.slice(0, 80));
}

test("every page prints black on white, whatever the theme", async ({ page, host }, testInfo) => {
  const root = host.serve("/club/", new Site(testInfo.outputPath("club")).copyExample("club").build());
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  for (const [path, content] of [[`solver/${SIX_TILE_LINK}`, ".route"], ["reach/", "main table"], ["archive/", "main a"], [`board/${SIX_TILE_LINK}`, ".day-sheet li"]]) {
    await page.goto(root + path);
    await expect(async () => {
      // A game's page makes its sheet only when it is about to be printed.
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      await expect(page.locator(content).first()).toBeVisible({ timeout: 200 });
    }).toPass();
    expect(await page.evaluate(notBlackOnWhite), path).toEqual([]);
  }
});
