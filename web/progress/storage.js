// Versioned records in localStorage. Storage errors are caught, and a record that this release cannot read is never
// overwritten. A change that cannot be stored is kept in memory while the page is open.
import { site } from "../lib/site.js";
import { isReadable, VERSION } from "./format.js";

// Sites on one origin share its storage, so each key names its site.
export const KEY_PREFIX = `sumsmith ${site.top.pathname} `;

/** Debounces `storage` events: an import writes hundreds of records, and each fires one in every other tab. */
const DEBOUNCE_MS = 100;

/**
 * @template Value
 * @typedef {object} Kind How to read, write and merge one kind of record.
 * @property {(record: any) => Value | undefined} read Undefined if the record is not of this kind.
 * @property {(value: Value) => object} [write] Converts a value to its stored form, if that differs.
 * @property {(older: Value | undefined, newer: Value) => Value} merge
 */

/** @type {Map<string, {kind: Kind<any>, value: any}>} */
const unstored = new Map();

/** @type {(messageKey: string) => void} */
export let reportProblem;

/** @type {Promise<string>} */
const firstProblem = new Promise((resolve) => (reportProblem = resolve));

/**
 * Calls back once, with a string key, if progress cannot be read or stored.
 * @param {(messageKey: string) => void} callback
 */
export function onProblem(callback) {
  firstProblem.then(callback);
}

let onFull = () => reportProblem("progress.problem.full");

/**
 * Sets what happens when a record does not fit. By default, the player is told.
 * @param {() => void} callback
 */
export function setStorageFullHandler(callback) {
  onFull = callback;
}

/** @type {(() => void)[]} */
const changeListeners = [];

/** Tells this page's listeners of a change made in the background. A tab gets no `storage` event for its own writes. */
export const notifyChange = () => changeListeners.forEach((listener) => listener());

/**
 * Calls back when another tab has changed this site's progress, after `notifyChange`, and when the page returns
 * from the back/forward cache, where it received no events.
 * @param {() => void} callback
 */
export function onChangeElsewhere(callback) {
  changeListeners.push(callback);
  let timer = 0;
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(KEY_PREFIX)) return;
    clearTimeout(timer);
    timer = setTimeout(callback, DEBOUNCE_MS);
  });
  addEventListener("pageshow", (event) => event.persisted && callback());
}

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined} Undefined if storage threw an error.
 */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!isFull) reportProblem("progress.problem.blocked");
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
export const readRecord = (name, kind) => unstored.get(name)?.value ?? readStored(name, kind);

/**
 * Like `readRecord`, but ignores changes that are only in memory.
 * @template Value
 * @param {string} name
 * @param {Pick<Kind<Value>, "read">} kind
 */
export function readStored(name, kind) {
  const text = attempt(() => localStorage.getItem(KEY_PREFIX + name));
  if (typeof text !== "string") return undefined;
  const record = parseJson(text);
  const value = isReadable(record?.version) ? kind.read(record) : undefined;
  if (value) return value;
  if (record?.version > VERSION) reportProblem("progress.problem.newer");
  else if (setAside(name, text)) removeRecord(name);
  else reportProblem("progress.problem.full");
  return undefined;
}

/**
 * Writes a change by merging it with what is stored at this moment, so that no page can undo another's work.
 * @template Value
 * @param {string} name
 * @param {Kind<Value>} kind
 * @param {Value} change
 * @returns {boolean} Whether the record was stored, rather than only kept in memory.
 */
export function mergeRecord(name, kind, change) {
  const pending = unstored.get(name)?.value;
  const outcome = tryToStore(name, kind, pending ? kind.merge(pending, change) : change);
  if (outcome === "full") onFull();
  return outcome === "stored";
}

/**
 * @template Value
 * @param {string} name
 * @param {Kind<Value>} kind
 * @param {Value} change
 */
function tryToStore(name, kind, change) {
  const stored = readStored(name, kind);
  const value = kind.merge(stored, change);
  unstored.set(name, { kind, value });
  if (!stored && !mayReplace(name, kind)) return "refused";
  if (!replaceRecord(name, kind.write?.(value) ?? value)) return "full";
  unstored.delete(name);
  return "stored";
}

/**
 * False where storage is blocked, or holds a record of that name which this release cannot read.
 * @param {string} name
 * @param {Kind<any>} kind
 */
export const mayReplace = (name, kind) => Boolean(readStored(name, kind)) || attempt(() => localStorage.getItem(KEY_PREFIX + name)) === null;

/**
 * Tries again to store the records that are held in memory.
 * @returns {boolean} Whether there was room for them all.
 */
export const retryUnstored = () => ![...unstored].map(([name, { kind, value }]) => tryToStore(name, kind, value)).includes("full");

/** @param {string} name */
export const isUnstored = (name) => unstored.has(name);

/** @param {string} name */
export const hasRecord = (name) => isUnstored(name) || Boolean(attempt(() => localStorage.getItem(KEY_PREFIX + name)));

/**
 * Writes without merging, for a caller that has only just read the record.
 * @param {string} name
 * @param {any} record
 * @returns {boolean} Whether there was room.
 */
export const replaceRecord = (name, record) =>
  attempt(() => {
    localStorage.setItem(KEY_PREFIX + name, JSON.stringify({ ...record, version: VERSION }));
    return true;
  }) ?? false;

/** @param {string} name */
export const removeRecord = (name) => localStorage.removeItem(KEY_PREFIX + name);

/** The keys of every site on this origin. */
export const storedKeys = () => attempt(() => Object.keys(localStorage)) ?? [];

/**
 * The names of this site's records that start with `prefix`, sorted, and with the prefix removed.
 * @param {string} prefix
 */
export function recordNamesAfter(prefix) {
  const keys = new Set([...storedKeys(), ...[...unstored.keys()].map((name) => KEY_PREFIX + name)]);
  return [...keys].flatMap((key) => (key.startsWith(KEY_PREFIX + prefix) ? key.slice((KEY_PREFIX + prefix).length) : [])).sort();
}

/** @param {string} text */
export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Copies unreadable text to a key of its own, so that it is never lost, and tells the player.
 * @param {string} name
 * @param {string} text
 * @returns Whether it was kept.
 */
export const setAside = (name, text) =>
  attempt(() => {
    let key = `${KEY_PREFIX}unreadable ${name}`;
    while (localStorage.getItem(key) !== null) key += "+";
    localStorage.setItem(key, text);
    reportProblem("progress.problem.unreadable");
    return true;
  });
