// Writes and reads backups of progress, as files and as links. See docs/saves.md.
import { isDate } from "../lib/calendar.js";
import { packText, unpackText } from "../lib/packed-text.js";
import { site, siteUrl } from "../lib/site.js";
import { BackupError } from "./backup-error.js";
import { isObject, isReadable, monthOf, VERSION } from "./format.js";
import { loadWholeMonth } from "./old-days.js";
import { withoutMoves } from "./month-summaries.js";
import { readDay } from "./store.js";
import { savedDays } from "./history.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {[date: string, day: Day][]} Days */

const FORMAT = "sumsmith-progress";

// Twenty years of six levels a day come to 23 MB in a file, and to 2 MB in a link once it is unpacked.
const MAX_FILE_BYTES = 256_000_000;
const MAX_LINK_BYTES = 32_000_000;

export const IMPORT_PREFIX = "#import=";

/** @param {Days} days */
function backupText(days) {
  const from = { address: site.top.href, seed: site.seed, start: site.start };
  return JSON.stringify({ format: FORMAT, version: VERSION, site: from, days: Object.fromEntries(days) });
}

/**
 * Every result and every move.
 * @returns {Promise<Days>}
 * @throws {BackupError} If the database cannot be read, since the old days would lack their moves.
 */
export async function wholeHistory() {
  const months = new Set([...savedDays().keys()].map(monthOf));
  const daysByMonth = await Promise.all([...months].map(loadWholeMonth)).catch(() => Promise.reject(new BackupError("unreadable")));
  return daysByMonth.flatMap((days) => Object.entries(days));
}

/** @throws {BackupError} */
export const backupFile = async () => new Blob([backupText(await wholeHistory())], { type: "application/json" });

/**
 * What follows the mark in a link.
 * @param {Days} days
 */
export const encodeBackup = (days) => packText(backupText(days));

/** A link with only the results and the help taken. The moves would make it too long to send. */
export function backupLink() {
  /** @type {Days} */
  const days = [...savedDays()].map(([date, day]) => [date, withoutMoves(day)]);
  return siteUrl(`stats/${IMPORT_PREFIX}${encodeBackup(days.filter(([, { results, help }]) => Object.keys({ ...results, ...help }).length > 0))}`);
}

/**
 * @param {Blob} file
 * @throws {BackupError}
 */
export async function readBackupFile(file) {
  if (file.size > MAX_FILE_BYTES) throw new BackupError("too_large");
  return parseBackup(await file.text().catch(() => Promise.reject(new BackupError("damaged"))));
}

/**
 * @param {string} code What follows the mark in a link.
 * @throws {BackupError}
 */
export async function decodeBackup(code) {
  const text = await unpackText(code, MAX_LINK_BYTES).catch(({ reason }) => Promise.reject(new BackupError(reason === "too_large" ? reason : "damaged_link")));
  return parseBackup(text);
}

/**
 * Checks the whole backup before any of it is used.
 * @param {string} text
 * @returns {Days}
 */
function parseBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    const opensLikeOurs = text.includes(FORMAT) || `{"format":"${FORMAT}`.startsWith(text);
    throw new BackupError(opensLikeOurs ? "damaged" : "foreign");
  }
  if (backup?.format !== FORMAT) throw new BackupError("foreign");
  if (backup.version > VERSION) throw new BackupError("newer");
  if (!isReadable(backup.version) || !isObject(backup.site) || !isObject(backup.days)) throw new BackupError("damaged");
  // A backup is still from this site if either its address or its puzzles have changed, but not both.
  const samePuzzles = backup.site.seed === site.seed && backup.site.start === site.start;
  if (!samePuzzles && backup.site.address !== site.top.href) throw new BackupError("other_site");
  return Object.entries(backup.days).map(([date, record]) => {
    const day = readDay(record, backup.version);
    if (!isDate(date) || !day) throw new BackupError("damaged");
    return [date, day];
  });
}
