// A run of Forge. The engine reads each tap, and only the moves that the taps make are saved.
//
// The selection (picked ingots and an armed operator) is not a move, and the engine keeps no state. So each view gives the
// selection as `pendingTaps`, such as "-2", and the page sends those again in front of the next tap.
import { withStyles } from "../../lib/assets.js";
import { setChildren, h } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { firstMoveGuide } from "../../play/first-move.js";
import { backToResultButton, hintButton, withResultAssets } from "../../play/game-controls.js";
import { unfoldPicker } from "../../play/picker.js";
import { afterPaint } from "../../ui/effects.js";
import { t } from "../../lib/strings.js";
import { guardedButton, pricedButton } from "../../ui/guarded-button.js";
import { rulesLine } from "../../ui/lines.js";
import { markRow, labelledImage } from "../../ui/pictures.js";
import { createForgePlayArea } from "./play-area.js";

/** @typedef {import("../../engine/types.js").ForgeView} ForgeView */

const loadResult = () => withResultAssets(withStyles(import("./result.js"), "solutions", "forge-result"));

/** @param {ForgeView} view */
const progressMarks = ({ forged, goal, scrap, tokens }) => [
  labelledImage("tally", t("play.forge.progress_spoken", { forged, goal }), markRow("forged-boards", forged, goal), t("play.forge.progress", { forged, goal })),
  labelledImage("tally", t("play.forge.scrap_spoken", { count: scrap }), t("play.forge.scrap"), markRow("tokens", scrap, tokens)),
];

/** @param {ForgeView} view */
function priceOfSkip({ scrap, skipCost }) {
  if (scrap === 1) return t("play.forge.costs_run");
  return t(skipCost ? "play.forge.costs_scrap_and_stars" : "play.forge.costs_scrap", { left: scrap, count: skipCost });
}

/**
 * @param {import("../../play/session.js").Session} session
 * @param {boolean} [takeFocus]
 */
export function start(session, takeFocus = false) {
  const { host, play } = session;
  const viewAfter = (taps = "", moves = play.moves) => ask("forge", { rules: play.rules, boards: play.boards, moves, taps });
  const currentView = () => session.currentView((moves) => viewAfter("", moves));
  let view = currentView();
  // A link to a board plays it alone, with no run around it.
  const isSingleBoard = view.goal === 1;

  /** @param {string} taps */
  function record(taps) {
    view = viewAfter(taps);
    if (view.newMoves.length > 0) session.record(view.newMoves, view);
    return view;
  }

  /** @param {boolean} justEnded */
  const showResult = (justEnded) =>
    loadResult()
      .then(({ showRun }) => showRun(session, view, { record, restart: () => start(session, true), justEnded }))
      .catch(session.fail);

  if (view.phase !== "playing") return void showResult(takeFocus);

  const isLive = () => view.phase === "playing" && !session.isStale();

  /** @param {string} taps Starting with nothing selected. */
  async function onTaps(taps) {
    if (!isLive()) return;
    const { phase, stars, event } = record(taps);
    if (event.kind === "none") return;
    // The result screen is fetched early, in case the connection is lost before the run ends.
    afterPaint(() => loadResult().catch(console.warn));
    if (event.kind === "forged") unfoldPicker();
    if (phase !== "playing") host.onFinish?.(stars);
    if (phase !== "lost") await draw(event);
    else if (isSingleBoard) record("g");
    if (phase !== "playing") showResult(true);
  }

  function goBack() {
    if (!isLive()) return;
    record("b");
    showResult(true);
  }

  const meta = isSingleBoard ? rulesLine(session.rules) : h("div", { class: "meta progress" });
  const skipBoard = () => onTaps("s");
  const onSkip = () => (view.scrap > 1 ? skipBoard() : session.confirm("play.forge.last_skip", skipBoard));
  const onGiveUp = () => session.confirm("play.give_up", skipBoard);
  const skip = pricedButton("skip", t("play.forge.skip"), () => session.input(() => isLive() && onSkip()));
  const leave = isSingleBoard ? guardedButton(t("play.give_up"), () => session.input(onGiveUp)) : skip.element;
  const hint = hintButton(session, { preview: () => viewAfter("h"), take: () => onTaps(`${view.pendingTaps}h`), canTake: isLive });
  const guardedButtons = { h: hint.element, s: leave };
  const playArea = createForgePlayArea(session, { onTaps, meta, corners: backToResultButton(view, goBack), guardedButtons, guide: firstMoveGuide("forge") });

  /** @param {import("../../engine/types.js").ForgeEvent} [event] */
  function draw(event) {
    const shown = playArea.draw(view, event);
    if (!event || event.kind === "forged" || event.kind === "skipped") {
      const notice = session.rules.fractionBoards.includes(view.index) && h("strong", {}, t("rules.summary.needs_fraction"));
      if (!isSingleBoard) setChildren(meta, ...progressMarks(view), notice);
      host.onBoard?.(play.boards.split(" ")[view.index] ?? "");
    }
    hint.draw(view);
    skip.setPrice(priceOfSkip(view));
    return shown;
  }

  session.show({ ...playArea, isPlaying: true });
  draw();
  if (!session.isReady()) session.whenReady(() => playArea.complete((view = currentView())));
  if (takeFocus) playArea.focus();
}
