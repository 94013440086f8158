// The newspaper column, as a browser draws it with this machine's fonts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, TODAY } from "./support/fixtures.js";

const SEVEN_POINTS_MM = 2.46;
const CONFIG = `title = "Das Wochenend-Zahlenrätsel am Morgen"
language = "de"
base_url = "https://raetsel.example.org/wochenende/zahlen/"
rulesets = ["forge-hard", "reach-hard", "large", "dozen"]
[ruleset.large]
game = "forge"
tile_count = 5
tile_range = [100, 999]
target_range = [10000, 99999]
[ruleset.dozen]
tile_count = 4
stages = [{ tile_count = 3 }, ${"{}, ".repeat(10)}{ tile_count = 5, deck = [3, 7, 25, 50, 75, 100], target_range = [1000, 2000] }]`;

test("no text leaves the column or its box, touches other text, or is under seven points", async ({ page, buildSite }) => {
  const site = buildSite({ config: CONFIG, start: "2027-03-19" });
  for (const ruleset of ["forge-hard", "reach-hard", "large", "dozen"]) {
    for (const width of ["45mm", "60mm", "92mm", "120mm"]) {
      site.run("print", TODAY, "--today", TODAY, "--ruleset", ruleset, "--width", width, "--output", "day.svg");
      await page.setContent(readFileSync(join(site.folder, "day.svg"), "utf8"));
      const faults = await page.locator("svg").evaluate((svg, smallest) => {
        const texts = [...svg.querySelectorAll("text")];
        // A text's own box takes in ink and rounding, which differ from font to font.
        const span = (text) => ({ x: text.getStartPositionOfChar(0).x, y: text.getStartPositionOfChar(0).y, width: text.getComputedTextLength() });
        const isWithin = (inner, outer) => inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width && inner.y < outer.y + outer.height;
        const touches = (a, b) => Math.abs(a.y - b.y) < 1 && a.x < b.x + b.width && b.x < a.x + a.width;
        const isFaulty = (text) => {
          const isBoxed = text.getAttribute("text-anchor") === "middle";
          return (
            !isWithin(span(text), isBoxed ? text.previousElementSibling.getBBox() : svg.viewBox.baseVal) ||
            texts.some((other) => other !== text && touches(span(text), span(other))) ||
            (!isBoxed && text.getAttribute("font-size") < smallest)
          );
        };
        return texts.filter(isFaulty).map((text) => text.outerHTML);
      }, SEVEN_POINTS_MM);
      expect(faults, `${ruleset} at ${width}`).toEqual([]);
    }
  }
});
