import { expect, test } from "./support/fixtures.js";
import { button, click, confirm, expectIngots, forgeByKeyboard, forgeByMouse, giveUp, heading, ingots, KNOWN_BOARDS, link, loseRun, status, winRun } from "./support/player.js";
import { storedDay } from "./support/progress.js";

test.use({ reducedMotion: "no-preference" });

const expectPressed = (page, name, pressed = true) => expect(button(page, name)).toHaveAttribute("aria-pressed", String(pressed));

test.describe("a run", () => {
  test("a first visit lands on a playable board, with a line of help and no dialog", async ({ page, site }) => {
    await page.goto("./");
    await expectIngots(page, site.boards("forge-easy")[0].tiles);
    await expect(status(page)).toContainText("using all the numbers");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.getByRole("group", { name: "Operators" }).getByRole("button")).toHaveCount(2);
  });

  test("is won by mouse", async ({ page, site }) => {
    await page.goto("./#forge-normal");
    await winRun(page, site.boards("forge-normal"), forgeByMouse);
    await expect(page.getByRole("img", { name: "3 stars" })).toHaveCount(2);
    await expect(page.getByRole("list", { name: "Boards of this run" }).getByRole("listitem")).toHaveCount(8);
    await expect(page.getByText("1 day streak")).toBeVisible();
  });

  test("is won by keyboard, and a skip costs a star", async ({ page, site }) => {
    await page.goto("./#forge-hard");
    await button(page, "Skip").press("Enter");
    await winRun(page, site.boards("forge-hard").slice(1));
    await expect(heading(page, "Run forged")).toBeFocused();
    await expect(page.getByRole("link", { name: "Hard 2 stars" })).toBeVisible();
  });

  test("is lost by three skips, and can be played again", async ({ page, site }) => {
    await page.goto("./");
    await loseRun(page);
    await expect(page.getByText("day streak")).toHaveCount(0);
    await page.getByRole("button", { name: "Scrapped" }).first().click();
    await expect(page.getByText("earns one star at most")).toBeVisible();
    await click(page, "Show a solution");
    await expect(heading(page, "The easiest way")).toBeVisible();
    await click(page, "Back", "Play again");
    await winRun(page, site.boards("forge-easy"));
    await expect(page.getByRole("link", { name: "Easy 1 star" })).toBeVisible();
  });

  test("spends one token on a double click of Skip", async ({ page, site }) => {
    await page.goto("./");
    await button(page, "Skip").dblclick();
    await expectIngots(page, site.boards("forge-easy")[1].tiles);
    await expect(page.getByRole("img", { name: "2 scrap tokens left" })).toBeVisible();
  });

  test("asks before the third skip, and goes on if the player declines", async ({ page, site }) => {
    await page.goto("./");
    for (let skips = 0; skips < 3; skips++) await button(page, "Skip").press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expectIngots(page, site.boards("forge-easy")[2].tiles);
    await expect(button(page, "Skip")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(button(page, "Keep playing")).toBeFocused();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(heading(page, "Out of scrap")).toBeFocused();
  });

  test("with reduced motion, nothing moves", async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto("./");
    await forgeByKeyboard(page, site.boards("forge-easy")[0]);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await expect(status(page)).toContainText("Forged!");
  });
});

