// Keeps a worksheet's choices in the URL's fragment, so that a sheet can be bookmarked.
import { rulesets } from "../../classroom/rulesets.js";
import { randomSeed } from "./choices.js";

/** @typedef {import("./choices.js").Choices} Choices */

/** As many as fill one page. */
const DEFAULT_COUNT = "12";

/**
 * What a mail program or a sentence may append to the link. This page percent-encodes these characters in its values.
 * A full stop is not encoded and may end a seed, so it is dropped only after `part`, which is written last.
 */
const TRAILING_JUNK = /\?\w+=.*$|[!),]+\.?$|(?<part>&part=[a-z]+)\W+$/;
/** Operators as people type them. In a URL, a bare + is read as a space. */
const SIGNS = /** @type {Partial<Record<string, string>>} */ ({ " ": "+", x: "*", X: "*", "×": "*", "÷": "/", "−": "-" });

/**
 * The choices in the URL, with defaults for any that are missing. Missing operators mean the ruleset's own.
 * @returns {Choices}
 */
export function choicesInAddress() {
  const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&").replace(TRAILING_JUNK, "$<part>")));
  if (given.operators) given.operators = [...given.operators].map((sign) => SIGNS[sign] ?? sign).join("");
  const kind = ["table", "bonds"].find((name) => name in given) ?? "boards";
  return { ruleset: rulesets[0]?.name ?? "", count: DEFAULT_COUNT, seed: randomSeed(), ...given, kind };
}

/** @param {Choices} choices */
export function writeAddress(choices) {
  // An empty seed or count is written too, or it would be read back as the default. `kind` can be inferred from the other fields.
  const given = Object.entries(choices).filter(([name, value]) => (value || ["seed", "count"].includes(name)) && name !== "kind");
  history.replaceState(null, "", `#${new URLSearchParams(given)}`);
}

/** Adds a history entry, so that Back returns to the current sheet after the next one replaces it. */
export const keepInHistory = () => history.pushState(null, "", location.href);

/**
 * Hides the URL's fragment while pupils' pages print. Browsers print the URL on every page, and the seed in it would reveal the key.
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
