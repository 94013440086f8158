// Versioned records in localStorage. Nothing here throws, and nothing that this release cannot
// read is ever overwritten: what cannot be stored is held in memory while the page is open.
import { site } from "../site.js";
import { isReadable, VERSION } from "./format.js";

// Sites on one origin share its storage, so each key names its site.
export const PREFIX = `sumsmith ${site.top.pathname} `;

/** An import writes hundreds of records, and each is an event in every other tab. */
const QUIET_MS = 100;

/**
 * @template Value
 * @typedef {object} Kind What a record holds.
 * @property {(record: any) => Value | undefined} read Nothing, if the record is not of this kind.
 * @property {(older: Value | undefined, newer: Value) => Value} merge
 */

/** @type {Map<string, any>} */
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
 * Calls back when another tab has finished changing this site's progress, and when Back brings this
 * page out of the browser's cache, where it heard of no change.
 * @param {() => void} callback
 */
export function onChangeElsewhere(callback) {
  let timer = 0;
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    clearTimeout(timer);
    timer = setTimeout(callback, QUIET_MS);
  });
  addEventListener("pageshow", (event) => event.persisted && callback());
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
 * @template Value
 * @param {string} name
 * @param {Kind<Value>} kind
 * @returns {Value | undefined}
 */
export const readRecord = (name, kind) => unstored.get(name) ?? readStored(name, kind);

/**
 * @template Value
 * @param {string} name
 * @param {Kind<Value>} kind
 */
function readStored(name, kind) {
  const text = attempt(() => localStorage.getItem(PREFIX + name));
  if (typeof text !== "string") return undefined;
  const record = parse(text);
  const value = isReadable(record?.version) ? kind.read(record) : undefined;
  if (value) return value;
  if (record?.version > VERSION) report("progress.problem.newer");
  else if (setAside(name, text)) localStorage.removeItem(PREFIX + name);
  return undefined;
}

/**
 * The only way to write. It merges with whatever is stored at this moment, so no page can undo another's work.
 * @template Value
 * @param {string} name
 * @param {Kind<Value>} kind
 * @param {Value} change
 * @returns {boolean} Whether the record will outlast the page.
 */
export function mergeRecord(name, kind, change) {
  const [stored, held] = [readStored(name, kind), unstored.get(name)];
  const merged = kind.merge(held ? kind.merge(stored, held) : stored, change);
  const isStored = attempt(() => {
    if (!stored && localStorage.getItem(PREFIX + name) !== null) return false;
    localStorage.setItem(PREFIX + name, JSON.stringify({ ...merged, version: VERSION }));
    return true;
  });
  if (isStored) unstored.delete(name);
  else unstored.set(name, merged);
  return Boolean(isStored);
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
