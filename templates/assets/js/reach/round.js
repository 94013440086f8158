// What a clock or nearest scoring adds to Reach's playing screen. Only such rulesets fetch it.
import roundStrings from "../../strings/round.js";
import { h } from "../dom.js";
import { ask } from "../engine.js";
import { addStrings, t } from "../strings.js";
import { pricedButton } from "../ui/costly.js";
import { closeDialog } from "../ui/dialogs.js";
import { rulesLine } from "../ui/lines.js";

addStrings(roundStrings);

/**
 * @param {import("../play/session.js").Session} session
 * @param {Partial<import("../engine.js").ReachView>} view
 * @param {{onDeclare: () => void, onTimeUp: (seen: Promise<unknown>) => void}} game
 */
export async function runRound({ play, rules }, { round }, { onDeclare, onTimeUp }) {
  const isOver = Boolean(round?.mark);
  /** @param {Promise<unknown>} seen */
  const timeUp = (seen) => {
    closeDialog();
    onTimeUp(seen);
  };
  const clock = round?.limit && !isOver ? (await import("./clock.js")).roundClock(Number(round.startedAt), round.limit, timeUp) : undefined;
  const declare = rules.scoring === "nearest" && !isOver ? pricedButton("declare", t("round.declare"), onDeclare) : undefined;
  declare?.element.classList.add("primary");
  return {
    meta: clock?.element ?? (isOver ? h("p", { class: "meta" }, t("round.unscored")) : rulesLine(rules)),
    declare: declare?.element,
    /** @param {string} offer */
    price(offer) {
      const { points } = ask("check", play.rules, play.boards, offer);
      declare?.setPrice(points === null ? "" : t("round.worth", { count: points }));
    },
    /** The move that notes the time, if there is a clock. */
    readClock: () => (clock ? [`t${clock.elapsed()}`] : []),
    endIfLate: () => clock?.endIfLate(),
    tick: () => clock?.tick(),
    stop: () => clock?.stop(),
  };
}
