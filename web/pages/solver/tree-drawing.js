// Draws a solution's tree: tiles along the top, flowing down through each step to the target.
import { branchesOf } from "../../classroom/solution-tree.js";
import { t } from "../../lib/strings.js";
import { svg } from "../../lib/dom.js";
import { OPERATORS } from "../../ui/operators.js";

/** @typedef {import("../../classroom/solution-tree.js").Branch} Branch */

const COLUMN = 54;
const ROW = 60;
const BOX_HEIGHT = 28;
const NARROWEST_BOX = 38;
const CHARACTER_WIDTH = 9.5;
const SIGN_RADIUS = 11;
/** From the middle of a step's result up to its sign. */
const SIGN_RISE = 30;
const MARGIN = 3;

/** @param {Branch} branch */
const widthOf = ({ value }) => Math.max(NARROWEST_BOX, value.length * CHARACTER_WIDTH + 12);

/**
 * The middle of each branch's box.
 * @param {Branch[]} branches
 */
function layOut(branches) {
  // Fractions can be long. Columns widen until no box reaches the line beside it.
  const column = Math.max(COLUMN, ...branches.map((branch) => widthOf(branch) / (branch.step ? 2 : 1) + 4));
  /** @type {Map<Branch, number>} */
  const across = new Map();
  /** @param {Branch} branch */
  const place = (branch) => ({ x: across.get(branch) ?? 0, y: branch.depth * ROW });
  let tiles = 0;
  for (const branch of branches) {
    const { step } = branch;
    across.set(branch, step ? (place(step.left).x + place(step.right).x) / 2 : tiles++ * column);
  }
  return place;
}

/** @param {import("../../engine/types.js").Solution} solution */
export function treeDrawing(solution) {
  const branches = branchesOf(solution);
  const place = layOut(branches);

  /** @param {Branch} branch */
  function connector(branch) {
    if (!branch.step) return [];
    const { operator, left, right } = branch.step;
    const { x, y } = place(branch);
    const signY = y - SIGN_RISE;
    const lines = [left, right].map(place).map((from) => `M${from.x} ${from.y}V${signY - 12}q0 12 ${12 * Math.sign(x - from.x)} 12H${x}`);
    return [
      svg("path", { d: `${lines.join("")}V${y}` }),
      svg("circle", { cx: x, cy: signY, r: SIGN_RADIUS }),
      svg("text", { class: "sign", x, y: signY - 1 }, OPERATORS[operator].sign),
    ];
  }

  /** @param {Branch} branch */
  function box(branch) {
    const { x, y } = place(branch);
    const width = widthOf(branch);
    const kind = branch === branches.at(-1) ? "goal" : branch.step ? "made" : "given";
    const frame = svg("rect", { x: x - width / 2, y: y - BOX_HEIGHT / 2, width, height: BOX_HEIGHT, rx: 7 });
    return svg("g", { class: kind }, frame, svg("text", { x, y }, branch.value));
  }

  const left = Math.min(...branches.map((branch) => place(branch).x - widthOf(branch) / 2)) - MARGIN;
  const width = Math.max(...branches.map((branch) => place(branch).x + widthOf(branch) / 2)) + MARGIN - left;
  const height = Math.max(...branches.map((branch) => place(branch).y)) + BOX_HEIGHT + 2 * MARGIN;
  const viewBox = `${left} ${-BOX_HEIGHT / 2 - MARGIN} ${width} ${height}`;
  const label = t("classroom.solver.tree", { expression: solution.expression });
  return svg("svg", { class: "tree", role: "img", "aria-label": label, viewBox, width, height }, ...branches.flatMap(connector), ...branches.map(box));
}