test.describe("on the board 3, 11, 5, 2 = 56", () => {
  let site;

  test.beforeEach(async ({ page, host, buildSite }) => {
    site = buildSite(KNOWN_BOARDS);
    await page.goto(`${host.serve("/known/", site)}#forge-normal`);
    await expectIngots(page, [3, 11, 5, 2]);
  });

  test("the new ingot takes the leftmost place, and the operator stays armed", async ({ page }) => {
    await click(page, "Subtract", 5, 3);
    await expectIngots(page, [2, 11, 2]);
    await expectPressed(page, "Subtract");
  });

  test("with nothing armed, two picks wait for an operator, and a third replaces the second", async ({ page }) => {
    await click(page, 11, 5, 3);
    await expect(ingots(page).and(page.getByRole("button", { pressed: true }))).toHaveText(["3", "11"]);
    await expect(status(page)).toHaveText("11 and 3 … now tap a sign.");
    await click(page, "Subtract");
    await expectIngots(page, [8, 5, 2]);
  });

  test("an ingot dragged onto another is the left operand, and one let go elsewhere is not picked", async ({ page }) => {
    await button(page, "2").dragTo(status(page));
    await expectPressed(page, "2", false);
    await button(page, "11").dragTo(button(page, "3"));
    await expect(status(page)).toHaveText("11 and 3 … now tap a sign.");
    await click(page, "Subtract");
    await expectPressed(page, "Subtract", false);
    await click(page, "Subtract", 8);
    await button(page, "5").dragTo(button(page, "2"));
    await expectIngots(page, [8, 3]);
  });

  test("an operator given after an ingot is used once, and Undo does not arm it", async ({ page }) => {
    await click(page, 11, 3, "Add", 5, 2, "Subtract");
    await expectIngots(page, [14, 3]);
    await page.reload();
    await click(page, "Undo");
    await expectIngots(page, [14, 5, 2]);
    await expectPressed(page, "Subtract", false);
    await click(page, 14, "Multiply");
    await button(page, "5").dragTo(button(page, "2"));
    await expectIngots(page, [14, 10]);
    await expectPressed(page, "Multiply", false);
  });

  test("a double tap that forges a board does not reach the next board", async ({ page }) => {
    await click(page, 11, "Subtract", 3, 5, "Add", 2, 7, "Multiply");
    await button(page, "8").dblclick({ delay: 40 });
    await expectIngots(page, [7, 5, 8, 6]);
    await page.keyboard.type("1+2");
    await expectIngots(page, [12, 8, 6]);
    await page.keyboard.type("2-3");
    await click(page, 12, 2);
    await button(page, "Multiply").dblclick({ delay: 40 });
    await expect(ingots(page)).toHaveCount(4);
    await expect(page.getByRole("main").getByRole("button", { pressed: true })).toHaveCount(0);
  });

  test("the ingots allow a pinch to zoom, and have an outline in forced colours", async ({ page }) => {
    await expect(ingots(page).first()).toHaveCSS("touch-action", "pinch-zoom");
    await page.emulateMedia({ forcedColors: "active" });
    await expect(ingots(page).first()).toHaveCSS("border-top-width", "2px");
  });

  test("the armed operator disarms, except while an ingot is selected", async ({ page }) => {
    await click(page, "Subtract", "Subtract");
    await expectPressed(page, "Subtract", false);
    await click(page, "Subtract", 11, "Subtract", 5);
    await expectIngots(page, [3, 6, 2]);
  });

  test("an illegal step says why, darkens the operator and costs nothing", async ({ page }) => {
    await click(page, "Divide", 11, 2);
    await expect(status(page)).toContainText("whole number");
    await expect(button(page, "Divide")).toHaveAttribute("data-refused");
    await expectIngots(page, [3, 11, 5, 2]);
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a wrong last ingot is a dead end, and each undo brings back its operator", async ({ page }) => {
    await page.keyboard.type("+12*12-12");
    await expectIngots(page, [68]);
    await expect(status(page)).toContainText("not the target");
    await page.keyboard.type("zz");
    await expectIngots(page, [14, 5, 2]);
    await expectPressed(page, "Multiply");
  });

  test("an undo brings back the hint given for those ingots", async ({ page }) => {
    await click(page, "Hint", "Hint", 11, "Add", 3, "Undo");
    await expect(status(page)).toContainText("Aim for");
  });

  test("a hint leads out of a dead end, and then on from the ingots on the anvil", async ({ page }) => {
    await click(page, 11, "Add", 3, "Hint");
    await expect(status(page)).toContainText(/undo (once|one|1)/i);
    await click(page, "Undo", 11, "Subtract", 3, "Hint");
    await expect(status(page)).toContainText(/5 and 2|2 and 5/);
    await expect(page.locator("[data-hinted]")).toHaveText(["5", "2"]);
  });

  test("three hints tell more and more of one route, and undo does not give them back", async ({ page }) => {
    await click(page, 11, "Subtract", 3, "Hint", "Hint");
    await expect(status(page)).toHaveText("Aim for 7 along the way.");
    await click(page, "Hint");
    await confirm(page, "Show the route");
    await expect(status(page)).toContainText(/\((5 \+ 2|2 \+ 5)\)/);
    await expect(button(page, "Hint").locator(".lit")).toHaveCount(3);
    await click(page, "Undo");
    await page.reload();
    await winRun(page, site.boards("forge-normal"));
    await expect(page.getByRole("link", { name: "Normal 1 star" })).toBeVisible();
    await expect(page.getByText("3 hints · Route shown", { exact: true })).toBeVisible();
  });

  test("a screen reader that enters the ingots hears the target", async ({ page }) => {
    await expect(page.getByRole("group", { name: "Ingots" })).toHaveAccessibleDescription(/^Target 56$/i);
  });

  test("a reload restores the position, the hint and the undo history", async ({ page }) => {
    await click(page, 11, "Subtract", 3, "Hint", 5);
    const hint = await status(page).textContent();
    await page.reload();
    await expectIngots(page, [8, 5, 2]);
    await expect(status(page)).toHaveText(hint);
    await click(page, "Undo");
    await expectIngots(page, [3, 11, 5, 2]);
  });

  test("pause covers the board and ignores moves", async ({ page }) => {
    for (const [pause, resume] of [["p", "Escape"], ["Escape", "P"]]) {
      await page.keyboard.press(pause);
      await expect(ingots(page)).toHaveCount(0);
      await page.keyboard.type("1+2");
      await page.keyboard.press(resume);
      await expectIngots(page, [3, 11, 5, 2]);
    }
    await click(page, "Pause", "Resume");
    await expect(button(page, "Pause")).toBeFocused();
  });

  test("a fuse by keyboard is one short announcement, and focus lands on the new ingot", async ({ page }) => {
    await page.keyboard.type("-");
    await button(page, "11").press("Enter");
    await status(page).evaluate((line) => {
      window.announcements = 0;
      new MutationObserver(() => window.announcements++).observe(line, { childList: true, subtree: true, characterData: true });
    });
    await button(page, "3").press("Space");
    await expect(button(page, "8")).toBeFocused();
    expect(await status(page).ariaSnapshot()).toContain('"11 minus 3 is 8. 3 ingots left: 8, 5, 2. − stays selected."');
    await expect(page.locator(".ghost")).toHaveCount(0);
    expect(await page.evaluate(() => window.announcements)).toBe(1);
  });

  test("Enter after a click is one action", async ({ page }) => {
    await click(page, 11);
    await page.keyboard.press("Enter");
    await expectPressed(page, "11", false);
  });

  test("digits work on a French keyboard, and the browser keeps its shortcuts", async ({ page }) => {
    const isTaken = (key) => page.evaluate((init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })), key);
    expect(await isTaken({ key: "p", code: "KeyP", ctrlKey: true })).toBe(false);
    expect(await isTaken({ key: "-", code: "Minus", ctrlKey: true })).toBe(false);
    expect(await isTaken({ key: "1", code: "Digit1", metaKey: true })).toBe(false);
    await expectPressed(page, "Subtract", false);
    expect(await isTaken({ key: "2", code: "Digit2", shiftKey: true })).toBe(true);
    expect(await isTaken({ key: "-", code: "Digit6" })).toBe(true);
    expect(await isTaken({ key: "&", code: "Digit1" })).toBe(true);
    await expectIngots(page, [8, 5, 2]);
  });

  test.describe("by touch", () => {
    test.use({ hasTouch: true, isMobile: true });

    /** Taps where the control is now, without waiting for it to come to rest. */
    async function tapAtOnce(page, ...names) {
      for (const name of names) {
        const { x, y, width, height } = await button(page, String(name)).boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
      }
    }

    test("two quick taps on Undo are two undos and no zoom", async ({ page }) => {
      await page.keyboard.type("1+21+2");
      await tapAtOnce(page, "Undo", "Undo");
      await expectIngots(page, [3, 11, 5, 2]);
      await expect(button(page, "Undo")).toHaveCSS("touch-action", "manipulation");
      expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    });

    test("a finger drags one ingot onto another, and a shaky tap is still a tap", async ({ page }) => {
      const devtools = await page.context().newCDPSession(page);
      const middleOf = async (name) => {
        await button(page, name).hover();
        const { x, y, width, height } = await button(page, name).boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
      };
      async function swipe(from, to) {
        for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", to], ["touchEnd"]]) {
          await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
      }
      await click(page, "Subtract");
      await swipe(await middleOf("11"), await middleOf("3"));
      await expectIngots(page, [8, 5, 2]);
      const five = await middleOf("5");
      await swipe(five, { ...five, x: five.x + 20 });
      await expectPressed(page, "5");
    });

    test("taps during a fuse are neither lost nor doubled", async ({ page }) => {
      // Stopping the animations' clock makes every tap land in the middle of one.
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
      await tapAtOnce(page, 11, "Subtract", 3, 5, "Add", 2, 8, "Multiply", 7, "Add");
      await expectIngots(page, [7, 5, 8, 6]);
      await expectPressed(page, "Add");
    });
  });
});

