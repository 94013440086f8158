// A worksheet's choices in the address, which makes it a bookmark.
import { rulesets } from "../../classroom/rulesets.js";
import { randomSeed } from "./choices.js";

/** @typedef {import("./choices.js").Choices} Choices */

/** As many as fill one page. */
const DEFAULT_COUNT = "12";

/**
 * What a mail program or a sentence may add. In a value that this page wrote, these signs are encoded. A full stop is not,
 * and may end a seed, so the part comes last.
 */
const STUCK_ON = /\?\w+=.*$|[!),]+\.?$|(?<part>&part=[a-z]+)\W+$/;
/** As people type them. In an address, a bare + reads as a space. */
const SIGNS = /** @type {Partial<Record<string, string>>} */ ({ " ": "+", x: "*", X: "*", "×": "*", "÷": "/", "−": "-" });

/**
 * Whatever the address leaves out has its default. The operators' is the ruleset's own.
 * @returns {Choices}
 */
export function choicesInAddress() {
  const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&").replace(STUCK_ON, "$<part>")));
  if (given.operators) given.operators = [...given.operators].map((sign) => SIGNS[sign] ?? sign).join("");
  const kind = ["table", "bonds"].find((name) => name in given) ?? "boards";
  return { ruleset: rulesets[0]?.name ?? "", count: DEFAULT_COUNT, seed: randomSeed(), ...given, kind };
}

/** @param {Choices} choices */
export function writeAddress(choices) {
  // An empty seed or count is a choice too, and the kind shows in the other names.
  const given = Object.entries(choices).filter(([name, value]) => (value || ["seed", "count"].includes(name)) && name !== "kind");
  history.replaceState(null, "", `#${new URLSearchParams(given)}`);
}

/** Lets Back return to the sheet on show, once the next has been written over it. */
export const keepInHistory = () => history.pushState(null, "", location.href);

/**
 * A browser prints the address on every page, and the address holds the seed.
 * @param {() => boolean} isForPupils
 * @returns {() => void} Prints.
 */
export function printingWithoutAddress(isForPupils) {
  let hidden = "";
  function hide() {
    if (!isForPupils() || !location.hash) return;
    hidden = location.href;
    history.replaceState(null, "", location.pathname);
  }
  addEventListener("beforeprint", hide);
  addEventListener("afterprint", () => {
    if (hidden && !location.hash) history.replaceState(null, "", hidden);
    hidden = "";
  });
  return () => {
    // A browser may note the address before it tells the page that it is printing.
    hide();
    print();
  };
}
