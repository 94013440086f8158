// A timed round for the whole class, which comes before the lesson: covered, then running, then over.
import { t } from "../../lib/strings.js";
import { dialView } from "./dial.js";

/** @typedef {"covered" | "running" | "time_up" | "stopped" | "untimed"} Phase "untimed" means uncovered with the clock off. */

const TICK_MS = 100;
const WARNING_SECONDS = 10;

/** Presses are ignored for this long after each change of phase. That covers a double tap, and a press of Stop just as time runs out. */
const GUARD_MS = 700;

/**
 * @param {object} options
 * @param {() => number} options.seconds How long the round is to last, or zero for no clock.
 * @param {() => void} options.onPhase
 * @param {(words: string) => void} options.announce
 */
export function newRound({ seconds, onPhase, announce }) {
  const dial = dialView();
  /** @type {Phase} */
  let phase = "covered";
  let enteredAt = 0;
  let ticker = 0;

  const halt = () => clearInterval(ticker);

  /** @param {Phase} next */
  function enter(next) {
    halt();
    phase = next;
    enteredAt = Date.now();
    drawDial();
    if (next === "running") run();
    onPhase();
  }

  function drawDial() {
    if (phase === "time_up" || phase === "stopped") dial.showWords(phase);
    else if (seconds()) dial.showTime(seconds(), seconds(), false);
    else dial.showWords("clock_off");
  }

  function run() {
    const limit = seconds();
    let shown = limit;
    // The time is read from `Date`, since timers are throttled in a hidden tab.
    ticker = setInterval(() => {
      const left = Math.min(shown, limit - Math.floor((Date.now() - enteredAt) / 1000));
      if (left <= 0) return enter("time_up");
      if (left === shown) return;
      if (shown > WARNING_SECONDS && left <= WARNING_SECONDS) announce(t("classroom.projector.round.seconds_left", { count: left }));
      shown = left;
      dial.showTime(left, limit, left <= WARNING_SECONDS);
    }, TICK_MS);
  }

  const isGuardOver = () => Math.abs(Date.now() - enteredAt) >= GUARD_MS;

  drawDial();
  return {
    dial: dial.element,
    phase: () => phase,
    halt,
    cover: () => enter("covered"),
    /** @returns {boolean} Whether the round handled this press. Once the round is over, presses go to the lesson. */
    advance() {
      if (phase === "covered") enter(seconds() ? "running" : "untimed");
      else if (!isGuardOver()) return true;
      else if (phase === "running") enter("stopped");
      else return false;
      return true;
    },
  };
}
