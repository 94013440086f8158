// Progress on its way between devices: as a file, as a link, and merged back in. See docs/saves.md.
import { site, siteUrl } from "../site.js";
import { deflate, Inflate } from "../zlib.js";
import { bestResult, isDay, isObject, VERSION } from "./format.js";
import { changeDay } from "./store.js";
import { isDate, savedDays } from "./summary.js";

/** @typedef {import("./format.js").Day} Day */
/** @typedef {import("./format.js").Play} Play */
/** @typedef {[date: string, day: Day][]} Days */

const FORMAT = "sumsmith-progress";

// Several times what a browser can store.
const MAX_BYTES = 32_000_000;

export const LINK_MARK = "#import=";

/** A backup that was refused. Its message is a key of the strings table. */
export class BackupError extends Error {
  /** @param {"damaged" | "foreign" | "newer" | "other_site" | "too_large" | "damaged_link"} cause */
  constructor(cause) {
    super(`progress.refused.${cause}`);
  }
}

/** @param {Days} days */
function backupText(days) {
  const from = { address: site.root.href, seed: site.seed, start: site.start };
  return JSON.stringify({ format: FORMAT, version: VERSION, site: from, days: Object.fromEntries(days) });
}

/** Every result and every move. */
export const backupFile = () => new Blob([backupText([...savedDays()])], { type: "application/json" });

/** Results alone, because the moves would make a link too long to send. */
export function backupLink() {
  const finished = [...savedDays()].filter(([, day]) => Object.keys(day.results).length > 0);
  const text = backupText(finished.map(([date, { results }]) => [date, { plays: {}, results }]));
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
  if (backup.version !== VERSION || !isObject(backup.site) || !isObject(backup.days)) throw new BackupError("damaged");
  // A site may move or change its seed, and is still the same site if it does only one of the two.
  const samePuzzles = backup.site.seed === site.seed && backup.site.start === site.start;
  if (!samePuzzles && backup.site.address !== site.root.href) throw new BackupError("other_site");
  const days = Object.entries(backup.days);
  if (!days.every(([date, day]) => isDate(date) && isDay(day))) throw new BackupError("damaged");
  return days;
}

/**
 * Adds days to this device's progress. Nothing already here is lost, and merging twice changes nothing.
 * @param {Days} days
 * @returns {boolean} Whether all of it was stored.
 */
export function merge(days) {
  const stored = days.map(([date, theirs]) =>
    changeDay(date, ({ plays, results }) => {
      for (const [name, result] of Object.entries(theirs.results)) results[name] = bestResult(result, results[name]);
      for (const [name, play] of Object.entries(theirs.plays)) plays[name] = mergePlays(play, plays[name]);
    }),
  );
  return stored.every(Boolean);
}

/**
 * Two lists of moves cannot be blended, so theirs is taken only where it carries on from ours.
 * @param {Play} theirs
 * @param {Play} [ours]
 * @returns {Play}
 */
function mergePlays(theirs, ours = theirs) {
  if (ours.rules !== theirs.rules || ours.boards !== theirs.boards) return ours;
  const [ourMoves, theirMoves] = [ours.moves.join("\t"), theirs.moves.join("\t")];
  const carriesOn = theirMoves !== ourMoves && theirMoves.startsWith(ourMoves);
  const found = new Map(Object.entries(ours.found ?? {}));
  for (const [board, answers] of Object.entries(theirs.found ?? {})) {
    found.set(board, [...new Set([...(found.get(board) ?? []), ...answers])]);
  }
  return {
    ...(carriesOn ? theirs : ours),
    ...(found.size > 0 && { found: Object.fromEntries(found) }),
    begunOnTime: ours.begunOnTime || theirs.begunOnTime,
  };
}
