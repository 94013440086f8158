// A board of Reach. Checking, taking a hint, declaring and giving up are each saved as a move.
import { ask } from "../../engine/engine.js";
import { firstMoveGuide } from "../../play/first-move.js";
import { backToResultButton, hintButton, withResultAssets } from "../../play/game-controls.js";
import { unfoldPicker } from "../../play/picker.js";
import { isSame } from "../../progress/format.js";
import { messageText, t } from "../../lib/strings.js";
import { withStyles } from "../../lib/assets.js";
import { cornerButton } from "../../ui/controls.js";
import { preventFocusOnClick } from "../../ui/guarded-button.js";
import { rulesLine } from "../../ui/lines.js";
import { createReachPlayArea } from "./play-area.js";
import { NO_DRAFT } from "./entry-modes.js";
import { runRound } from "./round.js";

/** @typedef {import("./entry-modes.js").Draft} Draft */

const loadResult = () => withResultAssets(withStyles(import("./result.js"), "solutions"));
const loadCover = () => withStyles(import("./cover.js"), "cover");

/**
 * @param {import("../../play/session.js").Session} session
 * @param {boolean} [takeFocus]
 * @returns {Promise<unknown>}
 */
export async function start(session, takeFocus = false) {
  const { host, play, rules, status } = session;
  const viewAfter = (/** @type {string[]} */ moves) => ask("reach", { rules: play.rules, board: play.boards, moves });
  const isEarly = !session.isReady();
  let view = session.currentView(viewAfter);
  const restart = () => start(session, true).catch(session.fail);

  /** @param {...string} moves */
  function record(...moves) {
    const next = viewAfter([...play.moves, ...moves]);
    session.record(moves, next);
    // Once a solution has been shown, the next playthrough starts clean.
    if (view.solution && !next.solution && !view.canResume) saveDraft(NO_DRAFT);
    return (view = next);
  }

  /** @param {boolean} justEnded */
  const showResult = (justEnded) =>
    loadResult()
      .then(({ showBoard }) => showBoard(session, view, { record, restart, justEnded }))
      .catch(session.fail);

  /** A set may lead on to its next board, in place of this board's result. */
  const afterEnding = () => host.leadOn?.(view) || showResult(true);

  // A link from another device brings a round's score without its moves. A playthrough whose clock is running here is still scored.
  if (view.round?.isOpen && !view.round.limit && host.isScored?.()) record("x");
  if (view.phase === "covered") return (await loadCover()).showCover(session, view, { record, restart }, takeFocus);
  host.onBoard?.(play.boards);
  if (view.phase !== "playing") return void showResult(takeFocus);

  /**
   * @param {Draft} draft
   * @param {string[]} [newMoves]
   */
  function saveDraft(draft, newMoves = []) {
    session.save({ ...play, moves: [...play.moves, ...newMoves], draft: draft.text, taps: draft.taps || undefined, edits: (play.edits ?? 0) + 1 });
  }

  const hasRound = rules.timeLimit || rules.scoring !== "exact";
  const round = hasRound ? await runRound(session, view, { onDeclare: () => session.input(declare), onTimeUp }) : undefined;
  const isLive = () => view.phase === "playing" && !session.isStale() && !round?.endIfLate();

  /**
   * @param {string[]} moves
   * @param {number} [endedAt] When the play ended, if that was earlier than now.
   */
  function finishIfEnded(moves, endedAt) {
    const wasScored = view.round?.isOpen === false;
    const { phase, stars, round: after, own } = record(...moves);
    if (phase === "playing") return false;
    round?.stop();
    unfoldPicker();
    // After a miss the draft is kept, for the review and for playing on.
    if (own) saveDraft(NO_DRAFT);
    if (!wasScored) host.onFinish?.(stars, after?.result?.score, endedAt);
    return true;
  }

  /** @param {string} move */
  async function onMove(move) {
    if (!isLive()) return;
    if (!finishIfEnded([...(round?.readClock() ?? []), move])) return draw(playArea.entry().draft());
    if (view.own && view.verdict) {
      status.show(messageText(view.verdict.message), { tone: "good" });
      await playArea.celebrate();
    }
    afterEnding();
  }

  /** @param {Promise<unknown>} seen */
  function onTimeUp(seen) {
    if (!session.isStale() && finishIfEnded(["o"], round?.endsAt)) seen.then(afterEnding);
  }

  /** If there is no value to declare, checks the answer instead, which says what is missing. */
  function declare() {
    if (round?.nearest?.exists()) onMove("d");
    else onCheck(playArea.entry().answer());
  }

  /**
   * A wrong answer needs only the checker, which is far quicker than a new view of the board.
   * @param {string} text
   */
  function onCheck(text) {
    const verdict = ask("check", { rules: play.rules, board: play.boards, text });
    if (verdict.verdict === "correct") return onMove(`V${text}`);
    if (!isLive()) return;
    if (play.moves.at(-1) !== `V${text}`) session.save({ ...play, moves: [...play.moves, `V${text}`] });
    playArea.entry().refuse(verdict);
  }

  function goBack() {
    if (!isLive()) return;
    record("b");
    showResult(true);
  }

  /** @param {Draft} draft */
  function draw(draft) {
    hint.draw(view);
    playArea.draw(draft, view.hint ?? null);
    if (view.deadEnd && view.hint) status.show(`${messageText(view.deadEnd)} ${messageText(view.hint.message)}`, { tone: "hint" });
    if (view.verdict && play.moves.at(-1)?.slice(1) === draft.text) playArea.entry().refuse(view.verdict);
  }

  function hintMove() {
    const { text, taps } = playArea.entry().working();
    return `J${taps} ${text}`;
  }

  // Hint is next to Check, so pressing it with a right answer is probably a mistake, and must not cost a star.
  function canTakeHint() {
    if (!ask("read", { rules: play.rules, board: play.boards, text: playArea.entry().answer() }).correct) return isLive();
    status.show(t("play.reach.only_check"), { tone: "good" });
    return false;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} wasHeld
   */
  function onKey(event, wasHeld) {
    if (!round?.nearest || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return playArea.onKey(event, wasHeld);
    event.preventDefault();
    if (!event.repeat) session.input(declare);
  }

  /** @param {Draft} draft */
  function onEdit(draft) {
    if (!isLive()) return;
    const newMoves = round?.nearest?.update(draft) ?? [];
    if (newMoves.length > 0 || !isSame([draft.text, draft.taps], [play.draft, play.taps ?? ""])) saveDraft(draft, newMoves);
    // The result screen is fetched early, in case the connection is lost before the board is solved.
    loadResult().catch(console.warn);
  }

  const saved = { text: play.draft ?? "", taps: play.taps ?? "" };
  session.whenReady(() => {
    if (isEarly) view = session.currentView(viewAfter);
    round?.nearest?.restore(view);
    // A draft that was saved by version 3 has no move that records its nearest value.
    const missingMoves = round?.nearest?.update(saved) ?? [];
    if (missingMoves.length > 0) record(...missingMoves);
  });
  if (round?.endIfLate()) return;

  const hint = hintButton(session, { preview: () => viewAfter([...play.moves, hintMove()]), take: () => onMove(hintMove()), canTake: canTakeHint });
  const onGiveUp = () => isLive() && session.confirm("play.give_up", () => onMove("g"), round?.nearest?.costOfGivingUp());
  const giveUp = preventFocusOnClick(cornerButton(t("play.give_up"), "M6 21V4h12l-3 4.5 3 4.5H6", () => session.input(onGiveUp)));
  const playArea = await createReachPlayArea(session, view, {
    meta: round?.meta ?? rulesLine(rules),
    action: hint.element,
    last: round?.nearest?.button,
    corners: [...backToResultButton(view, goBack), round?.nearest?.corner, giveUp],
    guide: firstMoveGuide(round?.endsAt ? undefined : "reach"),
    onCheck,
    onEdit,
    // Text needs no engine to be saved, so it outlives a page that is closed before the engine has arrived.
    onEarlyEdit: (text) => session.isStale() || saveDraft({ text, taps: "" }),
  });

  session.show({ ...playArea, onKey, isPlaying: true });
  hint.draw(view);
  session.whenReady(() => {
    playArea.drawRating(view.rating);
    draw(saved);
  });
  round?.tick();
  if (takeFocus) playArea.focus();
}