test("making the target early says that the other numbers must be used", async ({ page }) => {
  await page.goto("./board/#forge-easy/12,19,17,17=31");
  await click(page, 19, "Add", 12);
  await expect(status(page).locator("[aria-hidden]")).toHaveText("19 + 12 = 31. You must use the other numbers too.");
});

test("the page says that an operator is still armed, and after a disarm the ingots keep their order", async ({ page }) => {
  await page.goto("./board/#forge-easy/12,19,17,20=6");
  await click(page, "Subtract", 19, 12);
  await expect(status(page).locator("[aria-hidden]")).toHaveText("19 − 12 = 7. − stays selected.");
  await click(page, "Subtract", 20, 17, "Subtract");
  await expectIngots(page, [7, 3]);
});

test("only moves are saved, and not picks", async ({ page }) => {
  await page.goto("./#forge-easy");
  await expect(ingots(page)).toHaveCount(4);
  await page.keyboard.type("1++11-+");
  expect((await storedDay(page)).plays).toEqual({});
  await page.reload();
  await expect(ingots(page)).toHaveCount(4);
  await page.keyboard.type("21+1zh3s");
  expect((await storedDay(page)).plays["forge-easy"].moves).toEqual(["21+", "z", "h", "s"]);
});

test("the guide shows the level's own operators, and says that digits are positions", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto("./#forge-easy");
  const operators = page.getByRole("definition").first();
  await expect(operators).toHaveText("+ −");
  await expect(page.getByText("Pick an ingot by position")).toBeVisible();
  await link(page, "Normal").click();
  await expect(operators).toHaveText("+ − * /");
});

test("a lone board is no run: it has no scrap, and giving up shows the steps", async ({ page }) => {
  await page.goto("./board/#forge-normal/3,11,5,2=56");
  await expectIngots(page, [3, 11, 5, 2]);
  await expect(page.getByText("Scrap")).toHaveCount(0);
  await giveUp(page);
  await expect(heading(page, "A way to 56")).toBeFocused();
  await expect(page.getByRole("list", { name: "Steps" }).getByRole("listitem")).toHaveCount(3);
  await click(page, "Play again", 11, "Subtract", 3, 5, "Add", 2, 8, "Multiply", 7);
  await expect(heading(page, "Board forged")).toBeVisible();
  await expect(page.getByText(/You found 1 of \d routes/)).toBeVisible();
});
