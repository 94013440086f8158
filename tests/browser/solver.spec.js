import { DAMAGED_LINKS, FORGE_LINK, REACH_LINK, SIX_TILE_LINK, UNSOLVABLE_LINK, WIDEST_LINK } from "./support/boards.js";
import { expect, test } from "./support/fixtures.js";
import { collisions } from "./support/layout.js";
import { button, click, expectTiles, heading, link } from "./support/player.js";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const routes = (page) => page.locator(".route");
const stepsIn = (route) => route.getByRole("list", { name: "Steps" }).getByRole("listitem");

async function enter(page, tiles, target) {
  await box(page, "Target").fill(target);
  await page.keyboard.press("Tab");
  await page.keyboard.type(tiles);
  await page.keyboard.press("Enter");
}

test("a typed board gives the command's routes in the command's order, at an address that can be linked", async ({ page, site }) => {
  const { solutions } = JSON.parse(site.run("solve", "2", "3", "4", "6", "8", "--target", "48", "--all", "--json"));
  await page.goto("./solver/");
  await enter(page, "2 3, 4 6 8", "48");
  await expect(heading(page, `${solutions.length} routes make 48`)).toBeVisible();
  await page.reload();
  await expect(box(page, "Tile 5")).toHaveValue("8");
  await expect(routes(page)).toHaveCount(10);
  while (await button(page, "Show more routes").isVisible()) await click(page, "Show more routes");
  const printed = solutions.map((text) => text.replaceAll("-", "−").replaceAll("*", "×").replaceAll("/", "÷"));
  await expect(routes(page).locator("p.expression")).toHaveText(printed);
});

test("a route is shown as numbered steps and as a tree", async ({ page }) => {
  await page.goto(`./solver/${REACH_LINK}`);
  await expect(heading(page, "Only one route makes 24")).toBeVisible();
  await expect(stepsIn(routes(page))).toHaveText(["8 ÷ 3 = 2⅔", "3 − 2⅔ = ⅓", "8 ÷ ⅓ = 24"]);
  const tree = page.getByRole("img", { name: "Tree of 8 ÷ (3 − 8 ÷ 3)" });
  await expect(tree.locator(".given")).toHaveText(["8", "3", "8", "3"]);
  await expect(tree.locator(".sign")).toHaveText(["÷", "−", "÷"]);
  await expect(tree.locator(".made, .goal")).toHaveText(["2⅔", "⅓", "24"]);
});

test("a board with no route gives the nearest values, and another ruleset solves again", async ({ page }) => {
  await page.goto(`./solver/${UNSOLVABLE_LINK}`);
  await expect(heading(page, "No route makes 24")).toBeVisible();
  await expect(routes(page).getByRole("heading")).toHaveText(["Nearest below: 4"]);
  await expect(link(page, "Play it")).toHaveCount(0);

  await page.goto("./solver/#twenty-four/5,3=5");
  await expect(routes(page).getByRole("heading")).toHaveText(["Nearest below: 2", "Nearest above: 8"]);
  await page.getByLabel("Ruleset").selectOption("Reach · Countdown");
  await expect(heading(page, "Only one route makes 5")).toBeVisible();
  await page.goBack();
  await expect(heading(page, "No route makes 5")).toBeVisible();
});

test("a pupil's answer is checked, and the step that fails is named and underlined", async ({ page }) => {
  await page.goto(`./solver/${FORGE_LINK}`);
  await expect(page.getByLabel("Ruleset").locator(":checked")).toHaveText("Rules from the link");
  const verdict = page.locator(".checker").getByRole("status");
  await box(page, "Pupil’s answer").fill("(11 / 2) * (5 + 3)");
  await click(page, "Check");
  await expect(verdict).toHaveText("11 ÷ 2 is 5½. Each step must be a whole number.");
  await expect(page.locator(".checker u")).toHaveText("11 / 2");
  await box(page, "Pupil’s answer").fill("(2 + 5)(11 - 3)");
  await page.keyboard.press("Enter");
  const listedAs = await routes(page).filter({ hasText: "11 − 3 = 8" }).filter({ hasText: "= 7" }).getByRole("heading").textContent();
  await expect(verdict).toHaveText(`That makes 56. Correct! It is route ${/\d+/.exec(listedAs)}.`);
});

