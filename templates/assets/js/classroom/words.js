// The strings table, holding every area that the classroom pages speak from.
import classroomStrings from "../../strings/classroom.js";
import playStrings from "../../strings/play.js";
import resultStrings from "../../strings/result.js";
import rulesStrings from "../../strings/rules.js";
import { EngineError } from "../engine.js";
import { OPERATORS } from "../play/parts.js";
import { addStrings, say, t } from "../strings.js";

export { say, t };

addStrings(classroomStrings, playStrings, resultStrings, rulesStrings);

/**
 * Such as "Forge · Easy".
 * @param {{game: string, title?: string}} ruleset
 */
export const levelName = ({ game, title }) => [t(`rules.game.${game}`), title].filter(Boolean).join(" · ");

/**
 * What a teacher would tell the class. src/site/render/worksheet.rs says the same for `sumsmith worksheet`.
 * @param {import("../engine.js").Rules} rules
 * @param {number} [count] How many boards it is about.
 */
export function taskInWords({ operators, useAll, stepResults }, count = 1) {
  const signs = operators.map((operator) => OPERATORS[operator].sign);
  const last = signs.pop() ?? "";
  const listed = signs.length > 0 ? t("classroom.task.list", { others: signs.join(", "), last }) : last;
  const rules = [
    useAll ? "use_all" : "use_some",
    operators.includes("-") && `subtract_${stepResults}`,
    operators.includes("/") && (stepResults === "any" ? "divide_any" : "divide_exactly"),
  ];
  const sentences = rules.filter(Boolean).map((rule) => t(`classroom.task.${rule}`));
  return [t("classroom.task.make", { operators: listed, count }), ...sentences].join(" ");
}

/**
 * Why a request failed, in the engine's words if it was the engine that refused.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof EngineError) return say(error.reason);
  console.error(error);
  return t("classroom.cannot_run.failed");
}
