// Keeps a worksheet's choices and boards in the URL's fragment, so that a bookmark gives the same sheet whatever a later dealer does.
import { rulesets } from "../../classroom/rulesets.js";
import { randomSeed } from "./choices.js";

/** @typedef {import("./choices.js").Choices} Choices */
/** @typedef {import("../../engine/types.js").Requests["savedSheet"]} SavedSheet */

/**
 * @typedef {object} Origin Where a sheet's boards come from.
 * @property {SavedSheet} [saved] The boards themselves. Without them, they are dealt from the choices.
 * @property {boolean} [isAfresh] Whether they were dealt for an address that held only a seed, which may once have given others.
 */

/** As many as fill one page. */
const DEFAULT_COUNT = "12";

/**
 * What a mail program or a sentence may append to the link. This page percent-encodes these characters in its values.
 * A full stop is not encoded and may end a seed, so it is dropped only after `part`, which is written last.
 */
const TRAILING_JUNK = /\?\w+=.*$|[!),]+\.?$|(?<part>&part=[a-z]+)\W+$/;
/** Operators as people type them. In a URL, a bare + is read as a space. */
const SIGNS = /** @type {Partial<Record<string, string>>} */ ({ " ": "+", x: "*", X: "*", "×": "*", "÷": "/", "−": "-" });

const defaultChoices = () => ({ ruleset: rulesets[0]?.name ?? "", count: DEFAULT_COUNT, seed: randomSeed() });

/**
 * What the URL holds, with defaults for any choices that are missing. Missing operators mean the ruleset's own.
 * @returns {{choices: Choices, origin: Origin}}
 */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&").replace(TRAILING_JUNK, "$<part>"));
  const { code, rules, boards, afresh, ...given } = Object.fromEntries(fields);
  if (given.operators) given.operators = [...given.operators].map((sign) => SIGNS[sign] ?? sign).join("");
  const kind = ["table", "bonds"].find((name) => name in given) ?? "boards";
  const choices = { ...defaultChoices(), ...given, kind };
  // A seed gives the same times table or number bonds in every release.
  if (kind !== "boards") return { choices, origin: {} };
  if ((code ?? rules ?? boards) === undefined) return { choices, origin: { isAfresh: "seed" in given } };
  // An address without `part` was cut short. With no code, the engine refuses it as damaged.
  const saved = { code: given.part ? (code ?? "") : "", rules: rules ?? "", boards: boards ?? "" };
  return { choices, origin: { saved, isAfresh: Boolean(afresh) } };
}

/**
 * @param {Choices} choices
 * @param {Origin} origin
 * @param {Choices[]} otherKinds Kept in the history entry, where they outlast a reload and do not lengthen the link.
 */
export function writeAddress(choices, { saved, isAfresh }, otherKinds) {
  // The boards come first, so that an address which is cut short is not taken for one that never had any.
  const fields = Object.entries({ ...saved, afresh: saved && isAfresh ? "1" : "", ...choices });
  // An empty seed or count is written too, or it would be read back as the default. `kind` can be inferred from the other fields.
  const given = fields.filter(([name, value]) => (value || ["seed", "count"].includes(name)) && name !== "kind");
  history.replaceState({ otherKinds }, "", `#${new URLSearchParams(given)}`);
}

/**
 * The choices that were last made for a kind of sheet other than the one in the URL.
 * @param {string} kind
 * @returns {Choices}
 */
export const rememberedChoices = (kind) => history.state?.otherKinds?.find((/** @type {Choices} */ choices) => choices.kind === kind) ?? { ...defaultChoices(), kind };

/** Adds a history entry, so that Back returns to the current sheet after the next one replaces it. */
export const keepInHistory = () => history.pushState(history.state, "", location.href);

/**
 * Hides the URL's fragment while pupils' pages print. Browsers print the URL on every page, and it would lead to the key.
 * @param {() => boolean} isForPupils
 * @returns {() => void} Prints.
 */
export function printingWithoutAddress(isForPupils) {
  let hidden = "";
  function hide() {
    if (!isForPupils() || !location.hash) return;
    hidden = location.href;
    history.replaceState(history.state, "", location.pathname);
  }
  addEventListener("beforeprint", hide);
  addEventListener("afterprint", () => {
    if (hidden && !location.hash) history.replaceState(history.state, "", hidden);
    hidden = "";
  });
  return () => {
    // A browser may note the address before it tells the page that it is printing.
    hide();
    print();
  };
}
