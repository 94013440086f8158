// Reads the progress of other sites on this origin, such as this site before it moved. Never writes.
import { site } from "../lib/site.js";
import { BackupError } from "./backup-error.js";
import { isReadable, VERSION } from "./format.js";
import { mergeByKey } from "./play-updates.js";
import { mergeDays } from "./merge.js";
import { mergeHistories, readMonth } from "./old-days.js";
import { unpackMonth } from "./month-summaries.js";
import { parseJson, storedKeys } from "./storage.js";
import { DAY_RECORD, MONTH_RECORD, readDay, SITE_SLOT, SLOT_RECORD } from "./store.js";
import { isDate } from "../lib/calendar.js";

/** Matches the key of a day or a month, and captures its site's path. A URL's path has no spaces. */
const HISTORY_KEY = new RegExp(`^sumsmith (\\S+) (?:${DAY_RECORD}|${MONTH_RECORD})`);

/**
 * @param {string} path
 * @param {string} name
 */
const recordOf = (path, name) => parseJson(localStorage.getItem(`sumsmith ${path} ${name}`) ?? "");

/**
 * A site has no seed or start here if it was last played before version 4 of the saves.
 * @returns {{path: string, seed?: string, start?: string}[]} The other sites that have saved a day.
 */
export function otherSites() {
  const paths = new Set(storedKeys().flatMap((key) => HISTORY_KEY.exec(key)?.[1] ?? []));
  paths.delete(site.top.pathname);
  return [...paths].sort().map((path) => {
    const { seed, start } = recordOf(path, SLOT_RECORD + SITE_SLOT)?.value ?? {};
    return { path, seed, start };
  });
}

/**
 * A site's readable records whose names start with `prefix`, each paired with the rest of its name.
 * @param {string} path
 * @param {string} prefix
 * @returns {[string, any][]}
 */
function recordsOf(path, prefix) {
  const keyPrefix = `sumsmith ${path} ${prefix}`;
  return storedKeys().flatMap((key) => {
    const record = key.startsWith(keyPrefix) ? parseJson(localStorage.getItem(key) ?? "") : undefined;
    if (record?.version > VERSION) throw new BackupError("newer");
    return isReadable(record?.version) ? [[key.slice(keyPrefix.length), record]] : [];
  });
}

/**
 * @param {string} path
 * @returns {Promise<import("./backup.js").Days>} The whole history of the site there.
 * @throws {BackupError}
 */
export async function readSite(path) {
  const days = recordsOf(path, DAY_RECORD).map(([date, record]) => [date, readDay(record, record.version)]);
  const recorded = Object.fromEntries(days.filter(([date, day]) => day && isDate(String(date))));
  const months = recordsOf(path, MONTH_RECORD).map(async ([month, record]) => {
    const summary = unpackMonth(record);
    return mergeByKey(record.inDatabase ? await readMonth(month, path) : {}, summary?.days, mergeDays);
  });
  try {
    return Object.entries(await mergeHistories(Object.assign({}, ...(await Promise.all(months))), recorded));
  } catch {
    throw new BackupError("unreadable");
  }
}
