// Turns a teacher's choices into a request for a sheet.
import { askInBackground } from "../../engine/background.js";
import { nameOfRules, rulesetNamed } from "../../classroom/rulesets.js";
import { stripThousands } from "../../classroom/thousands.js";
import { levelName } from "../../classroom/descriptions.js";
import { t } from "../../lib/strings.js";
import { ask, EngineError } from "../../engine/engine.js";

/** @typedef {import("./choices.js").Choices} Choices */
/** @typedef {import("./address.js").SavedSheet} SavedSheet */
/** @typedef {{sheet: import("../../engine/types.js").Sheet, name: string, saved?: SavedSheet}} NamedSheet `name` is the default title, and `saved` is for the address. */

/** @param {string} key */
const refusal = (key) => new EngineError({ key, args: {} });

/** @param {string} name */
function rulesetFor(name) {
  const ruleset = rulesetNamed(name);
  if (!ruleset) throw refusal("classroom.worksheet.unknown_ruleset");
  return ruleset;
}

/**
 * A range in the engine's format. With neither end chosen it is empty, so that a ruleset that deals from a deck keeps its deck.
 * @param {Choices} choices
 * @param {"tiles" | "targets"} name
 * @param {[number, number]} standard The ruleset's own.
 */
function rangeOf(choices, name, [lowest, highest]) {
  const [from, to] = ["from", "to"].map((end) => stripThousands(choices[`${name}_${end}`] ?? ""));
  return from || to ? `${from || lowest}-${to || highest}` : "";
}

/** @param {Choices} choices */
async function boards(choices) {
  const { seed = "", count = "", operators, difficulty = "", tile_count = "" } = choices;
  const ruleset = rulesetFor(choices.ruleset ?? "");
  // The engine would take no operators to mean the ruleset's own.
  if (!operators) throw refusal("rules.error.operators");
  const { tileRange, targetRange } = ask("rules", { rules: ruleset.rules });
  const ranges = { tileRange: rangeOf(choices, "tiles", tileRange), targetRange: rangeOf(choices, "targets", targetRange) };
  const sheet = await askInBackground("worksheet", { rules: ruleset.rules, seed, count, operators, ...ranges, difficulty, tileCount: tile_count });
  const saved = { code: sheet.code, rules: sheet.rules, boards: sheet.boards.map(({ board }) => board).join(" ") };
  return { sheet, name: levelName(ruleset), saved };
}

/** @param {Choices} choices */
async function timesTable({ seed = "", operators, table = "" }) {
  if (!operators) throw refusal("classroom.worksheet.bad_table_operators");
  const sheet = await askInBackground("timesTable", { seed, operators, table });
  return { sheet, name: t("classroom.sheet.table", { number: table }) };
}

/** @param {Choices} choices */
async function numberBonds({ seed = "", bonds = "", pairs = "" }) {
  const total = stripThousands(bonds);
  const sheet = await askInBackground("numberBonds", { seed, count: pairs, total });
  return { sheet, name: t("classroom.sheet.bonds", { number: total }) };
}

/** @type {Partial<Record<string, (choices: Choices) => Promise<NamedSheet>>>} */
const KINDS = { boards, table: timesTable, bonds: numberBonds };

/**
 * @param {Choices} choices
 * @throws {EngineError} If they make no sheet.
 */
export const dealSheet = (choices) => (KINDS[choices.kind] ?? boards)(choices);

/**
 * A sheet that was dealt before. It opens even if the site has changed or dropped its ruleset since.
 * @param {SavedSheet} saved
 * @param {Choices} choices
 * @returns {Promise<NamedSheet>}
 * @throws {EngineError} If it is damaged.
 */
export async function openSheet(saved, choices) {
  const sheet = await askInBackground("savedSheet", saved);
  const ruleset = rulesetNamed(choices.ruleset ?? "");
  return { sheet, name: ruleset ? levelName(ruleset) : nameOfRules(sheet.rules), saved };
}
