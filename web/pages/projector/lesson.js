// A board as a lesson: the board alone, two hints, each step in turn, and last the whole answer with its idea.
// If the target cannot be made, the lesson says so and works towards the nearest value instead.
import { parseBoard } from "../../lib/board-text.js";
import { isSolvable } from "../../classroom/bad-link.js";
import { branchesOf, valueOf } from "../../classroom/solution-tree.js";
import { taskInWords } from "../../classroom/descriptions.js";
import { messageText, t } from "../../lib/strings.js";
import { ask } from "../../engine/engine.js";
import { ideaName, proseOf } from "../../ui/explanation.js";
import { OPERATORS, stepInSigns } from "../../ui/operators.js";

/** @import { BoardLink } from "../../classroom/board-link.js" */

/**
 * @typedef {object} Slide
 * @property {"board" | "nearest" | "hint" | "step" | "answer"} kind
 * @property {string} caption
 * @property {string[]} earlier The hints that stay on show above the caption.
 * @property {string} spoken
 * @property {number} steps How many are on show.
 * @property {string[]} lit The tiles to highlight.
 * @property {string[]} spent The tiles that earlier steps used.
 * @property {{idea: string, text: string}} [explanation] How to find the answer. It takes the place of the task.
 */

/**
 * @typedef {object} Lesson
 * @property {string[]} tiles
 * @property {string} target
 * @property {boolean} isExact Whether the answer makes the target.
 * @property {string} task
 * @property {import("../../engine/types.js").Rules["bands"]} bands
 * @property {number | null} timeLimit In seconds.
 * @property {string[]} steps
 * @property {Slide[]} slides
 */

/**
 * The nearest value to the target that the tiles can make, if they make any. Of two that are equally near, the lower.
 * @param {BoardLink} link
 */
export function nearestTarget({ rules, board }) {
  const distance = (/** @type {string} */ value) => Math.abs(Number(value) - Number(parseBoard(board).target));
  const solutions = Object.values(ask("nearestTargets", { rules, board })).filter((solution) => solution !== null);
  return solutions.map(valueOf).sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * @param {BoardLink} link
 * @returns {Lesson}
 */
export function lessonOf(link) {
  const { tiles, target } = parseBoard(link.board);
  const goal = isSolvable(link) ? target : nearestTarget(link);
  const [rules, board] = [link.rules, `${tiles.join(",")}=${goal}`];
  const { hints, solution } = ask("hints", { rules, board });
  /** @type {Slide[]} */
  const slides = [];
  const settings = ask("rules", { rules, boards: board });
  const notice = settings.fractionBoards.length > 0 ? t("rules.summary.needs_fraction") : "";
  const instructions = `${taskInWords(settings)} ${notice}`.trim();
  // The notice is the first caption, unless a scale of points has that place.
  const hasScale = settings.bands.length > 0;
  const task = hasScale ? instructions : taskInWords(settings);
  const hintsGiven = () => slides.filter(({ kind }) => kind === "nearest" || kind === "hint").map(({ caption }) => caption);

  /**
   * @param {Slide["kind"]} kind
   * @param {string} caption
   * @param {Partial<Slide>} [more]
   */
  const add = (kind, caption, more) =>
    slides.push({ kind, caption, earlier: hintsGiven(), spoken: caption, steps: 0, lit: [], spent: [], ...more });

  add("board", hasScale ? "" : notice, { spoken: instructions });
  if (goal !== target) add("nearest", t("classroom.projector.nearest", { target, value: goal }));
  // The last hint is the whole route, which would give the steps away.
  for (const { message, values } of hints.slice(0, -1)) add("hint", messageText(message), { lit: values });

  const operands = branchesOf(solution).flatMap(({ step }) => step ?? []);
  /** @type {string[]} */
  let spent = [];
  solution.steps.forEach((step, index) => {
    const { left, right } = operands[index];
    const lit = [left, right].filter((branch) => !branch.step).map((branch) => branch.value);
    add("step", "", { spoken: t(`play.spoken.${OPERATORS[step.op].name}`, step), steps: index + 1, lit, spent });
    spent = [...spent, ...lit];
  });
  const { idea, sentences } = ask("review", { rules, boards: board });
  const answer = `${solution.expression} = ${goal}`;
  const explanation = { idea: ideaName(idea), text: proseOf(sentences) };
  add("answer", answer, { earlier: [], spoken: `${answer}. ${explanation.idea}. ${explanation.text}`, steps: solution.steps.length, spent, explanation });
  return { tiles, target, isExact: goal === target, task, bands: settings.bands, timeLimit: settings.timeLimit, steps: solution.steps.map(stepInSigns), slides };
}
