// A solution as a tree: tiles are its leaves, and each step joins two branches.

/**
 * @typedef {object} Branch
 * @property {string} value
 * @property {string[]} tiles The tiles that went into it, from left to right.
 * @property {number} depth How many steps lie between it and its furthest tile.
 * @property {{operator: import("../engine/types.js").Operator, left: Branch, right: Branch}} [step]
 */

/**
 * Every branch, in the order of working: tiles from left to right, and each step after its two branches.
 * The last is the whole tree.
 * @param {import("../engine/types.js").Solution} solution
 */
export function branchesOf({ postfix, steps }) {
  const stepsLeft = [...steps];
  /** @type {Branch[]} */
  const stack = [];
  return postfix.map((token) => {
    const step = token === stepsLeft[0]?.op ? stepsLeft.shift() : undefined;
    const [left, right] = step ? stack.splice(-2) : [];
    /** @type {Branch} */
    const branch =
      step && left && right
        ? {
            value: step.result,
            tiles: [...left.tiles, ...right.tiles],
            depth: Math.max(left.depth, right.depth) + 1,
            step: { operator: step.op, left, right },
          }
        : { value: token, tiles: [token], depth: 0 };
    stack.push(branch);
    return branch;
  });
}

/**
 * The number that a solution makes. Where a tile is the answer by itself, there are no steps.
 * @param {import("../engine/types.js").Solution} solution
 */
export const valueOf = ({ steps, expression }) => steps.at(-1)?.result ?? expression;
