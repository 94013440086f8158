// The sites in examples/sites, built, checked and played.
import { expect, expectAccessible, test, TODAY } from "./support/fixtures.js";
import { button, checkAnswer, click, expectTiles } from "./support/player.js";
import { Site } from "./support/site.js";
import { forgeKeys } from "./support/solutions.js";

for (const name of ["newspaper", "club", "school"]) {
  test(`the ${name} builds, passes its check and plays`, async ({ page, host }, testInfo) => {
    const site = new Site(testInfo.outputPath(name)).copyExample(name).build();
    site.run("check", "--today", TODAY);
    const [ruleset] = site.day(TODAY).rulesets;
    const boards = site.boards(ruleset.name);
    const [first, second] = boards;
    await page.goto(host.serve(`/${name}/`, site));
    if (ruleset.time_limit) await click(page, "Start");
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    if (ruleset.game === "forge") {
      await page.keyboard.type(forgeKeys(first));
      await expect(page.locator("button.ingot")).toHaveText(second.tiles.map(String));
    } else {
      for (const board of boards) {
        await expectTiles(page, board.tiles);
        await checkAnswer(page, board.solution);
      }
      await expect(page.locator(".result").getByRole("img", { name: new RegExp(`${3 * boards.length} stars`) })).toBeVisible();
    }
  });
}
