// Versioned records in localStorage. Nothing here throws, and nothing that this release cannot
// read is ever overwritten: what cannot be stored is held in memory while the page is open.
import { site } from "../site.js";
import { VERSION } from "./format.js";

// Sites on one origin share its storage, so each key names its site.
export const PREFIX = `sumsmith ${site.root.pathname} `;

/** @type {Map<string, string>} */
const unstored = new Map();

/** @type {(messageKey: string) => void} */
let report;

/** @type {Promise<string>} */
const firstProblem = new Promise((resolve) => (report = resolve));

/**
 * Calls back once, with a key of the strings table, if progress cannot be read or stored.
 * @param {(messageKey: string) => void} callback
 */
export function onProblem(callback) {
  firstProblem.then(callback);
}

/**
 * Calls back when another tab changes this site's progress.
 * @param {() => void} callback
 */
export function onChangeElsewhere(callback) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && callback());
}

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined} Nothing, if storage refused.
 */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    report(full ? "progress.problem.full" : "progress.problem.blocked");
    return undefined;
  }
}

/**
 * The record called `name`, if there is one that this release can read.
 * @param {string} name
 * @param {(record: any) => boolean} isValid
 * @returns {any}
 */
export function readRecord(name, isValid) {
  const text = unstored.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name));
  if (typeof text !== "string") return undefined;
  const record = parse(text);
  if (record?.version === VERSION && isValid(record)) return record;
  if (record?.version > VERSION) report("progress.problem.newer");
  else if (setAside(name, text)) localStorage.removeItem(PREFIX + name);
  return undefined;
}

/**
 * @param {string} name
 * @param {(record: any) => boolean} isValid
 * @param {object} record
 * @returns {boolean} Whether the record will outlast the page.
 */
export function writeRecord(name, isValid, record) {
  const text = JSON.stringify({ ...record, version: VERSION });
  unstored.delete(name);
  const stored = attempt(() => {
    if (!readRecord(name, isValid) && localStorage.getItem(PREFIX + name) !== null) return false;
    localStorage.setItem(PREFIX + name, text);
    return true;
  });
  if (!stored) unstored.set(name, text);
  return Boolean(stored);
}

/** The names of all this site's records. */
export function recordNames() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unstored.keys()])];
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Keeps a copy of text that cannot be read, and tells the player.
 * @param {string} name
 * @param {string} text
 * @returns Whether it was kept.
 */
export const setAside = (name, text) =>
  attempt(() => {
    let key = `${PREFIX}unreadable ${name}`;
    while (localStorage.getItem(key) !== null) key += "+";
    localStorage.setItem(key, text);
    report("progress.problem.unreadable");
    return true;
  });
