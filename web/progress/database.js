// Runs transactions on a site's IndexedDB database, in such a way that no page blocks another or waits for ever.
import { openDB } from "idb";
import { site } from "../lib/site.js";
import { createQueue } from "../lib/queue.js";

export const MONTHS = "months";
export const UNREADABLE = "unreadable";

/** A transaction handles one month, which takes milliseconds. */
const TIME_LIMIT_MS = 10_000;

const PAGE_HIDDEN = new Error("The page was hidden during a transaction.");
const TIMED_OUT = new Error("The database did not answer.");

/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */

/**
 * @template T
 * @typedef {object} Job
 * @property {"readonly" | "readwrite"} mode
 * @property {(transaction: Transaction) => Promise<T>} work Runs again if the page is hidden before the transaction ends.
 * @property {string} [path] The path of the site whose database is wanted. By default, this site's.
 */

const enqueue = createQueue();

let timedOutAt = -Infinity;

/** @param {{abort: () => void}} transaction */
function rollBack(transaction) {
  try {
    transaction.abort();
  } catch {
    // The transaction is already committing, which needs nothing more from this page.
  }
}

/**
 * Each transaction has its own connection, because Safari drops those of a tab that has been in the background.
 * @template T
 * @param {Job<T>} job
 * @param {AbortSignal} signal
 */
async function connectAndRun({ mode, work, path = site.top.pathname }, signal) {
  const database = await openDB(`sumsmith ${path}`, 1, {
    upgrade(created, _oldVersion, _newVersion, creation) {
      signal.addEventListener("abort", () => rollBack(creation));
      // openDB rejects if the creation fails, so this second report of the failure is ignored.
      creation.done.catch(() => {});
      created.createObjectStore(MONTHS);
      created.createObjectStore(UNREADABLE, { autoIncrement: true });
    },
  });
  try {
    signal.throwIfAborted();
    const transaction = /** @type {Transaction} */ (database.transaction([MONTHS, UNREADABLE], mode, { durability: "strict" }));
    signal.addEventListener("abort", () => rollBack(transaction));
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } finally {
    database.close();
  }
}

/**
 * Gives up if the page is hidden, because WebKit may freeze a hidden page with its transaction open, as it does to
 * keep a page for Back. Every other page of the site would then wait for that transaction.
 * @template T
 * @param {Job<T>} job
 * @returns {Promise<T>}
 */
function runUnlessInterrupted(job) {
  const interruption = new AbortController();
  const { signal } = interruption;
  const onHidden = () => interruption.abort(PAGE_HIDDEN);
  document.addEventListener("visibilitychange", onHidden);
  const timer = setTimeout(() => interruption.abort(TIMED_OUT), TIME_LIMIT_MS);
  /** @type {Promise<never>} */
  const interrupted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  return Promise.race([connectAndRun(job, signal), interrupted]).finally(() => {
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", onHidden);
  });
}

/**
 * @template T
 * @param {Job<T>} job
 * @returns {Promise<T>}
 */
async function runWhileVisible(job) {
  // Fail at once after a recent timeout. Otherwise each of a long history's hundreds of months would time out in turn.
  if (performance.now() < timedOutAt + TIME_LIMIT_MS) throw TIMED_OUT;
  while (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  return runUnlessInterrupted(job).catch((error) => {
    if (error === PAGE_HIDDEN) return runWhileVisible(job);
    if (error === TIMED_OUT) timedOutAt = performance.now();
    throw error;
  });
}

/**
 * Resolves once any change is on disk. Jobs are queued here, so that time spent waiting does not count against the time limit.
 * @template T
 * @param {Job<T>} job
 * @returns {Promise<T>}
 */
export const runTransaction = (job) => enqueue(() => runWhileVisible(job));
