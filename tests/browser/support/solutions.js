// Turns a solution that `sumsmith boards` printed into what a player would do. Forge steps are whole numbers.

const OPERATORS = {
  "+": { name: "Add", binds: 1, apply: (a, b) => a + b },
  "-": { name: "Subtract", binds: 1, apply: (a, b) => a - b },
  "*": { name: "Multiply", binds: 2, apply: (a, b) => a * b },
  "/": { name: "Divide", binds: 2, apply: (a, b) => a / b },
};

/** The steps of "(11 - 3) * 7", in order: `{left, sign, name, right, result}`. */
export function stepsOf(solution) {
  const tokens = solution.match(/\d+|\S/g);
  const steps = [];
  const operand = () => {
    const token = tokens.shift();
    if (token !== "(") return Number(token);
    const value = expression(1);
    tokens.shift();
    return value;
  };
  const expression = (weakest) => {
    let left = operand();
    while (OPERATORS[tokens[0]]?.binds >= weakest) {
      const sign = tokens.shift();
      const { name, binds, apply } = OPERATORS[sign];
      const right = expression(binds + 1);
      steps.push({ left, sign, name, right, result: apply(left, right) });
      left = apply(left, right);
    }
    return left;
  };
  expression(1);
  return steps;
}

/** A Forge board's steps, each with the positions (from 0) of its two ingots: `{first, second, sign, name, ...}`. */
export function forgeMoves({ tiles, solution }) {
  const ingots = [...tiles];
  return stepsOf(solution).map((step) => {
    const first = ingots.indexOf(step.left);
    const second = ingots.findIndex((value, index) => value === step.right && index !== first);
    ingots[Math.min(first, second)] = step.result;
    ingots.splice(Math.max(first, second), 1);
    return { ...step, first, second };
  });
}

/** The keys that forge a board, such as "2-13+41*2". */
export const forgeKeys = (board) =>
  forgeMoves(board).map(({ first, sign, second }) => `${first + 1}${sign}${second + 1}`).join("");
