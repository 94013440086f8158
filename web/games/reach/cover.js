// What a timed board shows until the player starts it: the rules, the clock's settings and Start.
import { CLOCK_FACTORS } from "../../lib/clock-settings.js";
import { h, setAttributes } from "../../lib/dom.js";
import { waitForEngine } from "../../play/engine-arrival.js";
import { holdKeysUntil } from "../../play/keyboard.js";
import { loadSlot, saveSlot } from "../../progress/store.js";
import { t } from "../../lib/strings.js";
import { button, group } from "../../ui/controls.js";
import { guardedButton, preventFocusOnClick } from "../../ui/guarded-button.js";
import { rulesLine } from "../../ui/lines.js";
import { createScene, targetPlaque } from "../../ui/pictures.js";
import { chosenEntryMode, ENTRY_MODES, entryModeSwitch } from "./entry-modes.js";
import { loadClock } from "./round.js";

/** Where the player's choice of clock is stored. */
const SLOT = "pace";

/** @param {number} limit In seconds. */
function clockSwitch(limit) {
  let chosen = Object.keys(CLOCK_FACTORS).find((name) => name === loadSlot(SLOT)) ?? "standard";
  const buttons = Object.entries(CLOCK_FACTORS).map(([name, factor]) => ({
    name,
    control: preventFocusOnClick(button(t(`round.${name}`, { seconds: limit * factor }), () => pick(name))),
  }));
  const draw = () => buttons.forEach(({ name, control }) => setAttributes(control, { "aria-pressed": name === chosen }));
  /** @param {string} name */
  function pick(name) {
    saveSlot(SLOT, (chosen = name));
    draw();
  }
  draw();
  return { element: group("switch clock-switch", t("round.clock"), ...buttons.map(({ control }) => control)), chosen: () => chosen };
}

/**
 * @param {import("../../play/session.js").Session} session
 * @param {import("../../engine/types.js").ReachView} board
 * @param {Pick<import("../../result/screen.js").Ending<unknown>, "record" | "restart">} game
 * @param {boolean} takeFocus
 */
export function showCover(session, board, { record, restart }, takeFocus) {
  const { rules, status } = session;
  const clock = clockSwitch(rules.timeLimit ?? 0);
  let isStarting = false;

  async function startClock() {
    try {
      // Everything is fetched first, so that no download uses up the player's time.
      await Promise.all([waitForEngine(), ENTRY_MODES[chosenEntryMode()](), loadClock()]);
    } catch {
      isStarting = false;
      return status.show(t("play.failed"), { tone: "bad" });
    }
    if (session.isStale()) return;
    record(`S${clock.chosen()} ${Date.now()}`);
    await restart();
  }

  function begin() {
    if (isStarting) return;
    isStarting = true;
    session.showWaiting();
    holdKeysUntil(startClock()).catch(session.fail);
  }

  const start = guardedButton(t("round.start"), begin, "primary");
  const props = h("div", { class: "props" }, targetPlaque("?"));
  const backs = h("div", { class: "tiles", "aria-hidden": true }, ...board.tiles.map(() => h("i", { class: "tile back" })));
  const controls = h("div", { class: "controls" }, backs, status.element, clock.element, h("div", { class: "actions" }, start));
  const bar = h("div", { class: "bar" }, rulesLine(rules), entryModeSwitch((mode) => ENTRY_MODES[mode]()).element);
  session.show({
    element: h("div", { class: "game reach covered" }, bar, createScene(props), controls),
    onKey: ({ key, target }) => key === "Enter" && target === document.body && begin(),
  });
  status.show(t(`round.about_${rules.scoring}`));
  if (takeFocus) start.focus();
}
