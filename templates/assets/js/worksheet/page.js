// The script of /worksheet/: deals the sheet again whenever a choice changes.
import { abandonRequests, askInBackground } from "../classroom/background.js";
import { followAddress } from "../classroom/link.js";
import { rulesetField, rulesetNamed } from "../classroom/rulesets.js";
import { explain, levelName, t } from "../classroom/words.js";
import { byId, fill, h, set } from "../dom.js";
import { ask, loadEngine } from "../engine.js";
import { startPage } from "../play/page.js";
import { site } from "../site.js";
import { OPERATORS } from "../ui/operators.js";
import { choicesInAddress, choicesInForm, fillForm, randomSeed, rangeOf, writeAddress } from "./choices.js";
import { answerLeaf, exerciseLeaf } from "./sheet.js";

/** Typing "100" should not deal for "1" and "10" on the way. */
const TYPING_PAUSE_MS = 300;

const form = /** @type {HTMLFormElement} */ (byId("choices"));
const preview = byId("preview");
const rulesetList = rulesetField("name");
let typingTimer = 0;

/**
 * @param {"working" | "ready" | "refused"} state
 * @param {string} text
 */
function report(state, text) {
  fill(set(byId("remark"), { "data-tone": state === "refused" && "bad" }), text);
  set(byId("print"), { disabled: state !== "ready" });
  set(preview, { "aria-busy": state === "working" });
  if (state === "refused") fill(preview);
}

function putSheetAside() {
  clearTimeout(typingTimer);
  abandonRequests();
  report("working", t("classroom.worksheet.working"));
}

async function deal() {
  putSheetAside();
  const choices = choicesInForm(form);
  const { seed = "", count = "", operators, difficulty = "", tile_count = "" } = choices;
  const ruleset = rulesetNamed(choices.ruleset ?? "");
  if (!ruleset) return report("refused", t("classroom.worksheet.unknown_ruleset"));
  // The engine would take no operators to mean the ruleset's own.
  if (!operators) return report("refused", t("rules.error.operators"));
  writeAddress(choices);
  const { tileRange, targetRange } = ask("rules", ruleset.rules);
  const ranges = [rangeOf(choices, "tiles", tileRange), rangeOf(choices, "targets", targetRange)];
  try {
    const { rules, drill, boards } = await askInBackground("sheet", ruleset.rules, seed, count, operators, ...ranges, difficulty, tile_count);
    const title = choices.title || levelName(ruleset);
    const options = { seed, drill: drill ? OPERATORS[drill].sign : undefined };
    const exercises = exerciseLeaf(title, ask("rules", rules), boards.map(({ board }) => board), options);
    fill(preview, h("div", { class: "sheet" }, exercises, answerLeaf(title, boards, options)));
    report("ready", t("classroom.worksheet.ready", { count: boards.length }));
  } catch (error) {
    report("refused", explain(error));
  }
}

/** @param {import("./choices.js").Choices} choices */
function choose(choices) {
  // A bookmark still gives its sheet when its ruleset is no longer on offer.
  const asked = rulesetNamed(choices.ruleset ?? "");
  const isListed = [...rulesetList.select.options].some((option) => option.value === asked?.name);
  if (asked && !isListed) rulesetList.select.append(h("option", { value: asked.name }, levelName(asked)));
  rulesetList.select.value = choices.ruleset ?? "";
  const ruleset = rulesetNamed(rulesetList.select.value) ?? site.rulesets[0];
  if (ruleset) fillForm(form, choices, ask("rules", ruleset.rules));
  return deal();
}

/** @param {Event} event */
function onInput({ target }) {
  if (target === rulesetList.select) {
    // Another ruleset brings its own operators and ranges.
    const { ruleset, count, seed, difficulty, title } = choicesInForm(form);
    choose({ ruleset, count, seed, difficulty, title });
  } else if (target instanceof HTMLInputElement && target.type === "text") {
    putSheetAside();
    typingTimer = setTimeout(deal, TYPING_PAUSE_MS);
  } else {
    deal();
  }
}

startPage(async () => {
  await loadEngine();
  set(form, { oninput: onInput }).prepend(rulesetList.element);
  set(byId("shuffle"), { onclick: () => choose({ operators: "", ...choicesInForm(form), seed: randomSeed() }) });
  set(byId("print"), { onclick: () => print() });
  followAddress(() => choose(choicesInAddress()));
});
