// The buttons that double the projector's time limit or switch the clock off. The choice lasts from one board to the next.
import { CLOCK_FACTORS } from "../../lib/clock-settings.js";
import { t } from "../../lib/strings.js";
import { setAttributes } from "../../lib/dom.js";
import { button, group } from "../../ui/controls.js";

/** @param {() => void} onChange */
export function clockChoice(onChange) {
  let chosen = CLOCK_FACTORS.standard;
  const buttons = Object.entries(CLOCK_FACTORS).map(([name, factor]) => {
    const choice = button(t(`classroom.projector.round.clock_${name}`), (click) => {
      chosen = factor;
      for (const other of buttons) setAttributes(other, { "aria-pressed": other === choice });
      // After a click, Space should start the round.
      if (click.detail > 0) choice.blur();
      onChange();
    });
    return setAttributes(choice, { "aria-pressed": factor === chosen });
  });

  return {
    element: group("clock-choice", t("classroom.projector.round.clock"), ...buttons),
    /**
     * @param {number} limit
     * @returns {number} Zero with the clock off.
     */
    secondsFor: (limit) => limit * chosen,
  };
}
