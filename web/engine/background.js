// Puts requests to the engine in a Web Worker, so that a long search or deal never freezes the page.
import { assetUrl } from "../lib/download.js";
import { site, siteUrl } from "../lib/site.js";
import { EngineError } from "./engine.js";

/** @import { Replies, Requests } from "./types.js" */

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;

/** Each language has a copy of the worker under its own root, where that language's service worker can serve it offline. */
const workerUrl = () => siteUrl(assetUrl("js/worker.js").slice(site.top.href.length));

function startWorker() {
  const started = new Worker(workerUrl());
  started.onmessage = ({ data: { id, reply, refusal, failure } }) => {
    if (reply !== undefined) waiting.get(id)?.resolve(reply);
    else waiting.get(id)?.reject(refusal ? new EngineError(refusal) : new Error(failure));
    waiting.delete(id);
  };
  started.onerror = () => {
    for (const { reject } of waiting.values()) reject(new Error("The worker could not be started."));
    stopWorker();
  };
  return started;
}

function stopWorker() {
  worker?.terminate();
  worker = undefined;
  waiting.clear();
}

/** Stops the requests under way. Their promises never settle, so a stale reply is never drawn. */
export function abandonRequests() {
  if (waiting.size > 0) stopWorker();
}

/**
 * Like the engine's `ask`, but the reply comes later.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name]} fields
 * @returns {Promise<Replies[Name]>}
 */
export function askInBackground(name, fields) {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    waiting.set(id, { resolve, reject });
    (worker ??= startWorker()).postMessage({ id, wasmUrl: assetUrl("sumsmith.wasm"), name, fields });
  });
}
