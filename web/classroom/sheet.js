// Boards on paper. templates/sheet.html writes the same markup for `sumsmith worksheet`.
import { parseBoard } from "../lib/board-text.js";
import { taskInWords } from "./descriptions.js";
import { t } from "../lib/strings.js";
import { h, setAttributes } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { OPERATORS, stepInSigns } from "../ui/operators.js";

/** @typedef {import("../engine/types.js").Sheet} Sheet */
/** @typedef {Sheet["boards"][number]} Dealt */
/** @typedef {"both" | "pupils" | "key"} Part */

/**
 * @param {string} above
 * @param {string} title
 * @param {HTMLElement} [beside]
 */
const header = (above, title, beside) => h("header", {}, h("hgroup", {}, h("p", {}, above), h("h2", {}, title)), beside);

/**
 * A page's list and its footer. Each item also carries the footer's text, for WebKit, which prints a footer only once.
 * @param {string} kind
 * @param {HTMLElement[]} items
 * @param {string} [footer]
 */
const listWithFooter = (kind, items, footer) => [h("ol", { class: kind }, ...items.map((item) => setAttributes(item, { "data-mark": footer }))), footer && h("footer", {}, footer)];

/** @param {number} index */
const questionNumber = (index) => h("small", {}, String(index + 1));

/** @param {Dealt} dealt */
const signOf = ({ solution }) => ` ${OPERATORS[solution.steps[0].op].sign} `;

const gapBox = () => h("span", { class: "gap" });

/**
 * @param {string} board
 * @param {number} index
 * @param {import("../engine/types.js").Rules} rules
 */
function exercise(board, index, { fractionBoards }) {
  const { tiles, target } = parseBoard(board);
  const boxes = tiles.flatMap((tile) => [" ", h("span", {}, tile)]);
  const lines = tiles.slice(1).map(() => h("i"));
  const goal = h("strong", {}, "→ ", h("b", {}, target));
  const notice = fractionBoards.includes(index) && h("small", {}, t("rules.summary.needs_fraction"));
  return h("li", {}, h("p", { class: "given" }, questionNumber(index), ...boxes, " ", goal), h("div", { class: "working" }, notice, ...lines));
}

/**
 * @param {Dealt} dealt
 * @param {number} index
 * @param {Sheet["gap"]} gap
 */
function question(dealt, index, gap) {
  const { tiles, target } = parseBoard(dealt.board);
  const [left, right] = tiles.map((tile) => h("span", {}, tile));
  const rest = gap === "tile" ? [gapBox(), " = ", h("b", {}, target)] : [right, " = ", gapBox()];
  return h("li", {}, h("p", { class: "given fact" }, questionNumber(index), " ", left, signOf(dealt), ...rest));
}

/**
 * @param {Dealt} dealt
 * @param {number} index
 * @param {Sheet["gap"]} gap If there is a gap, the answer is the question with the gap filled in.
 */
function answer(dealt, index, gap) {
  const { board, rating, solution } = dealt;
  const { tiles, target } = parseBoard(board);
  const numbered = (/** @type {HTMLElement} */ line) => h("p", {}, questionNumber(index), " ", line);
  const filled = (/** @type {string} */ number) => h("b", { class: "filled" }, number);
  if (gap) {
    const rest = gap === "tile" ? [filled(tiles[1]), ` = ${target}`] : [`${tiles[1]} = `, filled(target)];
    return h("li", {}, numbered(h("span", {}, tiles[0], signOf(dealt), ...rest)));
  }
  return h(
    "li",
    {},
    numbered(h("b", {}, `${solution.expression} =\u00a0${target}`)),
    solution.steps.length > 1 && h("ol", {}, ...solution.steps.map((step) => h("li", {}, stepInSigns(step)))),
    h("p", { class: "rating" }, t("play.rating", { rating })),
  );
}

/**
 * @param {{source: string, title: string, task: string, footer?: string}} words
 * @param {HTMLElement[]} items
 */
function pupilsPage({ source, title, task, footer }, items) {
  const blanks = h("p", { class: "blanks" }, h("span", {}, t("classroom.sheet.name")), h("span", {}, t("classroom.sheet.date")));
  return h("section", { class: "leaf" }, header(source, title, blanks), h("p", { class: "task" }, task), ...listWithFooter("exercises", items, footer));
}

/**
 * Boards under one set of rules, with room for working.
 * @param {string} title
 * @param {import("../engine/types.js").Rules} rules
 * @param {string[]} boards
 * @param {string} [source] The line above the title.
 */
export const boardsPage = (title, rules, boards, source = site.title) =>
  pupilsPage({ source, title, task: taskInWords(rules, boards.length) }, boards.map((board, index) => exercise(board, index, rules)));

/**
 * The pupils' pages, the key, or both.
 * @param {Sheet} sheet
 * @param {import("../engine/types.js").Rules} rules
 * @param {{title: string, seed: string, part: Part}} options
 */
export function worksheetPages({ code, gap, boards }, rules, { title, seed, part }) {
  const codeInWords = t("classroom.sheet.code", { code });
  // Anyone who has the seed can make the key again, so the pupils' pages never show it.
  const keyFooter = `${codeInWords} · ${t("classroom.sheet.seed", { seed })}`;
  const task = gap ? t(gap === "tile" ? "classroom.task.drill" : "classroom.task.facts") : taskInWords(rules, boards.length);
  return [
    part !== "key" && pupilsPage({ source: site.title, title, task, footer: codeInWords }, boards.map((dealt, index) => (gap ? question(dealt, index, gap) : exercise(dealt.board, index, rules)))),
    part !== "pupils" &&
      h(
        "section",
        { class: "leaf answer-key" },
        header(`${site.title} · ${title}`, t("classroom.sheet.key")),
        h("p", { class: "task" }, t(gap ? "classroom.sheet.gaps" : "classroom.sheet.other_answers")),
        ...listWithFooter("answers", boards.map((dealt, index) => answer(dealt, index, gap)), keyFooter),
      ),
  ];
}
