// What a clock or nearest scoring adds to Reach's playing screen. Only such rulesets fetch it.
import reachStrings from "../../strings/reach.js";
import { h } from "../dom.js";
import { ask } from "../engine.js";
import { addStrings, t } from "../strings.js";
import { pricedButton } from "../ui/costly.js";
import { closeDialog } from "../ui/dialogs.js";
import { rulesLine } from "../ui/lines.js";
import { roundClock } from "./clock.js";

export { showCover } from "./cover.js";

addStrings(reachStrings);

/**
 * @param {import("../play/session.js").Session} session
 * @param {Partial<import("../engine.js").ReachView>} view
 * @param {{onDeclare: () => void, onTimeUp: () => void}} game
 */
export function runRound({ play, rules }, { round }, { onDeclare, onTimeUp }) {
  const isOver = Boolean(round?.mark);
  const timeUp = () => {
    closeDialog();
    onTimeUp();
  };
  const clock = round?.limit && !isOver ? roundClock(Number(round.startedAt), round.limit, timeUp) : undefined;
  const declare = rules.scoring === "nearest" && !isOver ? pricedButton("declare", t("reach.round.declare"), onDeclare) : undefined;
  declare?.element.classList.add("primary");
  return {
    meta: clock?.element ?? (isOver ? h("p", { class: "meta" }, t("reach.round.unscored")) : rulesLine(rules)),
    declare: declare?.element,
    /** @param {string} offer */
    price(offer) {
      const { points } = ask("check", play.rules, play.boards, offer);
      declare?.setPrice(points === null ? "" : t("reach.round.worth", { count: points }));
    },
    /** The move that notes the time, if there is a clock. */
    readClock: () => (clock ? [`t${clock.elapsed()}`] : []),
    endIfLate: () => clock?.endIfLate(),
    tick: () => clock?.tick(),
    stop: () => clock?.stop(),
  };
}