test("an answer is checked against the board on screen, solved or not", async ({ page }) => {
  await page.goto(`./solver/${FORGE_LINK}`);
  const verdict = page.locator(".checker").getByRole("status");
  await box(page, "Pupil’s answer").fill("11 + 5 + 3 + 2");
  await click(page, "Check");
  await expect(verdict).toContainText("35 below 56");
  await box(page, "Target").fill("21");
  await expect(verdict).toBeEmpty();
  await click(page, "Check");
  await expect(verdict).toContainText("That makes 21. Correct!");
  await expect(heading(page, /makes? 21$/)).toBeVisible();
  await box(page, "Target").fill("");
  await click(page, "Check");
  await expect(page.locator("#verdict")).toHaveText("Type a target.");
  await expect(verdict).toBeEmpty();
});

test("a target may have its thousands set apart", async ({ page }) => {
  for (const target of ["1,000,000", "1 000 000", "1\u202f000\u202f000"]) {
    await page.goto("./solver/");
    await enter(page, "1000 1000", target);
    await expect(heading(page, "Only one route makes 1000000")).toBeVisible();
  }
});

const expectBoxes = async (page, values) => expect(await page.locator(".blank-tiles input").evaluateAll((boxes) => boxes.map(({ value }) => value).filter(Boolean))).toEqual(values);

test("a tile of a thousand may be typed or pasted with its mark, and a list that begins with 1 is still a list", async ({ page }) => {
  for (const [typed, values] of [["1,000 5", ["1000", "5"]], ["5, 1 000, 2", ["5", "1000", "2"]], ["1,100,25", ["1", "100", "25"]], ["1 12 1 10", ["1", "12", "1", "10"]]]) {
    await page.goto("./solver/");
    await box(page, "Tile 1").pressSequentially(typed);
    await expectBoxes(page, values);
    await click(page, "Clear");
    await expectBoxes(page, []);
    await box(page, "Tile 1").fill(typed);
    await expectBoxes(page, values);
  }
});

test("a whole board may be typed or pasted into the first tile, with = before its target", async ({ page }) => {
  for (const text of ["3,11,5,2=56", "3 11 5 2 = 56"]) {
    for (const method of ["pressSequentially", "fill"]) {
      await page.goto("about:blank");
      await page.goto(`./solver/${SIX_TILE_LINK}`);
      await box(page, "Tile 1").fill("");
      await box(page, "Tile 1")[method](text);
      await page.keyboard.press("Enter");
      await expect(heading(page, /makes? 56$/)).toBeVisible();
      await expectBoxes(page, ["3", "11", "5", "2"]);
    }
  }
});

test("a list typed from the first tile replaces the board, and one tile can still be changed alone", async ({ page }) => {
  await page.goto(`./solver/${SIX_TILE_LINK}`);
  await box(page, "Tile 2").fill("");
  await box(page, "Tile 2").pressSequentially("1,000");
  await expectBoxes(page, ["100", "1000", "50", "25", "6", "3"]);
  await enter(page, "3 3 8 8", "22");
  await expectBoxes(page, ["3", "3", "8", "8"]);
  await expect(heading(page, /makes? 22$/)).toBeVisible();
  await link(page, "Play it").click();
  await expectTiles(page, [3, 3, 8, 8]);
});

test("what is played or projected is the board in the form", async ({ page }) => {
  await page.goto(`./solver/${FORGE_LINK}`);
  await expect(routes(page)).toHaveCount(3);
  await box(page, "Target").fill("21");
  for (const name of ["Play it", "Project it"]) await expect(link(page, name)).toHaveAttribute("href", /\/3,11,5,2=21\/$/);
  await click(page, "Clear");
  await expect(link(page, "Share the board")).toHaveCount(0);
});

