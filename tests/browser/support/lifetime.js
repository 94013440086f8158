// Long histories. Apart from `addBackupScript`, these functions run in a page of the site, in any browser.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { savedFile } from "./progress.js";
import { REPOSITORY } from "./site.js";

/** A day with all six levels won, of 3,100 characters, as version 3 stored it. */
export const FULL_DAY = JSON.parse(savedFile("storage-v3.json"))["sumsmith /sums/ day 2027-03-19"];

export const TWENTY_YEARS = 7305;

/** Adds the code for exports and imports to a built site, as a script that a test can import. The site's own bundles export none of it. */
export function addBackupScript(site) {
  const assets = join(site.output, "assets");
  const file = join(assets, readdirSync(assets)[0], "test/backup.js");
  return build({ input: join(REPOSITORY, "tests/browser/support/backup-script.js"), output: { file, codeSplitting: false } });
}

/** Stores `fullDay` for each day back from `last`, and then anything, until not one more character fits. Returns the count of days. */
export function fillStorage({ fullDay, last }) {
  const fits = (key, text) => {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  };
  let days = 0;
  while (fits(`sumsmith /sums/ day ${new Date(Date.parse(last) - days * 86_400_000).toISOString().slice(0, 10)}`, fullDay)) days++;
  for (let size = 4096, key = 0; size >= 1; ) if (!fits(key++, "x".repeat(size))) size /= 2;
  return days;
}

/** Imports a file that has `fullDay` for `count` days up to `last`. */
export async function importHistory({ fullDay, last, count }) {
  const assets = new URL(document.querySelector("[data-assets]").dataset.assets, location.href);
  const { importDays, readBackupFile } = await import(`${assets}test/backup.js`);
  const dates = Array.from({ length: count }, (_, back) => new Date(Date.parse(last) - back * 86_400_000).toISOString().slice(0, 10));
  const site = JSON.stringify({ address: new URL(document.documentElement.dataset.root, location.href) });
  const days = dates.toReversed().map((date) => `"${date}":${fullDay}`);
  return importDays(await readBackupFile(new Blob([`{"format":"sumsmith-progress","version":3,"site":${site},"days":{${days}}}`])));
}

/** Exports a file and a link, and reads both back. Counts the days in which each still has all that it should of `fullDay`. */
export async function countExported({ fullDay }) {
  const assets = new URL(document.querySelector("[data-assets]").dataset.assets, location.href);
  const { backupFile, backupLink, readBackupFile, decodeBackup } = await import(`${assets}test/backup.js`);
  const routesOf = (day) => Object.values(day.plays).map((play) => play.found);
  const count = (days, part) => days.filter(([, day]) => JSON.stringify(part(day)) === wanted.get(part)).length;
  const [plays, results] = [(day) => day.plays, (day) => day.results];
  const wanted = new Map([plays, results, routesOf].map((part) => [part, JSON.stringify(part(JSON.parse(fullDay)))]));
  const [file, link] = [await readBackupFile(await backupFile()), await decodeBackup(backupLink().split("=")[1])];
  return { plays: count(file, plays), routes: count(file, routesOf), results: count(file, results), inLink: count(link, results) };
}

/** Keeps the next transaction open that creates the database, or that writes to it, and then sets `isHolding`. */
export function holdTransaction(kind) {
  const [prototype, method] = kind === "creation" ? [IDBDatabase.prototype, "createObjectStore"] : [IDBObjectStore.prototype, "put"];
  const original = prototype[method];
  prototype[method] = function (...parameters) {
    prototype[method] = original;
    const result = original.apply(this, parameters);
    const store = kind === "creation" ? result : this;
    const keepBusy = () => {
      try {
        store.count().onsuccess = keepBusy;
      } catch {
        // The page has rolled the transaction back.
      }
    };
    keepBusy();
    window.isHolding = true;
    return result;
  };
}
