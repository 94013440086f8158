// A board of Reach. Each check, hint, declaration and surrender is one of the play's moves.
import { ask } from "../../engine/engine.js";
import { hintButton, wayBack } from "../../play/aids.js";
import { isSame } from "../../progress/format.js";
import { messageText, t } from "../../lib/strings.js";
import { loadStyles } from "../../lib/assets.js";
import { cornerButton } from "../../ui/controls.js";
import { preventFocusOnClick } from "../../ui/guarded-button.js";
import { confirmFirst } from "../../ui/dialogs.js";
import { rulesLine } from "../../ui/lines.js";
import { setTable } from "./play-area.js";
import { NO_DRAFT } from "./entry-modes.js";

/** @typedef {import("./entry-modes.js").Draft} Draft */

const loadResult = () => import("./result.js");
const loadCover = async () => (await Promise.all([import("./cover.js"), loadStyles("cover")]))[0];
const loadRound = async () => (await Promise.all([import("./round.js"), loadStyles("round")]))[0];

/**
 * @param {import("../../play/session.js").Session} session
 * @param {boolean} [takeFocus]
 * @returns {Promise<unknown>}
 */
export async function start(session, takeFocus = false) {
  const { host, play, rules, status } = session;
  const viewAfter = (/** @type {string[]} */ moves) => ask("reach", { rules: play.rules, board: play.boards, moves });
  let view = session.resume(viewAfter);
  const restart = () => void start(session, true).catch(session.fail);

  /** @param {...string} moves */
  function record(...moves) {
    const next = viewAfter([...play.moves, ...moves]);
    session.record(moves, next);
    return (view = next);
  }

  /** @param {boolean} justEnded */
  const showResult = (justEnded) =>
    loadResult()
      .then(({ showBoard }) => showBoard(session, view, { record, restart, justEnded }))
      .catch(session.fail);

  // A link from another device brings a round's score without its moves. A clock that is running here keeps its own go.
  if (view.round?.isOpen && !view.round.limit && host.isScored?.()) record("x");
  if (view.phase === "covered") return (await loadCover()).showCover(session, view, { record, restart }, takeFocus);
  host.onBoard?.(play.boards);
  if (view.phase !== "playing") return void showResult(takeFocus);

  /** @param {Draft} draft */
  function saveDraft(draft) {
    const moves = [...play.moves, ...(round?.nearest?.note(draft) ?? [])];
    session.save({ ...play, moves, draft: draft.text, taps: draft.taps || undefined, edits: (play.edits ?? 0) + 1 });
  }

  const hasRound = rules.timeLimit || rules.scoring !== "exact";
  const round = hasRound ? await (await loadRound()).runRound(session, view, { onDeclare, onTimeUp }) : undefined;
  const isLive = () => view.phase === "playing" && !session.isOvertaken() && !round?.endIfLate();

  /**
   * @param {string[]} moves
   * @param {number} [endedAt] When the play ended, if that was earlier than now.
   */
  function finishIfEnded(moves, endedAt) {
    const wasScored = view.round?.isOpen === false;
    const { phase, stars, round: after, own, solution } = record(...moves);
    if (phase === "playing") return false;
    round?.stop();
    // The working stays for a player who may want to play on.
    if (own || solution) saveDraft(NO_DRAFT);
    if (!wasScored) host.onFinish?.(stars, after?.result?.score, endedAt);
    return true;
  }

  /** @param {string} move */
  async function onMove(move) {
    if (!isLive()) return;
    if (!finishIfEnded([...(round?.readClock() ?? []), move])) return draw(table.entry().draft());
    if (view.own && view.verdict) {
      status.show(messageText(view.verdict.message), { tone: "good" });
      await table.celebrate();
    }
    showResult(true);
  }

  /** @param {Promise<unknown>} seen */
  function onTimeUp(seen) {
    if (!session.isOvertaken() && finishIfEnded(["o"], round?.endsAt)) seen.then(() => showResult(true));
  }

  /** With no value to declare, the checker says what is missing. */
  function onDeclare() {
    if (round?.nearest?.exists()) onMove("d");
    else onCheck(table.entry().answer());
  }

  /**
   * A wrong answer needs only the checker, which is far quicker than a new view of the board.
   * @param {string} text
   */
  function onCheck(text) {
    const verdict = ask("check", { rules: play.rules, board: play.boards, text });
    if (verdict.verdict === "correct") return onMove(`A${text}`);
    if (!isLive()) return;
    if (play.moves.at(-1) !== `A${text}`) session.save({ ...play, moves: [...play.moves, `A${text}`] });
    table.entry().refuse(verdict);
  }

  function goBack() {
    if (!isLive()) return;
    record("b");
    showResult(true);
  }

  /** @param {Draft} draft */
  function draw(draft) {
    hint.draw(view);
    table.draw(draft, view.hint ?? null);
    if (view.deadEnd && view.hint) status.show(`${messageText(view.deadEnd)} ${messageText(view.hint.message)}`, { tone: "hint" });
    if (view.verdict && play.moves.at(-1)?.slice(1) === draft.text) table.entry().refuse(view.verdict);
  }

  function hintMove() {
    const { text, taps } = table.entry().working();
    return `I${taps} ${text}`;
  }

  // Hint lies beside Check, and a right answer needs none.
  async function canTakeHint() {
    if (!ask("read", { rules: play.rules, board: play.boards, text: table.entry().answer() }).correct) return isLive();
    status.show(t("play.reach.only_check"), { tone: "good" });
    return false;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!round?.nearest || event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return table.onKey(event);
    event.preventDefault();
    if (!event.repeat) onDeclare();
  }

  const saved = { text: play.draft ?? "", taps: play.taps ?? "" };
  // A draft that was saved by version 3 has no note of its nearest value.
  const unnoted = round?.nearest?.note(saved) ?? [];
  if (unnoted.length > 0) record(...unnoted);
  if (round?.endIfLate()) return;
  const hint = hintButton(() => viewAfter([...play.moves, hintMove()]), () => onMove(hintMove()), canTakeHint);
  const giveUp = () => confirmFirst("play.give_up", () => onMove("g"), round?.nearest?.costOfGivingUp());
  const table = await setTable(session, view, {
    meta: round?.meta ?? rulesLine(rules),
    action: hint.element,
    last: round?.nearest?.button,
    corners: [...wayBack(view, goBack), round?.nearest?.corner, preventFocusOnClick(cornerButton(t("play.give_up"), "M6 21V4h12l-3 4.5 3 4.5H6", giveUp))],
    onCheck,
    onEdit(draft) {
      if (isLive() && !isSame([draft.text, draft.taps], [play.draft, play.taps ?? ""])) saveDraft(draft);
      // Fetched now, the result screen is there even if the connection is not when the board is solved.
      loadResult().catch(console.warn);
    },
  });

  session.show({ ...table, onKey });
  draw(saved);
  round?.tick();
  if (takeFocus) table.entry().focus();
}
