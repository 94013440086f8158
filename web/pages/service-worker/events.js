// The service worker, which keeps the site playable with no network.
import { cacheFirst, networkFirst } from "./responses.js";
import { assets, files, lastDay, root, worker } from "./site.js";
import { dropOldCaches, keepDayAt, storedDates, storeSite } from "./storage.js";

// The assets of this build and of earlier ones, and the language's own copy of the web worker.
const ASSET_FOLDERS = [new URL("..", assets).href, `${root}assets/`];

worker.addEventListener("install", (event) => {
  event.waitUntil(storeSite().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // Audio and video ask for ranges of bytes, and a request that is sent again from here loses its range.
  if (request.method !== "GET" || request.headers.has("Range")) return;
  if (ASSET_FOLDERS.some((folder) => request.url.startsWith(folder))) event.respondWith(cacheFirst(request));
  else if (request.url.startsWith(root)) event.respondWith(networkFirst(request));
  // A later language's logo lies above its root.
  else if (files.some((path) => new URL(path, root).href === request.url)) event.respondWith(fetch(request).catch(() => cacheFirst(request)));
});

// These messages come from offline-storage.js and offline-days.js.
worker.addEventListener("message", (event) => {
  const { data, source, ports } = event;
  if (data === "keep my day" && source instanceof Client) event.waitUntil(keepDayAt(source.url));
  if (data === "list days") event.waitUntil(storedDates().then((dates) => ports[0].postMessage({ dates, lastDay })));
});
