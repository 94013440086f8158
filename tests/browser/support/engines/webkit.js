// Drives the system's WebKitGTK, by plain WebDriver. Playwright drives only its own build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findProgram } from "../programs.js";
import { startDisplay } from "./display.js";

/** WebDriver's codes for the keys that are not characters. */
const KEYS = { Control: "\uE009", Enter: "\uE007", Escape: "\uE00C" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

export async function launchWebKit() {
  const [display, port] = await Promise.all([startDisplay(), freePort()]);
  const server = spawn(findProgram("WEBKIT_DRIVER"), ["--host=127.0.0.1", `--port=${port}`], { env: display.env, stdio: "ignore" });
  const origin = `http://127.0.0.1:${port}`;
  await expect(() => request("GET", `${origin}/status`)).toPass({ timeout: 60_000 });
  const args = ["--automation"];
  const capabilities = { alwaysMatch: { timeouts: { script: 100_000 }, "webkitgtk:browserOptions": { binary: findProgram("MINIBROWSER"), args } } };
  return {
    async openTab() {
      const { sessionId } = await request("POST", `${origin}/session`, { capabilities });
      return tabOf(`${origin}/session/${sessionId}`);
    },
    close() {
      server.kill();
      display.stop();
    },
  };
}

function tabOf(session) {
  const post = (path, body = {}) => request("POST", `${session}/${path}`, body);
  const run = (script, ...args) => post("execute/sync", { script: `return (${script})(...arguments)`, args });
  const keyActions = (type, keys) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
  let aside = 4;
  return {
    run,
    find: run,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    enterFrame: async () => post("frame", { id: await run(() => document.querySelector("iframe")) }),
    click(element, count) {
      // Two clicks on one spot would count as a double click.
      aside = -aside;
      const press = [{ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      const actions = [{ type: "pointerMove", origin: element, x: aside, y: 0, duration: 0 }, ...Array(count).fill(press).flat()];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    press: (keys) => post("actions", { actions: [{ type: "key", id: "keyboard", actions: [...keyActions("keyDown", keys), ...keyActions("keyUp", keys.toReversed())] }] }),
    close: () => request("DELETE", session),
  };
}
