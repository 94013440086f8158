// Loads the wasm that decides every rule, and passes requests to it. Uses no DOM, so a worker can import it.
//
// The engine keeps no state. A request holds the rules, the boards and every move so far, so a save is just a request and a
// page needs no solutions. A reply has string keys in place of sentences. Both are JSON: src/engine/mod.rs lists the
// requests, and `cargo test` writes their types to types.d.ts.
import { assetUrl, download } from "../lib/download.js";

/** @import { Message, Replies, Requests } from "./types.js" */

/**
 * The functions that src/engine/wasm.rs exports.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {() => number} call
 * @property {() => number} reply
 */

/** A request that the engine refused. `reason` is a message for the player. */
export class EngineError extends Error {
  /** @param {Message} reason */
  constructor(reason) {
    super(reason.key);
    this.reason = reason;
  }
}

/** @type {Exports | undefined} */
let wasm;
/** @type {Promise<void> | undefined} */
let loading;

/**
 * A rules text starts with the name of its game.
 * @param {string} rules
 */
export const gameOf = (rules) => rules.split(".")[0];

/**
 * A set's rules text has a "~" before each of its stages.
 * @param {string} rules
 */
export const isSet = (rules) => rules.includes("~");

/**
 * The plain rules that each board of a ruleset is played under.
 * @param {string} rules
 */
export const boardRules = (rules) => rules.split("~")[0];

/**
 * A time limit is a flag such as "t30".
 * @param {string} rules
 */
export const hasClock = (rules) => /\.t\d/.test(rules);

/**
 * Resolves once `ask` can be called. After a failure, the next call tries again.
 * @param {string} [url] The wasm's address, which a worker cannot work out for itself.
 */
export async function loadEngine(url = assetUrl("sumsmith.wasm")) {
  if (wasm) return;
  try {
    await (loading ??= instantiate(url));
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

/** Loads the wasm afresh, without waiting for a stalled download or trusting a copy in the browser's cache. */
export function reloadEngine() {
  loading = instantiate(assetUrl("sumsmith.wasm"), { cache: "reload" });
  return loadEngine();
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function instantiate(url, options) {
  const response = await download(url, options);
  // From bytes, because streaming refuses a host that sends the wrong content type.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  wasm = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
}

/**
 * Cleans up the text in a request. Saved moves were scored with their tabs read as spaces, and a
 * Rust string cannot contain half of a surrogate pair.
 * @param {string} _key
 * @param {unknown} value
 */
const cleanText = (_key, value) => (typeof value === "string" ? value.replaceAll("\t", " ").replace(/\p{Surrogate}/gu, "\uFFFD") : value);

/**
 * Puts one request to the engine.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]} fields
 * @returns {Replies[Name]}
 * @throws {EngineError}
 */
export function ask(name, fields) {
  if (!wasm) throw new Error(`The engine was asked for "${name}" before it had loaded.`);
  const request = new TextEncoder().encode(JSON.stringify({ [name]: fields }, cleanText));
  // Each call may grow the memory, which detaches the old buffer, so `buffer` is read after the call.
  const requestAt = wasm.reserve(request.length);
  new Uint8Array(wasm.memory.buffer).set(request, requestAt);
  const length = wasm.call();
  const replyAt = wasm.reply();
  const reply = JSON.parse(new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, replyAt, length)));
  if (reply.error) throw new EngineError(reply.error);
  return reply[name];
}
