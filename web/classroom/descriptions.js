// The strings table, holding every area that the classroom pages speak from.
import { EngineError } from "../engine/engine.js";
import { say, t } from "../lib/strings.js";

export { say, t };

/**
 * Such as "Forge · Easy".
 * @param {{game: string, title?: string}} ruleset
 */
export const levelName = ({ game, title }) => [t(`rules.game.${game}`), title].filter(Boolean).join(" · ");

/**
 * What a teacher would tell the class.
 * @param {import("../engine/engine.js").Rules} rules
 * @param {number} [count] How many boards it is about.
 */
export function taskInWords({ task: { operatorList, sentences } }, count = 1) {
  const operators = operatorList ? say(operatorList) : "";
  return sentences.map(({ key, args }) => t(key, { operators, count, ...args })).join(" ");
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
