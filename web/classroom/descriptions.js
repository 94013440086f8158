// Text that the classroom pages share: a level's name, its task, and errors.
import { EngineError } from "../engine/engine.js";
import { messageText, t } from "../lib/strings.js";

/**
 * Such as "Forge · Easy".
 * @param {{game: string, title?: string}} ruleset
 */
export const levelName = ({ game, title }) => [t(`rules.game.${game}`), title].filter(Boolean).join(" · ");

/**
 * What a teacher would tell the class.
 * @param {import("../engine/types.js").Rules} rules
 * @param {number} [count] How many boards it is about.
 */
export function taskInWords({ task: { operatorList, sentences } }, count = 1) {
  const operators = operatorList ? messageText(operatorList) : "";
  return sentences.map(({ key, args }) => t(key, { operators, count, ...args })).join(" ");
}

/**
 * Why a request failed: the engine's own reason if it refused, and otherwise a general message.
 * @param {unknown} error
 */
export function errorText(error) {
  if (error instanceof EngineError) return messageText(error.reason);
  console.error(error);
  return t("classroom.cannot_run.failed");
}
