// Takes progress out of the site and brings it back, as a player does.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, status } from "./player.js";

export async function exportFile(page) {
  await page.goto("./stats/");
  const download = page.waitForEvent("download");
  await button(page, "Export a file").click();
  return readFileSync(await (await download).path(), "utf8");
}

export async function importFile(page, text) {
  await page.goto("./stats/");
  await page.getByLabel("Import a file").setInputFiles({ name: "p.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(status(page).locator(".good, .bad")).toBeVisible();
}

export async function exportLink(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./stats/");
  await page.evaluate(() => (navigator.share = undefined));
  await button(page, "Share a link").click();
  await expect(page.getByRole("status")).toContainText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function mergeLink(page, address) {
  await page.goto(address);
  await button(page, "Merge").click();
  await expect(status(page)).toContainText("Merged");
}

/** As on another device, for a history too short to have reached the database. */
export const clearStorage = (page) => page.evaluate(() => localStorage.clear());
