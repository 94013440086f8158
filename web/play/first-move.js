// Leads a player who is new to a game through the first move, and holds back the controls that are of no use yet.
// The game words each instruction. effects.css draws the cue, and game.css hides the controls, which keep their places.
import { setAttributes } from "../lib/dom.js";
import { hasPlayed, notePlayed } from "./played-games.js";

/** @typedef {ReturnType<typeof firstMoveGuide>} Guide */

/**
 * For any other player, the guide never leads and its methods change nothing.
 * @param {string} [game] Left out where nobody may be led, such as under a clock.
 */
export function firstMoveGuide(game) {
  /** @type {"move" | "board" | undefined} What the newcomer has yet to finish. */
  let stage = game && !hasPlayed(game) ? "move" : undefined;
  /** @type {"numbers" | "signs" | undefined} */
  let cue;
  /** @type {HTMLElement | undefined} */
  let screen;
  const isLeading = () => stage === "move";

  function draw() {
    if (!screen) return;
    setAttributes(screen, { "data-newcomer": stage, "data-cue": isLeading() && cue });
    // A screen reader does not announce what a status line holds from the start, so the numbers carry the instruction too.
    for (const numbers of screen.querySelectorAll("[aria-describedby~=target]")) numbers.setAttribute("aria-describedby", isLeading() ? "target status" : "target");
  }

  /** @param {typeof stage} next */
  function advance(next) {
    if (game && isLeading()) notePlayed(game);
    stage &&= next;
    draw();
  }

  return {
    isLeading,
    /** Whether every control is shown. */
    isOver: () => !stage,
    /** @param {HTMLElement} element The game's screen. */
    attach(element) {
      screen = element;
      draw();
    },
    /** @param {typeof cue} [next] The controls to use next. There are none while input waits for the engine. */
    pointAt(next) {
      cue = next;
      draw();
    },
    /** Shows what a player needs to solve a board, such as Undo and Hint. */
    endFirstMove: () => advance("board"),
    /** Shows everything. */
    end: () => advance(undefined),
  };
}
