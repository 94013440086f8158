// The script of /worksheet/: deals the sheet again whenever a choice that shapes its boards changes.
import { abandonRequests } from "../../engine/background.js";
import { watchFragment } from "../../classroom/board-link.js";
import { rulesetField, rulesetNamed } from "../../classroom/rulesets.js";
import { errorText, levelName } from "../../classroom/descriptions.js";
import { t } from "../../lib/strings.js";
import { byId, h, setAttributes, setChildren } from "../../lib/dom.js";
import { ask, loadEngine } from "../../engine/engine.js";
import { startPage } from "../../play/start-page.js";
import { site } from "../../lib/site.js";
import { keepInHistory, printingWithoutAddress, readAddress, rememberedChoices, writeAddress } from "./address.js";
import { choicesInForm, fillForm, KINDS, randomSeed, showKind } from "./choices.js";
import { dealSheet, openSheet } from "./dealing.js";
import { homeworkOffer } from "./homework-offer.js";
import { worksheetPages } from "../../classroom/sheet.js";

/** Typing "100" should not deal for "1" and "10" on the way. */
const TYPING_PAUSE_MS = 300;
/** The fields that change how a sheet is shown, and leave its boards alone. */
const PRESENTATION = ["title", "part"];

const form = /** @type {HTMLFormElement} */ (byId("choices"));
const preview = byId("preview");
const partHelp = byId("part-help");
const homework = h("div", { class: "homework-offer" });
const rulesetList = rulesetField("name");
let typingTimer = 0;
/** The selected ruleset's own operators, to tell whether the teacher has changed them. */
let usualOperators = "";
/** @type {import("./dealing.js").NamedSheet | null} */
let dealt = null;
/** @type {import("./address.js").Origin} */
let origin = {};

/** @returns {import("../../classroom/sheet.js").Part} */
function chosenPart() {
  const { part } = choicesInForm(form);
  return part === "pupils" || part === "key" ? part : "both";
}

/**
 * A string that names what is on the sheet: boards, or the questions of a times table or of number bonds.
 * @param {"shuffle" | "working" | "ready"} name
 * @param {{count: number}} [args]
 */
const textForKind = (name, args) => t(`classroom.worksheet.${name}${choicesInForm(form).kind === "boards" ? "" : "_questions"}`, args);

/**
 * @param {"working" | "ready" | "refused"} state
 * @param {string} text
 * @param {string} [help] Explains the part that will be printed.
 */
function showState(state, text, help) {
  setChildren(setAttributes(byId("remark"), { "data-tone": state === "refused" && "bad" }), text);
  if (state !== "working") setChildren(partHelp, help);
  setAttributes(byId("print"), { disabled: state !== "ready" });
  setAttributes(preview, { "aria-busy": state === "working" });
  // The link of the last sheet keeps its place while the next is dealt, but cannot be copied.
  setAttributes(homework, { inert: state !== "ready" });
  if (state === "refused") for (const stale of [preview, homework]) setChildren(stale);
}

/**
 * Whether the words of `phrase` stand together in `text`, whatever their case and punctuation.
 * @param {string} text
 * @param {string} phrase
 */
function containsPhrase(text, phrase) {
  const [whole, part] = [text, phrase].map((words) => ` ${words} `.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " "));
  return part !== " " && whole.includes(part);
}

function invalidateSheet() {
  clearTimeout(typingTimer);
  abandonRequests();
  dealt = null;
  setChildren(byId("shuffle"), textForKind("shuffle"));
  showState("working", textForKind("working"));
}

/**
 * Warns, on screen and on paper, that a sheet printed from the same address may have had other boards.
 * @param {string} code
 */
const afreshNotice = (code) =>
  h("p", { class: "afresh" }, h("strong", {}, t("classroom.sheet.afresh")), " ", h("span", { class: "how-to-print" }, t("classroom.worksheet.compare_code", { code })));

