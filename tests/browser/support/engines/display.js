// A screen in memory, since WebKitGTK has no headless mode. It has a clipboard of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { findProgram } from "../programs.js";

/** Returns the environment in which a program draws on it, and the way to stop it. */
export async function startDisplay() {
  const options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x1024x24"];
  const server = spawn(findProgram("XVFB"), options, { stdio: ["ignore", "pipe", "ignore"] });
  const lines = createInterface(server.stdout);
  const [number] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  if (number === undefined) throw new Error("Xvfb did not start.");
  const env = {
    ...process.env,
    DISPLAY: `:${number}`,
    GDK_BACKEND: "x11",
    LC_ALL: "C.UTF-8",
    NO_AT_BRIDGE: "1",
    // With no graphics card, compositing only costs time.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  return { env, stop: () => server.kill() };
}
