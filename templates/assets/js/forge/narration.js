// What the status line says after each move of Forge.
import { say, t } from "../strings.js";
import { OPERATORS, stepInSigns } from "../ui/operators.js";

/** @typedef {import("../engine.js").ForgeView} ForgeView */
/** @typedef {import("../engine.js").Step} Step */
/** @typedef {{text: string, tone?: "good" | "bad" | "hint", spoken?: string}} Narration */

/** @param {Step} step */
const stepInWords = (step) => t(`play.spoken.${OPERATORS[step.op].name}`, step);

/** @param {ForgeView} view */
function prompt({ ingots, selected, armed, target, deadEnd }) {
  if (deadEnd) return t("play.forge.dead_end");
  const value = ingots[selected ?? -1];
  if (value === undefined) return armed ? t("play.forge.pick_two") : t("play.forge.help", { target });
  return armed ? t("play.forge.pick_second", { value, sign: OPERATORS[armed].sign }) : t("play.forge.pick_operator", { value });
}

/**
 * @param {ForgeView} view
 * @param {import("../engine.js").ForgeEvent} [event]
 * @returns {Narration}
 */
export function narrate(view, event) {
  const board = { target: view.target, ingots: view.ingots.join(", "), count: view.ingots.length };
  const next = view.phase === "playing" ? t("play.forge.next_board", board) : "";
  switch (event?.kind) {
    case "fused": {
      const [signs, words] = [stepInSigns(event.step), stepInWords(event.step)];
      if (!view.deadEnd) return { text: signs, spoken: `${words} ${t("play.forge.left", board)}` };
      return { text: `${signs}. ${prompt(view)}`, spoken: `${words} ${prompt(view)}` };
    }
    case "forged": {
      const forged = t("play.forge.forged");
      return { text: `${stepInSigns(event.step)}. ${forged}`, tone: "good", spoken: `${stepInWords(event.step)} ${forged} ${next}` };
    }
    case "refused":
      return { text: say(event.message), tone: "bad" };
    case "needs-operator":
      return { text: t("play.forge.needs_operator") };
    case "undone": {
      // A hint comes back with its ingots: asking again would give the next one, and cost a star.
      const text = view.hint ? say(view.hint.message) : t("play.forge.undone");
      return { text, tone: view.hint ? "hint" : undefined, spoken: `${text} ${t("play.forge.left", board)}` };
    }
    case "skipped":
      return { text: t("play.forge.skipped"), spoken: `${t("play.forge.skipped")} ${next}` };
    default:
      // A hint stays in view while the player follows it.
      return view.hint ? { text: say(view.hint.message), tone: "hint" } : { text: prompt(view) };
  }
}
