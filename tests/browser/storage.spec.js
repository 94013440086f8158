import { expect, expectAccessible, test, TODAY } from "./support/fixtures.js";
import { answer, button, expectIngots, solve } from "./support/player.js";
import { dayKey, expectPlaysUnderWay, expectTotals, expectVersion3Scores, expectVersion4Progress, MIXED_HISTORY, plant, plantDatabase, readStorage, savedFile, storedDay } from "./support/progress.js";

const BROKEN_STORAGE = {
  "is blocked": {
    notice: "not saving your progress",
    script: () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      }),
  },
  "is full": {
    notice: "storage is full",
    script: () => {
      for (let size = 2 ** 23, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(key++, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    },
  },
};

for (const [fault, { notice, script }] of Object.entries(BROKEN_STORAGE)) {
  test(`when storage ${fault}, the game plays and says so once`, async ({ page, site }) => {
    await page.addInitScript(script);
    await page.goto("./#reach-beginner");
    await answer(page).fill("(");
    await expect(page.getByText(notice)).toHaveCount(1);
    await expectAccessible(page);
    await solve(page, site.boards("reach-beginner")[0].solution);
  });
}

for (const path of ["archive/", "stats/"]) {
  test(`when storage is blocked, /${path} says so at the top`, async ({ page }) => {
    await page.addInitScript(BROKEN_STORAGE["is blocked"].script);
    await page.goto(`./${path}`);
    await expect(page.getByText("not saving your progress")).toBeInViewport();
    await expectAccessible(page);
  });
}

test("a damaged save is set aside, and other days are unharmed", async ({ page, site }) => {
  const junk = '{"days":';
  await plant(page, { ...MIXED_HISTORY, [dayKey(TODAY)]: junk });
  await page.goto("./#reach-beginner");
  await expect(page.getByText("set aside")).toHaveCount(1);
  await solve(page, site.boards("reach-beginner")[0].solution);
  await expectTotals(page, { streak: 3, days_played: 8 });
  await expect(page.getByText("set aside")).toHaveCount(0);
  expect(Object.values(await readStorage(page))).toContain(junk);
});

test("a play that the engine refuses is set aside, and its level starts afresh", async ({ page, site }) => {
  const play = { rules: "reach.nonsense", boards: "1=", moves: ["h"] };
  await plant(page, { [dayKey(TODAY)]: JSON.stringify({ version: 1, plays: { "reach-beginner": play }, results: {} }) });
  await page.goto("./#reach-beginner");
  await expect(page.getByText("set aside")).toHaveCount(1);
  await solve(page, site.boards("reach-beginner")[0].solution);
  expect(Object.values(await readStorage(page))).toContain(JSON.stringify(play));
});

test("a save from a newer version is left as it is", async ({ page, site }) => {
  const newer = '{"version":6,"shape":"unknown"}';
  await plant(page, { [dayKey(TODAY)]: newer });
  await page.goto("./#reach-beginner");
  await expect(page.getByText("newer version")).toHaveCount(1);
  await solve(page, site.boards("reach-beginner")[0].solution);
  expect((await readStorage(page))[dayKey(TODAY)]).toBe(newer);
});

test("two tabs keep each other's results", async ({ page, context, site }) => {
  const other = await context.newPage();
  await page.goto("./#reach-beginner");
  await other.goto("./#reach-standard");
  await solve(page, site.boards("reach-beginner")[0].solution);
  await button(other, "Hint").click();
  await solve(other, site.boards("reach-standard")[0].solution);

  await button(page, "Play again").click();
  await button(page, "Hint").click();
  await solve(page, site.boards("reach-beginner")[0].solution);

  expect(JSON.parse((await readStorage(other))[dayKey(TODAY)]).results).toMatchObject({
    "reach-beginner": { stars: 3, onTime: true },
    "reach-standard": { stars: 2, onTime: true },
  });
});

test("two sites on one origin keep separate progress", async ({ page, host, site }) => {
  const [a, b] = [host.serve("/a/", site), host.serve("/b/", site)];
  await page.goto(`${a}#reach-beginner`);
  await solve(page, site.boards("reach-beginner")[0].solution);
  await expectTotals(page, { days_played: 0 }, b);
  await expectTotals(page, { days_played: 1 }, a);
});

test.describe("what version 1 saved", () => {
  const saved = JSON.parse(savedFile("storage-v1.json"));

  test("goes on from there as version 5, with its hints, its stars and its practice run", async ({ page }) => {
    await plant(page, saved);
    await page.goto("./2027-03-19/#forge-normal");
    await expect(page.getByText("1 hint", { exact: true })).toBeVisible();
    await button(page, "Play again").click();
    const { version, plays, results } = await storedDay(page, "2027-03-19");
    expect([version, results]).toEqual([5, JSON.parse(saved[dayKey("2027-03-19")]).results]);
    expect(plays["forge-normal"].moves.slice(0, 3)).toEqual(["h", "3/2", "2+3"]);
    await page.goto("./practice/#forge-easy");
    await expectIngots(page, [3, 9, 8, 2]);
  });
});

test("what version 3 saved still opens", async ({ page }) => {
  await plant(page, JSON.parse(savedFile("storage-v3.json")));
  await expectVersion3Scores(page);
  await expectPlaysUnderWay(page);
  expect(Object.keys(await readStorage(page)).join()).not.toContain("unreadable");
});

test("what version 4 saved still opens, with its database", async ({ page }) => {
  await plant(page, JSON.parse(savedFile("storage-v4.json")));
  await plantDatabase(page, JSON.parse(savedFile("database-v4.json")));
  await expectVersion4Progress(page);
  expect(Object.keys(await readStorage(page)).join()).not.toContain("unreadable");
});
