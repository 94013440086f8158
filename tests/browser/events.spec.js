// What a page announces, and the manual's snippets that listen to it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, TODAY } from "./support/fixtures.js";
import { Host } from "./support/host.js";
import { answer, button, click, expectTiles, giveUp, heading, solve, winRun } from "./support/player.js";
import { REPOSITORY } from "./support/site.js";

const manual = readFileSync(join(REPOSITORY, "docs/manual/events.md"), "utf8");
const snippets = (language) => [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

function listen() {
  window.heard = [];
  navigator.share = async () => {};
  for (const name of ["start", "hint", "finish", "share"]) document.addEventListener(`sumsmith:${name}`, ({ detail }) => window.heard.push([name, detail]));
}

const heard = (page) => expect.poll(() => page.evaluate(() => window.heard));

test("a board announces its start, hint, finish and share, and no more than their facts", async ({ page, site }) => {
  await page.addInitScript(listen);
  await page.goto("./#reach-beginner");
  await answer(page).waitFor();
  await heard(page).toEqual([]);
  await click(page, "Hint");
  await heard(page).toHaveLength(2);
  await page.clock.setFixedTime(`${TODAY}T12:00:42Z`);
  await solve(page, site.boards("reach-beginner")[0].solution);
  await click(page, "Share");
  const subject = { day: TODAY, ruleset: "reach-beginner", game: "reach" };
  await heard(page).toEqual([
    ["start", { ...subject, stars: null, seconds: 0 }],
    ["hint", { ...subject, stars: null, seconds: 0 }],
    ["finish", { ...subject, stars: 2, seconds: 42, replay: false }],
    ["share", { ...subject, stars: 2, seconds: 42 }],
  ]);
  await page.reload();
  await expect(heading(page, /^Reached in/)).toBeVisible();
  await heard(page).toEqual([]);
});

test("a run finishes once, and practice has no day", async ({ page, site }) => {
  await page.addInitScript(listen);
  await page.goto("./#forge-easy");
  await winRun(page, site.boards("forge-easy"));
  await heard(page).toMatchObject([["start", { game: "forge" }], ["finish", { stars: 3 }]]);
  await page.goto("./practice/#countdown");
  await giveUp(page);
  await heard(page).toMatchObject([["start", {}], ["finish", { day: null, ruleset: "countdown", stars: 0 }]]);
});

test("the manual's snippet counts a solve with a collector on another origin", async ({ page, host, buildSite }) => {
  const collector = await Host.start();
  const here = (code) => code.replaceAll("https://stats.example.org", collector.origin);
  const files = { "templates/hooks/head.html": snippets("jinja")[0], "templates/assets/js/count.js": here(snippets("js")[0]) };
  const site = buildSite({ config: here(snippets("toml")[0]), files });
  await page.goto(`${host.serve("/counted/", site)}#reach-beginner`);
  const counted = page.waitForRequest(`${collector.origin}/solve`);
  await solve(page, site.boards("reach-beginner")[0].solution);
  expect(JSON.parse((await counted).postData())).toEqual({ day: TODAY, ruleset: "reach-beginner", stars: 3, seconds: 0 });
  collector.stop();
});

test("an embed that is pinned to a date tells the page around it its height and its finish", async ({ page, site, baseURL }, testInfo) => {
  const [paper, output, date] = [await Host.start(), testInfo.outputPath("paper"), "2027-03-14"];
  mkdirSync(output, { recursive: true });
  const frameTag = `<iframe src="${baseURL}embed/?day=${date}#reach-beginner" width="100%" height="150" style="border:0"></iframe>`;
  writeFileSync(join(output, "index.html"), `<!doctype html>${frameTag}<script>${snippets("js")[1]}</script>`);
  await page.goto(paper.serve("/", { output }));
  const [frame, [board]] = [page.frameLocator("iframe"), site.boards("reach-beginner", date)];
  await expectTiles(frame, board.tiles);
  await expect.poll(() => frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight)).toBe(0);
  const height = async () => Number(await page.locator("iframe").getAttribute("height"));
  expect(await height()).toBeLessThan(700);
  await page.locator("iframe").evaluate((element) => (element.width = 40));
  await expect.poll(height).toBeGreaterThan(1000);
  await page.locator("iframe").evaluate((element) => (element.width = "100%"));
  await expect.poll(height).toBeLessThan(800);
  await expect(frame.getByRole("link", { name: "Open full screen" })).toHaveAttribute("href", `${baseURL}${date}/#reach-beginner`);
  const logged = page.waitForEvent("console", (line) => line.text() === `${date} 3`);
  await solve(frame, board.solution);
  await logged;
  await expect(button(frame, "Share")).toBeVisible();
  paper.stop();
});

test("an embed that is pinned to something other than a date says that it plays today", async ({ page }) => {
  for (const [day, isShown] of [["14/03/2027", true], ["2027-03-14", false]]) {
    await page.goto(`./embed/?day=${day}`);
    await expect(button(page, "Hint")).toBeVisible();
    await expect(page.getByText("This is today’s puzzle")).toBeVisible({ visible: isShown });
  }
});
