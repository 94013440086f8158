// What a player sees and does, by the controls' accessible names.
import { expect } from "@playwright/test";
import { TODAY } from "./site.js";
import { forgeKeys, forgeMoves } from "./solutions.js";

export const KEYPAD = { "+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide", "(": "Open bracket", ")": "Close bracket" };

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("main").getByRole("link", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name });
export const status = (page) => page.getByRole("status");
export const answer = (page) => page.getByRole("textbox", { name: "Your answer" });
export const ingots = (page) => page.getByRole("group", { name: "Ingots" }).getByRole("button");
export const tiles = (page) => page.getByRole("group", { name: "Tiles" }).getByRole("button");

export const expectIngots = (page, values) => expect(ingots(page)).toHaveText(values.map(String));
export const expectTiles = (page, values) => expect(tiles(page)).toHaveText(values.map(String));

/** Clicks buttons, one after another. */
export async function click(page, ...names) {
  for (const name of names) await button(page, String(name)).click();
}

/** Answers the dialog that asks before a loss. */
export const confirm = (page, name) => button(page.getByRole("dialog"), name).click();

/** Takes all three hints. The last asks first. */
export async function takeWholeRoute(page) {
  await click(page, "Hint", "Hint", "Hint");
  await confirm(page, "Show the route");
}

export async function forgeByMouse(page, board) {
  await expectIngots(page, board.tiles);
  for (const { first, name, second } of forgeMoves(board)) {
    await ingots(page).nth(first).click();
    await button(page, name).click();
    await ingots(page).nth(second).click();
  }
}

export async function forgeByKeyboard(page, board) {
  await expectIngots(page, board.tiles);
  await page.keyboard.type(forgeKeys(board));
}

export async function winRun(page, boards, forge = forgeByKeyboard) {
  for (const board of boards.slice(0, 8)) await forge(page, board);
  await expect(heading(page, "Run forged")).toBeVisible();
}

export async function loseRun(page) {
  await click(page, "Skip", "Skip", "Skip");
  await confirm(page, "Skip and end the run");
  await expect(heading(page, "Out of scrap")).toBeVisible();
}

export async function tapAnswer(page, expression) {
  for (const token of expression.match(/\d+|\S/g)) {
    await page.getByRole("button", { name: KEYPAD[token] ?? token, exact: true, disabled: false }).first().click();
  }
}

export const working = (page) => page.getByRole("list", { name: "Your working" }).getByRole("listitem");

/** Taps steps such as "100 + 6", in step entry. */
export async function tapSteps(page, ...steps) {
  for (const step of steps) {
    const [left, sign, right] = step.split(" ");
    const tile = (name) => page.getByRole("group", { name: "Tiles" }).getByRole("button", { name, exact: true, pressed: false }).first();
    await tile(left).click();
    await button(page, KEYPAD[sign]).click();
    await tile(right).click();
  }
}

export const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

export async function checkAnswer(page, expression) {
  await answer(page).fill(expression);
  await answer(page).press("Enter");
}

export async function solve(page, expression) {
  await checkAnswer(page, expression);
  await expect(heading(page, /^Reached in/)).toBeVisible();
}

export async function giveUp(page) {
  await click(page, "Give up");
  await confirm(page, "Give up");
}

/** Options for `buildSite`: today opens with boards whose routes a test can know. */
export const KNOWN_BOARDS = {
  files: {
    [`content/days/${TODAY}.md`]: [
      "+++",
      "[boards]",
      'forge-normal = ["3,11,5,2=56", "7,5,8,6=24"]',
      'reach-beginner = ["4,6,2,2=24"]',
      'reach-standard = ["15,2,4,8,9=142"]',
      "+++",
    ].join("\n"),
  },
};
