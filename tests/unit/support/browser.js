// The few browser globals that the logic in web/ needs. Import this file before any of web/, which reads them as it loads.
// Every test starts on a site at /sums/, at noon UTC on TODAY, with empty storage.
import { readFile } from "node:fs/promises";
import { beforeEach, mock } from "node:test";

export const TODAY = "2027-03-20";
export const SITE_URL = "https://example.org/sums/";

const RULESETS = [
  { name: "forge-normal", title: "Normal", game: "forge", rules: "forge.4.1-20.asmd.whole.all.10-60" },
  { name: "reach-beginner", title: "Beginner", game: "reach", rules: "reach.4.1-10.asm.positive.some.10-60" },
  { name: "reach-standard", title: "Standard", game: "reach", rules: "reach.5.1-15.asmd.positive.all.30-300" },
];

/** As in a browser, the items are the object's own properties. */
class Storage {
  /** @param {string} key */
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  setItem(key, text) {
    this[key] = text;
  }

  /** @param {string} key */
  removeItem(key) {
    delete this[key];
  }
}

/** Stands in for a browser without IndexedDB. What needs the real database is tested in tests/browser/lifetime.spec.js. */
const NO_DATABASE = new Error("There is no IndexedDB in Node.");

Object.assign(globalThis, {
  location: new URL(SITE_URL),
  document: Object.assign(new EventTarget(), {
    documentElement: { lang: "en", dataset: { seed: "sumsmith", start: "2027-03-01", rulesets: JSON.stringify(RULESETS) } },
    querySelector: () => null,
  }),
  indexedDB: {
    open() {
      throw NO_DATABASE;
    },
  },
  // The only file that this code downloads is the wasm.
  fetch: async () => new Response(await readFile(new URL("../../../dist/assets/sumsmith.wasm", import.meta.url))),
});

const { warn } = console;
console.warn = (...details) => details[0] === NO_DATABASE || warn(...details);

const { site } = await import("../../../web/lib/site.js");

/**
 * Replaces everything in localStorage, as if the test had moved to another device.
 * @param {Record<string, string>} [items]
 */
export function useStorage(items = {}) {
  globalThis.localStorage = Object.assign(new Storage(), items);
}

export const readStorage = () => ({ ...localStorage });

/** @param {string} time Such as "2027-03-20T23:59-04:00". */
export const setTime = (time) => mock.timers.setTime(Date.parse(time));

/** @param {string} zone */
export function setPlayerTimeZone(zone) {
  process.env.TZ = zone;
}

/** @param {string | undefined} zone The `timezone` of the site's config. */
export function setSiteTimeZone(zone) {
  site.timezone = zone;
}

mock.timers.enable({ apis: ["Date"] });

beforeEach(() => {
  useStorage();
  setTime(`${TODAY}T12:00Z`);
  setPlayerTimeZone("UTC");
  setSiteTimeZone(undefined);
});