test("an edited board is solved before it is shared, and is not shared if it has no solution", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = [...(window.shared ?? []), text])));
  await page.goto(`./solver/${FORGE_LINK}`);
  await expect(routes(page)).toHaveCount(3);
  await box(page, "Target").fill("21");
  await link(page, "Share the board").click();
  await expect(heading(page, /makes? 21$/)).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([expect.stringMatching(/^Can you make 21 .*\n.*\/board\/#.*=21\/$/)]);

  await box(page, "Target").fill("5999");
  await link(page, "Share the board").click();
  await expect(heading(page, /5999/)).toBeVisible();
  await expect(link(page, "Share the board")).toHaveCount(0);
  expect(await page.evaluate(() => window.shared.length)).toBe(1);
});

test("at 320 pixels no field clips its words or numbers, in any language", async ({ page, host, buildSite }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const root = host.serve("/all/", buildSite({ config: 'languages = ["en", "fr", "de", "es"]' }));
  for (const folder of ["", "fr/", "de/", "es/"]) {
    await page.goto(`${root}${folder}solver/${WIDEST_LINK}`);
    await expect(routes(page).first()).toBeVisible();
    expect(await collisions(page)).toEqual([]);
    const clipped = await page.locator("#workbench :is(input, textarea)").evaluateAll((fields) =>
      fields.filter((field) => field.scrollWidth > field.clientWidth + 1 || (field.localName === "textarea" && field.scrollHeight > field.clientHeight + 1)).map((field) => field.ariaLabel),
    );
    expect(clipped).toEqual([]);
  }
});

test("the link that is shared plays the board, and holds no answer", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await page.goto(`./solver/${REACH_LINK}`);
  await link(page, "Share the board").click();
  expect(await page.evaluate(() => window.shared)).toBe(`Can you make 24 from 3, 3, 8, 8?\n${new URL(`../board/${REACH_LINK}`, page.url())}`);
});

test("what is not a board is refused with the reason", async ({ page }) => {
  for (const [tiles, target, reason] of [
    ["7", "7", "at least two tiles"],
    ["1 2", "", "Type a target."],
    ["0 2", "2", "0 is too small"],
    ["1 2", "-1", "-1 is too small"],
    ["2.5 2", "5", "“2.5” is not a whole number."],
    ["1 2", "2,5", "“2,5” is not a whole number."],
    ["1 2", "2.500", "“2.500” is not a whole number."],
    ["1 2 3 4 5 6 7", "28", "6 tiles at most"],
    ["1001 2", "3", "from 1 to 1,000,"],
    ["1 2", "1000001", "from 1 to 1,000,000"],
  ]) {
    await page.goto("./solver/");
    await enter(page, tiles, target);
    await expect(page.getByRole("status")).toContainText(reason);
  }
  for (const fragment of DAMAGED_LINKS) {
    await page.goto("./solver/");
    await page.goto(`./solver/${fragment}`);
    await expect(page.getByRole("status")).toContainText(/damaged|A board has 2 to 6 tiles/);
  }
});

test("the search runs in a worker: the page answers meanwhile, and a newer board takes over", async ({ page, context }) => {
  await page.addInitScript(() => (WebAssembly.instantiate = () => Promise.reject(new Error("The engine ran on the page."))));
  await context.route("**/sumsmith.wasm", () => {}, { times: 1 });
  const stalled = context.waitForEvent("request", (request) => request.url().endsWith(".wasm"));
  await page.goto(`./solver/${REACH_LINK}`);
  await stalled;
  await expect(page.getByRole("status")).toHaveText("Working it out…");
  await enter(page, "1 1 1 1", "4");
  await expect(heading(page, /makes? 4$/)).toBeVisible();
});

test("an engine that cannot be fetched is reported, and tried again", async ({ page, context }) => {
  await context.route("**/sumsmith.wasm", (route) => route.abort(), { times: 1 });
  await page.goto(`./solver/${REACH_LINK}`);
  await expect(page.getByRole("status")).toContainText("could not be loaded");
  await click(page, "Solve");
  await expect(routes(page)).toHaveCount(1);
});

test("a solved board opens as a game and on the projector", async ({ page }) => {
  await page.goto("./solver/");
  await link(page, "24 from 3, 3, 8, 8").click();
  await link(page, "Play it").click();
  await expectTiles(page, [3, 3, 8, 8]);
  await page.goBack();
  await link(page, "Project it").click();
  await expect(page.locator(".lesson .tile")).toHaveText(["3", "3", "8", "8"]);
});
