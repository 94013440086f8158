// A run of Forge. The engine reads each tap, and only the moves that the taps make are saved.
import { setChildren, h } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { hintButton, wayBack } from "../../play/aids.js";
import { afterPaint } from "../../ui/effects.js";
import { t } from "../../lib/strings.js";
import { guardedButton, pricedButton } from "../../ui/guarded-button.js";
import { confirmFirst } from "../../ui/dialogs.js";
import { rulesLine } from "../../ui/lines.js";
import { markRow, labelledImage } from "../../ui/pictures.js";
import { layForgeTable } from "./play-area.js";

/** @typedef {import("../../engine/types.js").ForgeView} ForgeView */

const loadResult = () => import("./result.js");

/** @param {ForgeView} view */
const progress = ({ forged, goal, scrap, tokens }) => [
  labelledImage("tally", t("play.forge.progress_spoken", { forged, goal }), markRow("billets", forged, goal), t("play.forge.progress", { forged, goal })),
  labelledImage("tally", t("play.forge.scrap_spoken", { count: scrap }), t("play.forge.scrap"), markRow("tokens", scrap, tokens)),
];

/** @param {ForgeView} view */
function priceOfSkip({ scrap, skipCost }) {
  if (scrap === 1) return t("play.forge.costs_run");
  return skipCost ? t("play.forge.costs_scrap_and_stars", { count: skipCost }) : t("play.forge.costs_scrap");
}

/**
 * @param {import("../../play/session.js").Session} session
 * @param {boolean} [takeFocus]
 */
export function start(session, takeFocus = false) {
  const { host, play } = session;
  const viewAfter = (taps = "", moves = play.moves) => ask("forge", { rules: play.rules, boards: play.boards, moves, taps });
  let view = session.resume((moves) => viewAfter("", moves));
  // A link to a board plays it alone, with no run around it.
  const isLone = view.goal === 1;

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

  const isLive = () => view.phase === "playing" && !session.isOvertaken();

  /** @param {string} taps From an empty hand. */
  async function onTaps(taps) {
    if (!isLive()) return;
    const { phase, stars, event } = record(taps);
    if (event.kind === "none") return;
    // Fetched now, the result screen is there even if the connection is not when the run ends.
    afterPaint(() => loadResult().catch(console.warn));
    if (phase !== "playing") host.onFinish?.(stars);
    if (phase !== "lost") await draw(event);
    else if (isLone) record("g");
    if (phase !== "playing") showResult(true);
  }

  function goBack() {
    if (!isLive()) return;
    record("b");
    showResult(true);
  }

  const meta = isLone ? rulesLine(session.rules) : h("div", { class: "meta progress" });
  const scrap = () => onTaps("s");
  const skip = pricedButton("skip", t("play.forge.skip"), () => (view.scrap > 1 ? scrap() : confirmFirst("play.forge.last_skip", scrap)));
  const leave = isLone ? guardedButton(t("play.give_up"), () => confirmFirst("play.give_up", scrap)) : skip.element;
  const hint = hintButton(() => viewAfter("h"), () => onTaps(`${view.pendingTaps}h`));
  const table = layForgeTable(session, { onTaps, meta, corners: wayBack(view, goBack), costly: { h: hint.element, s: leave } });

  /** @param {import("../../engine/types.js").ForgeEvent} [event] */
  function draw(event) {
    const admired = table.draw(view, event);
    if (!event || event.kind === "forged" || event.kind === "skipped") {
      if (!isLone) setChildren(meta, ...progress(view));
      host.onBoard?.(play.boards.split(" ")[view.index] ?? "");
    }
    hint.draw(view);
    skip.setPrice(priceOfSkip(view));
    return admired;
  }

  session.show(table);
  draw();
  if (takeFocus) table.focus();
}
