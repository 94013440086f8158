// A set: several boards under one strip, which end in one result.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, expectLargeTargets, test, TODAY } from "./support/fixtures.js";
import { Host } from "./support/host.js";
import { collisions, overflow } from "./support/layout.js";
import { answer, button, checkAnswer, click, confirm, expectTiles, giveUp, heading, link, tiles } from "./support/player.js";
import { REPOSITORY } from "./support/site.js";

const BOARDS = [
  { tiles: [1, 2, 3, 5, 10, 20], target: 60, solution: "3*20" },
  { tiles: [2, 4, 5, 7, 10, 25], target: 100, solution: "4*25" },
  { tiles: [1, 3, 6, 9, 10, 20], target: 201, solution: "10*20+1" },
];
const TOMORROW = "2027-03-21";

/** Options for `buildSite`: today's first level is a set of `boards`. */
function setOf(boards, { settings = "", config = "", files = {} } = {}) {
  const stages = boards.map(() => "{ target_range = [50, 299] }").join(", ");
  const handSet = JSON.stringify(boards.map((board) => `${board.tiles}=${board.target}`));
  return {
    config: `${config}\nrulesets = ["climb", "reach-beginner"]\n[ruleset.climb]\nextends = "reach-ladder"\ntitle = "Climb"\nstages = [${stages}]\n${settings}`,
    files: { [`content/days/${TODAY}.md`]: `+++\n[boards]\nclimb = ${handSet}\n+++`, ...files },
  };
}

const strip = (page) => page.getByRole("group", { name: "Boards" });
const cell = (page, number) => strip(page).getByRole("button", { name: new RegExp(`^Board ${number}\\b`) });
const total = (page) => strip(page).getByRole("button", { name: /^Result/ });

async function reach(page, board) {
  await expectTiles(page, board.tiles);
  await checkAnswer(page, board.solution);
}

function listen() {
  window.heard = [];
  for (const name of ["start", "hint", "board", "finish"]) document.addEventListener(`sumsmith:${name}`, ({ detail }) => window.heard.push([name, detail]));
}

test("boards are played in any order, lead on by themselves, and end in one result and one finish", async ({ page, host, buildSite }) => {
  await page.addInitScript(listen);
  await page.goto(host.serve("/set/", buildSite(setOf(BOARDS))));
  await expect(strip(page).getByRole("button")).toHaveText(["60", "100", "201"]);
  await answer(page).fill("3*");
  await page.clock.setFixedTime(`${TODAY}T12:00:10Z`);
  await cell(page, 2).click();
  await expectTiles(page, BOARDS[1].tiles);
  await click(page, "Hint");
  await page.clock.setFixedTime(`${TODAY}T12:00:30Z`);
  await reach(page, BOARDS[1]);
  await expect(page.locator("[aria-live]", { hasText: /Board 2: \d stars?/ })).toBeVisible();
  await expect(cell(page, 3)).toHaveAttribute("aria-current", "true");
  await expect(tiles(page).first()).toBeFocused();
  await reach(page, BOARDS[2]);
  await expect(answer(page)).toHaveValue("3*");
  await page.clock.setFixedTime(`${TODAY}T12:01:05Z`);
  await reach(page, BOARDS[0]);

  await expect(heading(page, "Every target reached")).toBeFocused();
  await expect(page.locator(".result > header")).toContainText(/\d of 9.*1:05.*4 steps.*4 fewest/s);
  await expect(link(page, /Beginner/).last()).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => window.heard)).toMatchObject([
    ["start", { day: TODAY, ruleset: "climb", game: "reach", seconds: 0 }],
    ["hint", { seconds: 10 }],
    ["board", { seconds: 30, set: { board: 2, boards: 3, maxStars: 9, isWin: true } }],
    ["board", { stars: 3, set: { board: 3, isWin: false } }],
    ["board", { stars: 3, set: { board: 1, isWin: false } }],
    ["finish", { ruleset: "climb", stars: 2, seconds: 65, replay: false, set: { boards: 3, maxStars: 9 } }],
  ]);

  await cell(page, 3).click();
  await expect(heading(page, /^Reached in/)).toBeVisible();
  await page.reload();
  await expect(cell(page, 3)).toHaveAttribute("aria-current", "true");
  await click(page, "See the result");
  await expect(heading(page, "Every target reached")).toBeVisible();
});

