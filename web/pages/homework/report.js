// Draws a pupil's marked work for the teacher.
import { taskInWords } from "../../classroom/descriptions.js";
import { parseBoard } from "../../lib/board-text.js";
import { h } from "../../lib/dom.js";
import { t, verdictText } from "../../lib/strings.js";
import { MAX_STARS } from "../../progress/format.js";
import { button } from "../../ui/controls.js";
import { stepInSigns } from "../../ui/operators.js";
import { labelledImage } from "../../ui/pictures.js";

/** @import { MarkedBoard, MarkedText } from "./marking.js" */

/**
 * A pupil's text without the characters that reorder what follows them, or the blank lines that would push it off the page.
 * @param {string} text
 */
export const plainText = (text) => text.replace(/\p{Bidi_Control}/gu, "").replace(/\n\s*\n/g, "\n");

/**
 * The working, with any mistake underlined.
 * @param {MarkedText} marked
 */
function working({ text, verdict }) {
  const [start, end] = verdict.span ?? [0, 0];
  const [before, mistake, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)].map(plainText);
  return h("p", { class: "written" }, before, mistake && h("mark", {}, mistake), after);
}

/**
 * @param {MarkedText} marked
 * @param {import("../../engine/types.js").Step[]} steps Those of the right answer.
 */
function checkedTry(marked, steps) {
  const isRight = marked.verdict.verdict === "correct";
  // Steps entry checks its steps as one expression, so they are spelt out again.
  const showsSteps = isRight && steps.length > 1 && !marked.text.includes("\n");
  const remark = showsSteps ? steps.map((step) => stepInSigns(step).replaceAll(" ", "\u00a0")).join(", ") : !isRight && plainText(verdictText(marked.verdict));
  const sign = labelledImage("sign", t(isRight ? "homework.report.right" : "homework.report.wrong"), isRight ? "✓" : "✗");
  return h("li", { class: isRight ? "right" : "wrong" }, sign, working(marked), remark && h("p", { class: "muted" }, remark));
}

/**
 * @param {MarkedText} draft
 * @param {import("../../engine/types.js").Step[]} steps Those of the right answer.
 */
function uncheckedDraft(draft, steps) {
  if (draft.verdict.verdict === "correct") return checkedTry(draft, steps);
  const remark = `${t("homework.report.draft")} ${plainText(verdictText(draft.verdict))}`;
  return h("li", {}, h("span", { class: "sign", "aria-hidden": true }, "…"), working(draft), h("p", { class: "muted" }, remark));
}

/** @param {MarkedBoard["help"]} help */
const helpInWords = ({ hints, routeShown }) => [hints > 0 && t("result.hints", { count: hints }), routeShown && t("result.route_shown")].filter(Boolean).join(" · ");

/**
 * @param {MarkedBoard} marked
 * @param {number} index
 */
function boardReport({ board, tries, omitted, draft, help, stars, steps }, index) {
  const { tiles, target } = parseBoard(board);
  const helpTaken = helpInWords(help);
  const entries = [...tries.map((marked) => checkedTry(marked, steps)), ...(draft ? [uncheckedDraft(draft, steps)] : [])];
  const outcome = stars
    ? labelledImage("won", t("play.stars", { count: stars }), "★".repeat(stars).padEnd(MAX_STARS, "☆"))
    : h("span", { class: "muted" }, t(entries.length > 0 || helpTaken ? "homework.report.unsolved" : "homework.report.untouched"));
  return h(
    "li",
    { class: "card" },
    h("header", {}, h("h2", {}, h("small", {}, `${index + 1}.`), ` ${tiles.join(", ")} →\u00a0${target}`), outcome),
    omitted > 0 && h("p", { class: "muted" }, t("homework.report.omitted", { count: omitted })),
    entries.length > 0 && h("ol", { class: "tries" }, ...entries),
    helpTaken && h("p", { class: "help-taken" }, helpTaken),
  );
}

/**
 * @param {object} handIn
 * @param {string} handIn.name
 * @param {string} handIn.sheetName
 * @param {import("../../engine/types.js").Rules} handIn.rules
 * @param {MarkedBoard[]} handIn.boards
 */
export function report({ name, sheetName, rules, boards }) {
  const won = boards.filter(({ stars }) => stars > 0);
  const afterRoute = won.filter(({ help }) => help.routeShown).length;
  const solved = t("homework.report.solved", { count: won.length, boards: boards.length });
  const caveat = afterRoute > 0 ? ` (${t("homework.report.after_route", { count: afterRoute })})` : "";
  const stars = t("homework.report.stars", { stars: boards.reduce((sum, board) => sum + board.stars, 0), most: boards.length * MAX_STARS });
  const titles = h(
    "div",
    {},
    h("p", { class: "muted" }, `${t("homework.title")} · ${sheetName}`),
    h("h1", {}, h("bdi", {}, name)),
    h("p", { class: "total" }, `${solved}${caveat} · ${stars}`),
  );
  return [
    h("header", {}, titles, button(t("classroom.worksheet.print"), () => print())),
    h("p", { class: "muted" }, taskInWords(rules, boards.length)),
    h("ol", { class: "marked-boards" }, ...boards.map(boardReport)),
    h("p", { class: "muted" }, t("homework.report.caveat")),
  ];
}
