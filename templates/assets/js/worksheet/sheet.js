// Boards on paper. templates/sheet.html writes the same markup for `sumsmith worksheet`.
import { partsOf } from "../board-text.js";
import { t, taskInWords } from "../classroom/words.js";
import { h, set } from "../dom.js";
import { site } from "../site.js";
import { stepInSigns } from "../ui/operators.js";

/** @typedef {import("../engine.js").Replies["sheet"]["boards"]} DealtBoards */

/**
 * @param {string} above
 * @param {string} title
 * @param {HTMLElement} [beside]
 */
const header = (above, title, beside) => h("header", {}, h("hgroup", {}, h("p", {}, above), h("h2", {}, title)), beside);

/**
 * A leaf's list and its footer. Each item has the seed too, for a browser that prints a footer only once.
 * @param {string} kind
 * @param {HTMLElement[]} items
 * @param {string} [seed]
 */
function listWithSeed(kind, items, seed) {
  const words = seed !== undefined && t("classroom.sheet.seed", { seed });
  return [h("ol", { class: kind }, ...items.map((item) => set(item, { "data-seed": words }))), words && h("footer", {}, words)];
}

/**
 * @param {string} board
 * @param {number} number
 * @param {string} [sign] A drill's, which is followed by a gap in place of the second tile.
 */
function exercise(board, number, sign) {
  const { tiles, target } = partsOf(board);
  const boxes = sign ? [" ", h("span", {}, tiles[0]), ` ${sign} `, h("span", { class: "gap" })] : tiles.flatMap((tile) => [" ", h("span", {}, tile)]);
  const lines = tiles.slice(1).map(() => h("i"));
  const goal = h("strong", {}, "→ ", h("b", {}, target));
  const given = h("p", { class: "given" }, h("small", {}, String(number)), ...boxes, " ", goal);
  return h("li", {}, given, h("div", { class: "working" }, ...lines));
}

/**
 * Boards under one set of rules, with room for working.
 * @param {string} title
 * @param {import("../engine.js").Rules} rules
 * @param {string[]} boards
 * @param {{source?: string, seed?: string, drill?: string}} [options] `drill` is a drill's sign.
 */
export function exerciseLeaf(title, rules, boards, { source = site.title, seed, drill } = {}) {
  const blanks = h("p", { class: "blanks" }, h("span", {}, t("classroom.sheet.name")), h("span", {}, t("classroom.sheet.date")));
  return h(
    "section",
    { class: "leaf" },
    header(source, title, blanks),
    h("p", { class: "task" }, drill ? t("classroom.task.drill") : taskInWords(rules, boards.length)),
    ...listWithSeed("exercises", boards.map((board, index) => exercise(board, index + 1, drill)), seed),
  );
}

/**
 * @param {DealtBoards[number]} dealt
 * @param {number} number
 * @param {string} [sign] A drill's, whose answer is the question with its gap filled.
 */
function answer({ board, rating, solution }, number, sign) {
  const { tiles, target } = partsOf(board);
  const numbered = (/** @type {HTMLElement} */ line) => h("p", {}, h("small", {}, String(number)), " ", line);
  if (sign) return h("li", {}, numbered(h("span", {}, `${tiles[0]} ${sign} `, h("b", { class: "filled" }, tiles[1]), ` = ${target}`)));
  return h(
    "li",
    {},
    numbered(h("b", {}, `${solution.expression} =\u00a0${target}`)),
    solution.steps.length > 1 && h("ol", {}, ...solution.steps.map((step) => h("li", {}, stepInSigns(step)))),
    h("p", { class: "rating" }, t("play.rating", { rating })),
  );
}

/**
 * @param {string} title
 * @param {DealtBoards} boards
 * @param {{seed: string, drill?: string}} options `drill` is a drill's sign.
 */
export function answerLeaf(title, boards, { seed, drill }) {
  return h(
    "section",
    { class: "leaf answer-key" },
    header(`${site.title} · ${title}`, t("classroom.sheet.key")),
    h("p", { class: "task" }, t(drill ? "classroom.sheet.gaps" : "classroom.sheet.other_answers")),
    ...listWithSeed("answers", boards.map((dealt, index) => answer(dealt, index + 1, drill)), seed),
  );
}
