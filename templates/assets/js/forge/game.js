// A run of Forge. The play's one move is the text of everything that the player has done.
import { fill, h } from "../dom.js";
import { ask } from "../engine.js";
import { afterPaint } from "../play/effects.js";
import { t } from "../strings.js";
import { button, hintButton } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialogs.js";
import { rulesLine } from "../ui/lines.js";
import { marks, picture } from "../ui/pictures.js";
import { forgeTable } from "./table.js";

/** @typedef {import("../engine.js").ForgeView} ForgeView */

const loadResult = () => import("./result.js");

/** @param {ForgeView} view */
const progress = ({ forged, goal, scrap, tokens }) => [
  picture("tally", t("play.forge.progress_spoken", { forged, goal }), marks("billets", forged, goal), t("play.forge.progress", { forged, goal })),
  picture("tally", t("play.forge.scrap_spoken", { count: scrap }), t("play.forge.scrap"), marks("tokens", scrap, tokens)),
];

/**
 * @param {import("../play/session.js").Session} session
 * @param {boolean} [takeFocus]
 */
export function start(session, takeFocus = false) {
  const { host, play } = session;
  let view = ask("forge", play.rules, play.boards, play.moves.join(""));
  // A link to a board plays it alone, with no run around it.
  const isLone = view.goal === 1;

  /**
   * Makes a move, and saves it if it changed anything.
   * @param {string} move
   */
  function record(move) {
    const moves = play.moves.join("") + move;
    view = ask("forge", play.rules, play.boards, moves);
    if (view.event.kind !== "none" || /[gr]/.test(move)) session.save({ moves: [moves] });
    return view;
  }

  /** @param {boolean} justEnded */
  const showResult = (justEnded) =>
    loadResult()
      .then(({ showRun }) => showRun(session, view, { record, restart: () => start(session, true), justEnded }))
      .catch(session.fail);

  if (view.phase !== "playing") return void showResult(takeFocus);

  /** @param {string} move */
  async function onMove(move) {
    if (view.phase !== "playing") return;
    const { phase, stars, event } = record(move);
    if (event.kind === "none") return;
    // Fetched now, the result screen is there even if the connection is not when the run ends.
    afterPaint(() => loadResult().catch(console.warn));
    if (phase !== "playing") host.onFinish?.(stars);
    if (phase !== "lost") await draw(event);
    else if (isLone) record("g");
    if (phase !== "playing") showResult(true);
  }

  const meta = isLone ? rulesLine(session.rules) : h("div", { class: "meta progress" });
  const scrap = () => onMove("s");
  /** @param {MouseEvent} event */
  function skip({ detail: clickCount }) {
    // A skip cannot be undone, so a double click pays only once.
    if (clickCount > 1) return;
    if (view.scrap > 1) scrap();
    else confirmFirst("play.forge.last_skip", scrap);
  }
  const leave = isLone
    ? button(t("play.give_up"), () => confirmFirst("play.give_up", scrap))
    : button(t("play.forge.skip"), skip);
  const hint = hintButton(() => onMove("h"));
  const table = forgeTable(session, onMove, meta, [hint.element, leave]);

  /** @param {import("../engine.js").ForgeEvent} [event] */
  function draw(event) {
    const admired = table.draw(view, event);
    if (!event || event.kind === "forged" || event.kind === "skipped") {
      if (!isLone) fill(meta, ...progress(view));
      host.onBoard?.(play.boards.split(" ")[view.index] ?? "");
    }
    hint.draw(view.hint);
    return admired;
  }

  session.show(table);
  draw();
  if (takeFocus) table.focus();
}
