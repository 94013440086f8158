// What a clock or nearest scoring adds to Reach's playing screen.
// The engine has no clock, so the page writes the time into moves: "S" at the start, and "t" before each later move.
import { loadStyles, withStyles } from "../../lib/assets.js";
import { parseBoard } from "../../lib/board-text.js";
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { t } from "../../lib/strings.js";
import { pricedButton } from "../../ui/guarded-button.js";
import { closeDialog } from "../../ui/dialogs.js";
import { rulesLine } from "../../ui/lines.js";

export const loadClock = () => withStyles(import("./clock.js"), "clock", "round");

/**
 * The Declare button, and the nearest value so far that it would declare.
 * @param {import("../../play/session.js").Session} session
 * @param {() => void} onDeclare
 */
function nearestSoFar({ play, rules }, onDeclare) {
  const { element: button, setPrice } = pricedButton("declare", t("round.declare"), onDeclare);
  setAttributes(button, { "aria-keyshortcuts": "Control+Enter Meta+Enter" }).classList.add("declare");
  const corner = h("p", { class: "corner gauge nearest" });
  /** @type {import("../../engine/types.js").Nearest | null | undefined} */
  let nearest;
  return {
    button,
    corner,
    /** @param {import("../../engine/types.js").ReachView} view */
    restore: (view) => void (nearest = view.round?.nearest),
    exists: () => Boolean(nearest),
    costOfGivingUp: () => (nearest?.points ? t("round.give_up_text", { points: t("round.worth", { count: nearest.points }) }) : undefined),
    /**
     * Looks in the draft for a nearer value, and shows the nearest.
     * @param {import("./entry-modes.js").Draft} draft
     * @returns {string[]} The move that saves that value, if it is new.
     */
    update({ text, taps }) {
      const before = nearest?.expression ?? "";
      nearest = ask("nearestSoFar", { rules: play.rules, board: play.boards, previous: before, text, taps });
      if (!nearest) return [];
      setChildren(corner, t("round.nearest"), " ", h("b", {}, nearest.value));
      button.classList.toggle("scores", nearest.points > 0);
      // With no clock there is no hurry to settle for a near miss.
      button.classList.toggle("primary", nearest.points > 0 && (Boolean(rules.timeLimit) || nearest.value === parseBoard(play.boards).target));
      setPrice(t("round.worth", { count: nearest.points }));
      return nearest.expression === before ? [] : [`N${nearest.expression}`];
    },
  };
}

/**
 * @param {import("../../play/session.js").Session} session
 * @param {import("../../engine/types.js").ReachView} view
 * @param {{onDeclare: () => void, onTimeUp: (seen: Promise<unknown>) => void}} game
 */
export async function runRound(session, { round }, { onDeclare, onTimeUp }) {
  const { rules } = session;
  const isOver = round?.isOpen === false;
  /** @param {Promise<unknown>} seen */
  const timeUp = (seen) => {
    closeDialog();
    onTimeUp(seen);
  };
  await loadStyles("round");
  const clock = round?.limit && !isOver ? (await loadClock()).roundClock(Number(round.startedAt), round.limit, timeUp) : undefined;
  const nearest = rules.scoring === "nearest" && !isOver ? nearestSoFar(session, onDeclare) : undefined;
  return {
    meta: clock?.element ?? (isOver ? h("p", { class: "meta" }, t("round.unscored")) : rulesLine(rules)),
    nearest,
    endsAt: clock?.endsAt,
    /** The move that records the time, if there is a clock. */
    readClock: () => (clock ? [`t${clock.elapsed()}`] : []),
    endIfLate: () => clock?.endIfLate(),
    tick: () => clock?.tick(),
    stop: () => clock?.stop(),
  };
}