/** @param {import("./dealing.js").NamedSheet} namedSheet */
function draw(namedSheet) {
  const { sheet, name } = namedSheet;
  const { title = "", seed = "" } = choicesInForm(form);
  const part = chosenPart();
  const rules = ask("rules", { rules: sheet.rules, boards: sheet.boards.map(({ board }) => board).join(" ") });
  const pages = worksheetPages(sheet, rules, { title: title || name, seed, part });
  setChildren(preview, origin.isAfresh && afreshNotice(sheet.code), h("div", { class: "sheet" }, ...pages));
  setChildren(homework, ...homeworkOffer(namedSheet));
  // A saved PDF and a bookmark take this name.
  document.title = [part === "key" && t("classroom.sheet.key"), title || name, site.title].filter(Boolean).join(" · ");
  const help = part !== "key" && containsPhrase(title, seed) ? "title_has_seed" : part;
  showState("ready", textForKind("ready", { count: sheet.boards.length }), t(`classroom.worksheet.part_help.${help}`, { code: sheet.code }));
}

function saveInAddress() {
  const choices = choicesInForm(form);
  // Choices with an unknown ruleset or no operator are not saved, since the URL would then reopen as a different sheet.
  const hasRules = choices.bonds || (choices.operators && (choices.table || choices.ruleset));
  const otherKinds = KINDS.filter((kind) => kind !== choices.kind).map((kind) => choicesInForm(form, kind));
  if (hasRules) writeAddress(choices, origin, otherKinds);
}

async function update() {
  invalidateSheet();
  const choices = choicesInForm(form);
  try {
    dealt = await (origin.saved ? openSheet(origin.saved, choices) : dealSheet(choices));
    origin.saved = dealt.saved;
    saveInAddress();
    draw(dealt);
  } catch (error) {
    // A damaged address is left as it came.
    if (!origin.saved) saveInAddress();
    showState("refused", errorText(error));
  }
}

/** @param {import("./choices.js").Choices} choices */
function showChoices(choices) {
  // A bookmark still gives its sheet when its ruleset is no longer on offer.
  const asked = rulesetNamed(choices.ruleset ?? "");
  const isListed = [...rulesetList.select.options].some((option) => option.value === asked?.name);
  if (asked && !isListed) rulesetList.select.append(h("option", { value: asked.name }, levelName(asked)));
  const rules = ask("rules", { rules: (asked ?? site.rulesets[0]).rules });
  if (choices.kind === "boards") usualOperators = rules.operators.join("");
  fillForm(form, choices, rules);
}

/** Another ruleset brings its own operators and ranges, except where the teacher has chosen some. */
function changeRuleset() {
  const { operators, ...others } = choicesInForm(form);
  keepInHistory();
  showChoices(operators && operators !== usualOperators ? { ...others, operators } : others);
  update();
}

function shuffle() {
  keepInHistory();
  origin = {};
  /** @type {HTMLInputElement} */ (form.elements.namedItem("seed")).value = randomSeed();
  update();
}

/** @param {{target: HTMLInputElement | HTMLSelectElement}} event */
function onInput({ target }) {
  if (!PRESENTATION.includes(target.name)) origin = {};
  if (target === rulesetList.select) return changeRuleset();
  if (target.type === "text") {
    invalidateSheet();
    typingTimer = setTimeout(update, TYPING_PAUSE_MS);
  } else if (target.name === "kind") {
    keepInHistory();
    showKind(form, target.value);
    update();
  } else if (target.name === "part" && dealt) {
    saveInAddress();
    draw(dealt);
  } else {
    update();
  }
}

startPage(async () => {
  await loadEngine();
  form.querySelector("[data-kind=boards]")?.prepend(rulesetList.element);
  partHelp.after(homework);
  setAttributes(byId("tool"), { oninput: onInput });
  setAttributes(byId("shuffle"), { onclick: shuffle });
  setAttributes(byId("print"), { onclick: printingWithoutAddress(() => chosenPart() !== "key") });
  KINDS.map(rememberedChoices).forEach(showChoices);
  watchFragment(() => {
    const address = readAddress();
    origin = address.origin;
    showChoices(address.choices);
    return update();
  });
});
