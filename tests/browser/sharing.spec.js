import { expect, expectAccessible, test, TODAY } from "./support/fixtures.js";
import { button, link, solve, winRun } from "./support/player.js";
import { MIXED_HISTORY, plant, SCORED_HISTORY } from "./support/progress.js";

/** Solves a board and presses Share or Copy, in a browser whose share sheet and clipboard are as named. */
async function shareResult(page, site, { root = "./", sheet, clipboard, press = "Share" }) {
  await page.addInitScript(
    (have) => {
      const act = (name, behaviour) => async (message) => {
        if (behaviour !== "works") throw new DOMException("", behaviour);
        window[name] = message;
      };
      navigator.share = have.sheet && act("shared", have.sheet);
      Object.defineProperty(navigator, "clipboard", { value: have.clipboard && { writeText: act("copied", have.clipboard) } });
    },
    { sheet, clipboard },
  );
  await page.goto(`${root}#reach-beginner`);
  await solve(page, site.boards("reach-beginner")[0].solution);
  await button(page, press).click();
}

/** The time depends on the machine, so it is read as "m:ss". */
const textOf = (page) => expect.poll(async () => (await page.evaluate(() => window.shared?.text))?.replace(/⏱ \d+:\d\d/, "⏱ m:ss").split("\n"));

const received = (page, name) => expect.poll(() => page.evaluate((key) => window[key], name));

test("the share text is the number, the stars, the time and steps, the streak and a link, and no more", async ({ page, site, baseURL }) => {
  await plant(page, MIXED_HISTORY);
  await shareResult(page, site, { sheet: "works" });
  const lines = ["Sumsmith No. 20", "★★★ Reach · Beginner", "⏱ m:ss · fewest steps", "🔥 3 days in a row", `${baseURL}${TODAY}/#reach-beginner`];
  await textOf(page).toEqual(lines);
});

test("a Forge run is shared as a row of forged and scrapped boards", async ({ page, site, baseURL }) => {
  await page.addInitScript(() => (navigator.share = async (message) => void (window.shared = message)));
  await page.goto("./#forge-hard");
  await button(page, "Skip").click();
  await winRun(page, site.boards("forge-hard").slice(1));
  await button(page, "Share").click();
  const lines = ["Sumsmith No. 20", "★★☆ Forge · Hard", `⬛${"🟧".repeat(8)} · ⏱ m:ss · fewest steps`, `${baseURL}${TODAY}/#forge-hard`];
  await textOf(page).toEqual(lines);
});

test("a level that has stars shows and shares them while it is played, with or without its moves", async ({ page, site }) => {
  const best = button(page, "Your best: 3 stars · Share");
  await shareResult(page, site, { sheet: "works" });
  await expect(best).toHaveCount(0);
  await button(page, "Play again").click();
  await expect(best).toBeVisible();
  await link(page, "Standard").click();
  await expect(best).toHaveCount(0);

  await plant(page, MIXED_HISTORY);
  await page.goto("./2027-03-18/#forge-easy");
  await best.click();
  await received(page, "shared").toEqual({ text: expect.stringContaining("★★★ Forge · Easy\n★ 8 in 3 levels") });
  await expectAccessible(page);
});

test("a round is shared with its points and time, and with any change to its clock", async ({ page, baseURL }) => {
  await page.addInitScript(() => (navigator.share = async (message) => void (window.shared = message)));
  await plant(page, SCORED_HISTORY);
  for (const [day, stars, score] of [[12, "★★★", "⏱ 0:12 · 10 points"], [18, "★☆☆", "5 points · clock off"], [19, "★★☆", "⏱ 0:24 · 7 points · clock doubled"]]) {
    await page.goto(`./2027-03-${day}/#reach-hard`);
    await page.getByRole("button", { name: "Your best" }).click();
    const lines = [`Sumsmith No. ${day}`, `${stars} Reach · Hard`, score, `${baseURL}2027-03-${day}/#reach-hard`];
    await received(page, "shared").toEqual({ text: lines.join("\n") });
  }
});

test("Copy passes over the share sheet, and copies the site's title as plain text", async ({ page, host, buildSite }) => {
  const site = buildSite({ config: `title = 'Tom & "Jo" </script>'` });
  await shareResult(page, site, { root: host.serve("/tom/", site), sheet: "works", clipboard: "works", press: "Copy" });
  await received(page, "copied").toMatch(/^Tom & "Jo" <\/script> No\. 1\n/);
  await expect(page.getByText("Copied")).toBeVisible();
});

for (const [situation, browser] of Object.entries({
  "Copy has no clipboard": { press: "Copy" },
  "Share has no share sheet": { clipboard: "works" },
  "share sheet and clipboard refuse": { sheet: "NotAllowedError", clipboard: "NotAllowedError" },
})) {
  test(`when ${situation}, the text is shown selected`, async ({ page, site }) => {
    await shareResult(page, site, browser);
    const box = page.getByRole("textbox", { name: "Text to share" });
    await expect(box).toHaveValue(/No\. 20/);
    expect(await box.evaluate(({ selectionStart, selectionEnd, value }) => value.length - selectionEnd + selectionStart)).toBe(0);
    await expect(page.getByText("Copied")).toHaveCount(0);
    await expectAccessible(page);
  });
}

test("no file of the site holds a solution", ({ site }) => {
  const bare = (text) => text.replace(/\s/g, "").replaceAll("×", "*").replaceAll("÷", "/").replaceAll("−", "-");
  const everything = site.texts(/\.(html|xml|json|js|webmanifest)$/).map(({ text }) => bare(text)).join("\n");
  const boards = ["forge-hard", "reach-standard", "reach-hard"].flatMap((ruleset) => site.boards(ruleset));
  expect(everything).toContain(boards[0].tiles.join(","));
  expect(boards.filter(({ solution }) => everything.includes(bare(solution)))).toEqual([]);
});

test("a day's link preview has a title, a description and a picture that exists", async ({ page, request }) => {
  await page.goto(`./${TODAY}/`);
  const preview = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await preview("title")).toContain("No. 20");
  expect(await preview("description")).not.toBe("");
  expect(await preview("url")).toBe(`https://example.org/sums/${TODAY}/`);
  const picture = await request.get((await preview("image")).replace("https://example.org/sums/", "./"));
  expect(picture.headers()["content-type"]).toBe("image/png");
});
