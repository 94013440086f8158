// What the status line says after each move of Forge.
import { messageText, t } from "../../lib/strings.js";
import { OPERATORS, stepInSigns, stepInWords } from "../../ui/operators.js";

/** @typedef {import("../../engine/types.js").ForgeView} ForgeView */
/** @typedef {{text: string, tone?: "good" | "bad" | "hint", spoken?: string}} Narration */

/** @param {ForgeView} view */
const armedNote = ({ armed }) => (armed ? t("play.forge.armed", { sign: OPERATORS[armed].sign }) : "");

/**
 * @param {ForgeView} view
 * @param {boolean} [isFirstMove]
 */
function prompt({ ingots, picked, armed, target, deadEnd }, isFirstMove) {
  if (deadEnd) return t("play.forge.dead_end");
  const [value, second] = picked.map((place) => ingots[place]);
  if (value === undefined) return armed ? t("play.forge.pick_two", { sign: OPERATORS[armed].sign }) : t(isFirstMove ? "play.first.start_forge" : "play.forge.help", { target });
  if (second !== undefined) return t("play.forge.needs_operator", { left: value, right: second });
  return armed ? t("play.forge.pick_second", { value, sign: OPERATORS[armed].sign }) : t("play.forge.pick_operator", { value });
}

/**
 * @param {ForgeView} view
 * @param {import("../../engine/types.js").ForgeEvent} [event]
 * @param {boolean} [isFirstMove] Whether a newcomer is being led through this move.
 * @returns {Narration}
 */
export function narrationOf(view, event, isFirstMove) {
  const board = { target: view.target, ingots: view.ingots.join(", "), count: view.ingots.length };
  const next = view.phase === "playing" ? t("play.forge.next_board", board) : "";
  // A hint is repeated whenever its ingots return, because asking again would give the next hint and cost a star.
  const hint = view.hint ? messageText(view.hint.message) : "";
  const tone = view.hint ? "hint" : undefined;
  const notes = `${armedNote(view)} ${isFirstMove ? t("play.first.go_on_forge", board) : hint}`.trim();
  switch (event?.kind) {
    case "fused": {
      const [signs, words] = [stepInSigns(event.step), stepInWords(event.step)];
      if (view.deadEnd) return { text: `${signs}. ${prompt(view)}`, spoken: `${words} ${prompt(view)}` };
      const remarks = event.step.result === String(view.target) ? `${t("play.forge.use_the_rest")} ${hint}`.trim() : notes;
      return { text: `${signs}. ${remarks}`, tone, spoken: `${words} ${t("play.forge.left", board)} ${remarks}` };
    }
    case "forged": {
      const forged = t("play.forge.forged");
      return { text: `${stepInSigns(event.step)}. ${forged}`, tone: "good", spoken: `${stepInWords(event.step)} ${forged} ${next}` };
    }
    case "refused":
      return { text: isFirstMove ? t("play.first.refused", { reason: messageText(event.message) }) : messageText(event.message), tone: "bad" };
    case "undone": {
      const undone = t("play.forge.undone");
      return { text: `${undone} ${notes}`, tone, spoken: `${undone} ${t("play.forge.left", board)} ${notes}` };
    }
    case "skipped":
      return { text: t("play.forge.skipped"), spoken: `${t("play.forge.skipped")} ${next}` };
    default:
      // A hint stays in view while the player follows it.
      if (!hint) return { text: prompt(view, isFirstMove) };
      return { text: view.picked.length === 2 ? `${prompt(view)} ${hint}` : hint, tone };
  }
}