test("a player who stops after one board can share the result so far, and the manual's snippet counts one solve", async ({ page, host, buildSite }) => {
  const collector = await Host.start();
  const manual = readFileSync(join(REPOSITORY, "docs/manual/events.md"), "utf8").replaceAll("https://stats.example.org", collector.origin);
  const snippet = (language) => manual.match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"))[1];
  const files = { "templates/hooks/head.html": snippet("jinja"), "templates/assets/js/count.js": snippet("js") };
  const solves = [];
  page.on("request", (request) => request.url().endsWith("/solve") && solves.push(JSON.parse(request.postData())));
  await page.addInitScript(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await page.goto(host.serve("/set/", buildSite(setOf(BOARDS, { config: snippet("toml"), files }))));
  await reach(page, BOARDS[0]);
  await total(page).click();
  await expect(heading(page, "2 boards to go")).toBeVisible();
  await expect(page.getByRole("button", { name: "Add a daily reminder to your calendar" })).toBeVisible();
  await click(page, "Share");
  await expect.poll(() => page.evaluate(() => window.shared)).toContain("Climb");
  await expect.poll(() => solves).toEqual([{ day: TODAY, ruleset: "climb", stars: 3, seconds: 0 }]);

  await click(page, "Next board");
  await reach(page, BOARDS[1]);
  await reach(page, BOARDS[2]);
  await expect(heading(page, "Every target reached")).toBeVisible();
  expect(solves).toHaveLength(1);
  collector.stop();
});

test("a near value leads on without winning the day, and giving up stays on the solution", async ({ page, host, buildSite }) => {
  await page.addInitScript(listen);
  await page.goto(host.serve("/set/", buildSite(setOf(BOARDS))));
  await answer(page).fill("3*(20+1)");
  await page.getByRole("button", { name: /^Declare/ }).click();
  await expectTiles(page, BOARDS[1].tiles);
  await expect(cell(page, 1)).toHaveAccessibleName(/^Board 1, target 60, \d stars?$/);
  await answer(page).fill("4");
  await giveUp(page);
  await expect(page.getByText("= 100").first()).toBeVisible();
  await expect(cell(page, 2)).toHaveAccessibleName("Board 2, target 100, not solved");
  await click(page, "Next board");
  await expectTiles(page, BOARDS[2].tiles);
  const wins = await page.evaluate(() => window.heard.filter(([name]) => name === "board").map(([, { set }]) => set.isWin));
  expect(wins).toEqual([false, false]);
});

test("a new set takes input before the engine has arrived, and only a set fetches the set's script", async ({ page, host, buildSite }) => {
  const address = host.serve("/set/", buildSite(setOf(BOARDS)));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(address);
  await reach(page, BOARDS[0]);
  await cell(page, 3).click();
  await expectTiles(page, BOARDS[2].tiles);
  release();
  await expect(cell(page, 1)).toHaveAccessibleName("Board 1, target 60, 3 stars");
  await expect(cell(page, 3)).toHaveAttribute("aria-current", "true");

  const other = await page.context().newPage();
  const fetched = [];
  other.on("request", (request) => fetched.push(request.url()));
  await other.goto(`${address}#reach-beginner`);
  await answer(other).fill("1");
  await other.waitForLoadState("networkidle");
  expect(fetched.filter((url) => /\/set\.(js|css)$/.test(url))).toEqual([]);
});

test("two tabs share a set's boards, and its result", async ({ page, context, host, buildSite }) => {
  const address = host.serve("/set/", buildSite(setOf(BOARDS.slice(0, 2))));
  const other = await context.newPage();
  await other.goto(address);
  await cell(other, 2).click();
  await reach(other, BOARDS[1]);
  await expectTiles(other, BOARDS[0].tiles);
  await total(other).click();
  await page.goto(address);
  await click(page, "Next board");
  await reach(page, BOARDS[0]);
  for (const tab of [page, other]) await expect(heading(tab, "Every target reached")).toBeVisible();
});

test("under a clock, the strip keeps a target back until its board has ended", async ({ page, host, buildSite }) => {
  await page.goto(host.serve("/set/", buildSite(setOf(BOARDS, { settings: "time_limit = 30" }))));
  await expect(strip(page).getByRole("button")).toHaveText(["1", "2", "3"]);
  await expect(cell(page, 2)).toHaveAccessibleName("Board 2");
  await click(page, "Start");
  await reach(page, BOARDS[0]);
  await click(page, "Start");
  await expectTiles(page, BOARDS[1].tiles);
  await page.clock.setFixedTime(`${TODAY}T12:00:40Z`);
  await expect(cell(page, 3)).toHaveAttribute("aria-current", "true");
  await expect(strip(page).getByRole("button")).toHaveText([/^60★/, "100✕", "3", /\/9/]);
});

for (const count of [5, 12]) {
  test(`a strip of ${count} boards fits a small phone`, async ({ page, host, buildSite }) => {
    const boards = Array.from({ length: count }, (_, index) => ({ tiles: [index + 1, 10, 13, 15, 20, 25], target: 201 + index, solution: `10*20+${index + 1}` }));
    await page.goto(host.serve("/set/", buildSite(setOf(boards))));
    await reach(page, boards[0]);
    await expectTiles(page, boards[1].tiles);
    for (const mode of ["Steps", "Expression"]) {
      await click(page, mode);
      await expect(answer(page)).toBeVisible({ visible: mode === "Expression" });
      expect(await overflow(page)).toEqual([0, 0]);
    }
    await page.setViewportSize({ width: 320, height: 568 });
    // Twelve boards scroll within their strip, under its result.
    if (count === 5) await expect.poll(() => collisions(page)).toEqual([]);
    await expect.poll(() => overflow(page)).toEqual([0, 0]);
    await cell(page, count).click();
    await page.reload();
    await expect(cell(page, count)).toBeInViewport({ ratio: 1 });
    await expect(total(page)).toBeInViewport({ ratio: 1 });
    await expectLargeTargets(page);
    await expectAccessible(page);
  });
}

test("the next morning offers the unfinished set, and its answers cost on every board", async ({ page, host, buildSite }) => {
  const address = host.serve("/set/", buildSite(setOf(BOARDS)));
  await page.goto(address);
  await answer(page).fill("3*");
  await page.clock.setFixedTime(`${TOMORROW}T09:00Z`);
  await page.reload();
  await expect(link(page, /^Finish yesterday/)).toHaveAttribute("href", `${address}${TODAY}/#climb`);
  await click(page, "Menu", "Yesterday’s answers");
  await page.getByRole("dialog").getByRole("button", { name: /^Show/ }).click();
  await expect(page.getByRole("list", { name: "Climb" }).locator("> li")).toContainText(["60", "100", "201"]);
  await page.goto(`${address}${TODAY}/#climb`);
  await cell(page, 3).click();
  await reach(page, BOARDS[2]);
  await expect(cell(page, 3)).toHaveAccessibleName("Board 3, target 201, 1 star");
});

test("a day's printed page has every board of the set", async ({ page, host, buildSite }) => {
  await page.goto(host.serve("/set/", buildSite(setOf(BOARDS))));
  await page.locator("html[data-print=ready]").waitFor();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".leaf", { hasText: "Climb" }).locator(".given strong b")).toHaveText(["60", "100", "201"]);
});

test("practice deals a whole set, keeps it over a reload, and asks before it deals another", async ({ page }) => {
  await page.goto("./practice/#reach-ladder");
  const cells = strip(page).getByRole("button");
  await expect(cells).toHaveCount(5);
  const targets = await cells.allTextContents();
  await cell(page, 4).click();
  await answer(page).fill("1+");
  await page.reload();
  await expect(cells).toHaveText(targets);
  await expect(answer(page)).toHaveValue("1+");
  await button(page, "New set").click();
  await confirm(page, "Start a new one");
  await expect(cell(page, 1)).toHaveAttribute("aria-current", "true");
  await expect(answer(page)).toHaveValue("");
});
