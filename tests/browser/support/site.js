// Builds sites with the debug binary, as a publisher would.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const REPOSITORY = resolve(import.meta.dirname, "../../..");
const TARGET = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target");
export const EXAMPLES = join(REPOSITORY, "examples/sites");
export const BINARY = join(TARGET, "debug/sumsmith");

/** The day on which test sites are built, and on which the browser's clock starts. */
export const TODAY = "2027-03-20";

/** Bundles the scripts as they are now, and then builds the binary that embeds them. */
export function compile() {
  execFileSync(process.execPath, ["scripts/bundle.js"], { cwd: REPOSITORY, stdio: "inherit" });
  // Naming a test gives the dependencies the features that `cargo test` gave them, so nothing is compiled twice.
  execFileSync("cargo", ["build", "--quiet", "--bin", "sumsmith", "--test", "imports"], { cwd: REPOSITORY, stdio: "inherit" });
}

/** A publisher's folder. Its built site is in `output`. */
export class Site {
  constructor(folder) {
    this.folder = folder;
    this.output = join(folder, "site");
  }

  /** Writes `files` (text by path) over what the folder holds. */
  write(files) {
    mkdirSync(this.folder, { recursive: true });
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), text);
    }
    return this;
  }

  /** Takes the sources of one of the example sites. What a build in that folder left behind stays there. */
  copyExample(name) {
    cpSync(join(EXAMPLES, name), this.folder, { recursive: true, filter: (path) => !["site", "sumsmith.lock"].includes(basename(path)) });
    return this;
  }

  build({ files = {}, today = TODAY } = {}) {
    this.write(files).run("build", "--today", today);
    return this;
  }

  clear() {
    rmSync(this.folder, { recursive: true, force: true });
    return this;
  }

  /** Runs a command of `sumsmith` in this folder and returns what it printed. */
  run(...args) {
    return execFileSync(BINARY, args, { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
  }

  /** Runs `sumsmith serve` for as long as `visit` takes, and gives it the address. */
  async preview(today, visit) {
    const server = spawn(BINARY, ["serve", "--port", "0", "--today", today], { cwd: this.folder, stdio: ["ignore", "pipe", "ignore"] });
    const ended = once(server, "exit");
    try {
      return await visit((await once(createInterface(server.stdout), "line"))[0]);
    } finally {
      server.kill();
      await ended;
    }
  }

  /** The dates that have a page. */
  dates() {
    return readdirSync(this.output).filter((name) => /^\d{4}-/.test(name));
  }

  /** The text of each built file whose path matches. */
  texts(pattern) {
    const paths = readdirSync(this.output, { recursive: true }).filter((path) => pattern.test(path));
    return paths.map((path) => ({ path, text: readFileSync(join(this.output, path), "utf8") }));
  }

  /** What the site's scripts read about a day. */
  day(date) {
    return JSON.parse(readFileSync(join(this.output, date, "boards.json"), "utf8"));
  }

  /** A day's boards, as `sumsmith boards --json` gives them: `tiles`, `target`, `solution` and so on. */
  boards(ruleset, date = TODAY) {
    const lines = this.run("boards", "--json", "--today", TODAY, "--from", date, "--to", date, "--ruleset", ruleset);
    return lines.trim().split("\n").map((line) => JSON.parse(line));
  }
}

/** A site for a script or for all tests, kept with Cargo's build products. */
export const scratchSite = (name) => new Site(join(TARGET, "browser-tests", name));

/** The site that most tests visit. It covers 2027-03-01 to 2027-11-14. */
export const standardSite = scratchSite("standard");
export const STANDARD_CONFIG = 'start = 2027-03-01\ndays_ahead = 240\nbase_url = "https://example.org/sums/"\n';
