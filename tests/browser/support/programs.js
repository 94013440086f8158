// Finds the programs that the tests run. An environment variable of the same name overrides each.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The first name of each is its Debian package.
const NAMES = {
  CHROMIUM: ["chromium", "chromium-browser", "google-chrome"],
  FIREFOX: ["firefox-esr", "firefox"],
  NGINX: ["nginx"],
  PDFTOTEXT: ["poppler-utils", "pdftotext"],
};

function locate(variable) {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin"];
  const candidates = NAMES[variable].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] ?? candidates.find(existsSync);
}

export function findProgram(variable) {
  const program = locate(variable);
  if (!program) throw new Error(`Install ${NAMES[variable][0]}, or set ${variable} to its path.`);
  return program;
}

export const missingPackages = () => Object.keys(NAMES).flatMap((variable) => (locate(variable) ? [] : NAMES[variable][0]));

export const chromiumOptions = () => ({ executablePath: findProgram("CHROMIUM"), args: ["--disable-gpu"] });
