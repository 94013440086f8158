// Marks a pupil's work on the teacher's device. Every verdict and star comes from the engine, and none from the link.
import { askInBackground } from "../../engine/background.js";

/** @import { Step, Verdict } from "../../engine/types.js" */
/** @import { BoardWork } from "./work.js" */

/** @typedef {{text: string, verdict: Verdict}} MarkedText */

/**
 * @typedef {object} MarkedBoard
 * @property {string} board
 * @property {MarkedText[]} tries
 * @property {number} omitted
 * @property {MarkedText | null} draft
 * @property {BoardWork["help"]} help
 * @property {number} stars Zero unless a try or the draft is right.
 * @property {Step[]} steps Those of the right answer.
 */

/**
 * @param {string} rules
 * @param {string} board
 * @param {BoardWork} work
 * @returns {Promise<MarkedBoard>}
 */
export async function markBoard(rules, board, work) {
  const mark = async (/** @type {string} */ text) => ({ text, verdict: await askInBackground("check", { rules, board, text }) });
  const { help, omitted } = work;
  const tries = await Promise.all(work.tries.map(mark));
  const draft = work.draft ? await mark(work.draft) : null;
  // A pupil who wrote a right answer has solved the board, even without pressing Check.
  const right = [...tries, draft].find((marked) => marked?.verdict.verdict === "correct");
  // The stars are those of a play in which all the help is taken first, and the right answer is then checked.
  const win = right && (await askInBackground("reach", { rules, board, moves: [`${help.routeShown ? "E" : "e"}${help.hints}`, `V${right.text}`] }));
  return { board, tries, omitted, draft, help, stars: win?.stars ?? 0, steps: win?.own?.steps ?? [] };
}
