// Finds the programs that the tests run. An environment variable of the same name overrides each.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** Debian keeps MiniBrowser in a folder that is named after the processor. */
const LIBRARY_FOLDERS = (existsSync("/usr/lib") ? readdirSync("/usr/lib") : []).filter((name) => name.includes("-linux-")).map((name) => join("/usr/lib", name));

const hasWebKitBindings = (python) => spawnSync(python, ["-c", "import gi; gi.require_version('WebKit2', '4.1')"]).status === 0;

/** `packages` are Debian's. */
const PROGRAMS = {
  // The headless shell opens a page in about half the time that the whole browser takes.
  CHROMIUM: { packages: ["chromium-headless-shell"], names: ["chromium-headless-shell"] },
  FIREFOX: { packages: ["firefox-esr"], names: ["firefox-esr", "firefox"] },
  MINIBROWSER: { packages: ["libwebkit2gtk-4.1-0"], names: LIBRARY_FOLDERS.map((folder) => join(folder, "webkit2gtk-4.1/MiniBrowser")) },
  NGINX: { packages: ["nginx"], names: ["nginx"] },
  PDFTOTEXT: { packages: ["poppler-utils"], names: ["pdftotext"] },
  WEBKIT_DRIVER: { packages: ["webkit2gtk-driver"], names: ["WebKitWebDriver"] },
  WEBKIT_PYTHON: { packages: ["python3-gi", "gir1.2-webkit2-4.1"], names: ["python3"], suits: hasWebKitBindings },
  XVFB: { packages: ["xvfb"], names: ["Xvfb"] },
};

function locate(variable) {
  const { names, suits = () => true } = PROGRAMS[variable];
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const candidates = names.flatMap((name) => folders.map((folder) => resolve(folder, name)));
  return process.env[variable] ?? candidates.find((path) => existsSync(path) && suits(path));
}

export function findProgram(variable) {
  const program = locate(variable);
  if (!program) throw new Error(`Install ${PROGRAMS[variable].packages.join(" and ")}, or set ${variable} to the program's path.`);
  return program;
}

export const missingPackages = () => Object.entries(PROGRAMS).flatMap(([variable, { packages }]) => (locate(variable) ? [] : packages));

export const chromiumOptions = () => ({ executablePath: findProgram("CHROMIUM"), args: ["--disable-gpu"] });
