// A plain file server on loopback, whose faults a test can choose.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export class Host {
  /** Content types by extension. */
  types = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
  };

  /** The Cache-Control header for a path. */
  caching = (path) => (path.includes("/assets/") ? "max-age=600" : "no-cache");

  /** Headers that every file is sent with. */
  headers = {};

  /** A script to run first in every page. It goes above the page's security policy, which binds only what follows it. */
  prelude = "";

  /** While true, every connection is dropped. Unlike the browser's own switch, this reaches service workers. */
  down = false;

  /** While true, requests are never answered, as on a weak signal. */
  stalled = false;

  /** Every request that has arrived. */
  requests = [];

  #folders = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    return host;
  }

  get origin() {
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  /** Serves a built site under `base`, such as "/sums/", and returns its address. */
  serve(base, site) {
    this.#folders.set(base, site.output);
    return this.origin + base;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    this.requests.push(request);
    if (this.down) return request.socket.destroy();
    if (this.stalled) return undefined;
    const path = new URL(request.url, this.origin).pathname.replace(/\/$/, "/index.html");
    const base = [...this.#folders.keys()].sort().findLast((served) => path.startsWith(served));
    if (!base) return response.writeHead(404).end();
    const read = (file) => readFile(join(this.#folders.get(base), file)).catch(() => null);
    const body = await read(decodeURI(path.slice(base.length)));
    if (!body) return response.writeHead(404, { "content-type": this.types[".html"] }).end(await read("404.html"));
    const type = this.types[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { ...this.headers, "content-type": type, "cache-control": this.caching(path) });
    return response.end(this.prelude ? this.#withPrelude(path, body) : body);
  }

  #withPrelude(path, body) {
    const add = (page) => page.replace("<head>", () => `<head><script>${this.prelude}</script>`);
    if (path.endsWith(".html")) return add(String(body));
    // The service worker takes its pages from this file.
    if (path.endsWith("/offline/pages.json")) return JSON.stringify(JSON.parse(body, (_, value) => (typeof value === "string" ? add(value) : value)));
    return body;
  }
}
