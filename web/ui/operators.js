// How the four operators are named, written and drawn.
import { t } from "../lib/strings.js";

/** @typedef {import("../engine/types.js").Operator} Operator */

/** @type {Record<Operator, {name: string, sign: string, drawing: string}>} */
export const OPERATORS = {
  "+": { name: "add", sign: "+", drawing: "M5 12h14M12 5v14" },
  "-": { name: "subtract", sign: "−", drawing: "M5 12h14" },
  "*": { name: "multiply", sign: "×", drawing: "M6 6l12 12M18 6 6 18" },
  "/": { name: "divide", sign: "÷", drawing: "M5 12h14M12 5.5v.5m0 12v.5" },
};

/** @param {import("../engine/types.js").Step} step */
export const stepInSigns = ({ left, op, right, result }) => `${left} ${OPERATORS[op].sign} ${right} = ${result}`;

/** @param {import("../engine/types.js").Step} step */
export const stepInWords = (step) => t(`play.spoken.${OPERATORS[step.op].name}`, step);
