// What a pupil hands in: their own words and the help that they took, and no verdict or stars.
import { LinkError } from "../../classroom/homework-link.js";
import { ask } from "../../engine/engine.js";
import { PackedTextError, packText, unpackText } from "../../lib/packed-text.js";
import { NO_HELP } from "../../progress/format.js";

/** @import { Help, Play } from "../../progress/format.js" */

/**
 * @typedef {object} BoardWork
 * @property {string[]} tries The answers that were checked, in order, up to the first that was right.
 * @property {number} omitted How many earlier tries were left out, to keep the link short.
 * @property {string} draft What was entered and never checked, on a board that is not solved.
 * @property {Help} help Taken before the right answer. Looking at routes afterwards is no help.
 */

/** @typedef {{name: string, boards: BoardWork[]}} Work */

export const MAX_NAME_LENGTH = 60;
const MAX_TRIES = 10;
/** One character more than the checker reads, so that a text which was too long is still too long once it is cut. */
const MAX_CHARACTERS = 501;
/** More than a hand-in within those limits can take. */
const MAX_BYTES = 500_000;

/** @param {string} text */
const shortened = (text) => [...text].slice(0, MAX_CHARACTERS).join("");

/**
 * The text of a move that checks an answer.
 * @param {string} move
 */
const checkedText = (move) => (move.startsWith("V") ? move.slice(1) : "");

/**
 * Whether `later` is the same working, perhaps with more lines. Each line is checked as it is entered.
 * @param {string} later
 * @param {string} text
 */
const continues = (later, text) => `${later}\n`.startsWith(`${text}\n`);

/**
 * @param {Play} play
 * @returns {BoardWork}
 */
export function workOn({ rules, boards: board, moves, draft = "", help = NO_HELP }) {
  const win = moves.map(checkedText).findIndex((text) => text && ask("check", { rules, board, text }).verdict === "correct");
  const isSolved = win >= 0;
  const counted = isSolved ? moves.slice(0, win + 1) : moves;
  const checked = counted.map((move) => shortened(checkedText(move).trim())).filter(Boolean);
  const left = isSolved || draft.trim() === checked.at(-1) ? "" : shortened(draft.trim());
  const tries = checked.filter((text, index) => !continues(checked[index + 1] ?? left, text));
  const hasHelp = help.hints > 0 || help.routeShown;
  return {
    tries: tries.slice(-MAX_TRIES),
    omitted: Math.max(tries.length - MAX_TRIES, 0),
    draft: left,
    help: isSolved && hasHelp ? ask("reach", { rules, board, moves: counted }).help : help,
  };
}

/**
 * @param {Work} work
 * @param {string} code The sheet's code, which ties the work to its boards.
 */
export function packWork({ name, boards }, code) {
  const rows = boards.map(({ tries, omitted, draft, help }) => [help.hints, Number(help.routeShown), omitted, draft, ...tries]);
  return packText(JSON.stringify([code, name.trim().slice(0, MAX_NAME_LENGTH), ...rows]));
}

/** @param {any} value */
const isCount = (value) => value >>> 0 === value;

/** @param {unknown} value */
const isWorking = (value) => typeof value === "string" && value === shortened(value);

/**
 * @param {unknown} row
 * @returns {BoardWork}
 */
function readRow(row) {
  const [hints, routeShown, omitted, draft, ...tries] = Array.isArray(row) ? row : [];
  const isValid = [hints, omitted].every(isCount) && [0, 1].includes(routeShown) && tries.length <= MAX_TRIES && [draft, ...tries].every(isWorking);
  if (!isValid) throw new LinkError("damaged");
  return { tries, omitted, draft, help: { hints, routeShown: routeShown === 1 } };
}

/**
 * @param {string} packedWork
 * @param {import("../../classroom/homework-link.js").SavedSheet} sheet
 * @returns {Promise<Work>}
 * @throws {LinkError} Unless it is work on this sheet, within the limits.
 */
export async function unpackWork(packedWork, sheet) {
  const fields = await unpackText(packedWork, MAX_BYTES)
    .then(JSON.parse)
    .catch((error) => Promise.reject(new LinkError(error instanceof PackedTextError ? error.reason : "damaged")));
  const [code, name, ...rows] = Array.isArray(fields) ? fields : [];
  const isValid = code === sheet.code && typeof name === "string" && name.length <= MAX_NAME_LENGTH && rows.length === sheet.boards.split(" ").length;
  if (!isValid) throw new LinkError("damaged");
  return { name, boards: rows.map(readRow) };
}
