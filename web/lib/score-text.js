// Formats a round's points, time and clock setting.
import { formatSeconds } from "./calendar.js";
import { t } from "./strings.js";

/**
 * Such as ["7 points", "0:24", "clock doubled"].
 * @param {import("../engine/types.js").RoundScore | null} [score]
 * @returns {string[]}
 */
export function scoreParts(score) {
  if (!score) return [];
  const { points, seconds, clock } = score;
  return [
    points === null ? "" : t("result.score.points", { count: points }),
    seconds === null ? "" : formatSeconds(seconds),
    clock === "doubled" || clock === "off" ? t(`result.score.${clock}`) : "",
  ].filter(Boolean);
}
