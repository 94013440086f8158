// Progress on its way between devices: as a file, as a link, and merged back in. See docs/saves.md.
import { loadEngine } from "../engine.js";
import { site, siteUrl } from "../site.js";
import { deflate, Inflate } from "../zlib.js";
import { isBegun, isObject, isReadable, isSame, NO_HELP, VERSION } from "./format.js";
import { joinHelp, joinTables } from "./gains.js";
import { isAtSamePlace } from "./merge.js";
import { addToDay, loadDay, loadPlay, readDay } from "./store.js";
import { isDate, savedDays } from "./summary.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {[date: string, day: Day][]} Days */

const FORMAT = "sumsmith-progress";

// Several times what a browser can store.
const MAX_BYTES = 32_000_000;

export const LINK_MARK = "#import=";

/** A backup that was refused. Its message is a key of the strings table. */
export class BackupError extends Error {
  /** @param {"damaged" | "foreign" | "newer" | "other_site" | "too_large" | "damaged_link" | "unreachable"} cause */
  constructor(cause) {
    super(`progress.refused.${cause}`);
  }
}

/** @param {Days} days */
function backupText(days) {
  const from = { address: site.top.href, seed: site.seed, start: site.start };
  return JSON.stringify({ format: FORMAT, version: VERSION, site: from, days: Object.fromEntries(days) });
}

/** Every result and every move. */
export const backupFile = () => new Blob([backupText([...savedDays()])], { type: "application/json" });

/**
 * @param {Day} day
 * @returns {Day}
 */
function withoutMoves({ plays, results, help }) {
  const taken = Object.entries(plays).flatMap(([name, play]) => (isSame(joinHelp(play.help), NO_HELP) ? [] : [[name, play.help]]));
  return { plays: {}, results, help: joinTables(help, Object.fromEntries(taken), joinHelp) };
}

/** Results and the help taken, because the moves would make a link too long to send. */
export function backupLink() {
  /** @type {Days} */
  const days = [...savedDays()].map(([date, day]) => [date, withoutMoves(day)]);
  const text = backupText(days.filter(([, { results, help }]) => Object.keys({ ...results, ...help }).length > 0));
  const base64 = btoa(Array.from(deflate(text), (byte) => String.fromCharCode(byte)).join(""));
  return siteUrl(`stats/${LINK_MARK}${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`);
}

/**
 * @param {Blob} file
 * @throws {BackupError}
 */
export async function readFile(file) {
  if (file.size > MAX_BYTES) throw new BackupError("too_large");
  return parseBackup(await file.text().catch(() => Promise.reject(new BackupError("damaged"))));
}

/**
 * @param {string} code What follows the mark in a link.
 * @throws {BackupError}
 */
export async function readLink(code) {
  if (!/^[\w-]+$/.test(code) || code.length % 4 === 1) throw new BackupError("damaged_link");
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const inflater = new Inflate();
  /** @type {BlobPart[]} */
  const chunks = [];
  let size = 0;
  // Counted as it comes, because a short link can unpack to any size.
  inflater.onData = (chunk) => {
    if ((size += chunk.length) > MAX_BYTES) throw new BackupError("too_large");
    chunks.push(chunk);
  };
  inflater.push(bytes, true);
  if (inflater.err || !inflater.ended) throw new BackupError("damaged_link");
  return readFile(new Blob(chunks));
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
  // A site may move or change its seed, and is still the same site if it does only one of the two.
  const samePuzzles = backup.site.seed === site.seed && backup.site.start === site.start;
  if (!samePuzzles && backup.site.address !== site.top.href) throw new BackupError("other_site");
  return Object.entries(backup.days).map(([date, record]) => {
    const day = readDay(record, backup.version);
    if (!isDate(date) || !day) throw new BackupError("damaged");
    return [date, day];
  });
}

/**
 * @typedef {object} Merged
 * @property {boolean} isStored Whether all of it will outlast the page.
 * @property {number} days Those that gained something.
 * @property {number} carriedOn Games begun here that had got further there.
 * @property {number} kept Games begun on both that had got further here.
 */

/**
 * Adds days to this device's progress.
 * @param {Days} days
 * @returns {Promise<Merged>}
 */
export async function merge(days) {
  if (days.some(([date, { plays }]) => Object.keys(plays).some((name) => loadPlay(date, name)))) {
    // Only the engine can tell how far a play of version 1 had got.
    await loadEngine().catch(() => Promise.reject(new BackupError("unreachable")));
  }
  const merged = { isStored: true, days: 0, carriedOn: 0, kept: 0 };
  for (const [date, theirs] of days) {
    const ours = loadDay(date);
    if (!addToDay(date, theirs)) merged.isStored = false;
    const both = loadDay(date);
    if (!isSame(both, ours)) merged.days += 1;
    for (const [name, play] of Object.entries(theirs.plays)) {
      const own = ours.plays[name];
      if (!own || !isBegun(own) || !isBegun(play) || isSame(own, play)) continue;
      if (!isAtSamePlace(own, both.plays[name])) merged.carriedOn += 1;
      else if (!isAtSamePlace(own, play)) merged.kept += 1;
    }
  }
  return merged;
}
