// A board of Reach. Each check, hint, declaration and surrender is one of the play's moves.
import { ask, loadEngine } from "../engine.js";
import { hintButton, wayBack } from "../play/aids.js";
import { isSame, NO_HELP } from "../progress/format.js";
import { say, t } from "../strings.js";
import { loadStyles } from "../styles.js";
import { cornerButton } from "../ui/controls.js";
import { unfocusedByPointer } from "../ui/costly.js";
import { confirmFirst } from "../ui/dialogs.js";
import { rulesLine } from "../ui/lines.js";
import { setTable } from "./table.js";

/** @typedef {import("../engine.js").ReachView} ReachView */

const loadResult = () => import("./result.js");
const loadCover = async () => (await Promise.all([import("./cover.js"), loadStyles("cover")]))[0];
const loadRound = async () => (await Promise.all([import("./round.js"), loadStyles("round")]))[0];

/**
 * @param {import("../play/session.js").Session} session
 * @param {boolean} [takeFocus]
 * @returns {Promise<unknown>}
 */
export async function start(session, takeFocus = false) {
  const { host, play, rules, status } = session;
  const viewAfter = (/** @type {string[]} */ moves) => ask("reach", play.rules, play.boards, ...moves);
  // A first board is shown without the part of the engine that makes moves.
  const isUntouched = play.moves.length === 0 && isSame(play.help, NO_HELP);
  if (!isUntouched) await loadEngine();
  /** @type {import("../engine.js").Opening & Partial<ReachView>} */
  let view = isUntouched ? ask("opening", play.rules, play.boards) : session.resume(viewAfter);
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
      .then(({ showBoard }) => showBoard(session, /** @type {ReachView} */ (view), { record, restart, justEnded }))
      .catch(session.fail);

  if (view.phase === "covered") return (await loadCover()).showCover(session, view, { record, restart }, takeFocus);
  host.onBoard?.(play.boards);
  if (view.phase !== "playing") return void showResult(takeFocus);

  /** @param {string} draft */
  const saveDraft = (draft) => session.save({ ...play, draft, edits: (play.edits ?? 0) + 1 });
  const hasRound = rules.timeLimit || rules.scoring !== "exact";
  const round = hasRound ? await (await loadRound()).runRound(session, view, { onDeclare, onTimeUp }) : undefined;
  const isLive = () => view.phase === "playing" && !session.isOvertaken() && !round?.endIfLate();
  let isFetching = false;

  /** Whether a move can be made. The first may have to wait for the engine, and no second joins it. */
  async function isReady() {
    if (isFetching) return false;
    isFetching = true;
    const isLoaded = await loadEngine().then(
      () => true,
      () => status.show(t("play.failed"), { tone: "bad" }),
    );
    isFetching = false;
    return isLoaded && isLive();
  }

  /** @param {...string} moves */
  function finishIfEnded(...moves) {
    const wasScored = view.round?.mark;
    const { phase, stars, round: after, own, solution } = record(...moves);
    if (phase === "playing") return false;
    round?.stop();
    // The working stays for a player who may want to play on.
    if (own || solution) saveDraft("");
    if (!wasScored) host.onFinish?.(stars, after?.mark?.score);
    return true;
  }

  /** @param {string} move */
  async function onMove(move) {
    if (!(await isReady())) return;
    if (!finishIfEnded(...(round?.readClock() ?? []), move)) return draw(table.entry().text());
    if (view.own && view.verdict) {
      status.show(say(view.verdict.message), { tone: "good" });
      await table.celebrate();
    }
    showResult(true);
  }

  /** @param {Promise<unknown>} seen */
  function onTimeUp(seen) {
    if (!session.isOvertaken() && finishIfEnded(`T${play.draft ?? ""}`)) seen.then(() => showResult(true));
  }

  function onDeclare() {
    onMove(`D${table.entry().offer()}`);
  }

  /**
   * A wrong answer needs only the checker, which is far quicker than a new view of the board.
   * @param {string} text
   */
  function onCheck(text) {
    const verdict = ask("check", play.rules, play.boards, text);
    if (verdict.verdict === "correct") return onMove(`C${text}`);
    if (!isLive()) return;
    if (play.moves.at(-1) !== `C${text}`) session.save({ ...play, moves: [...play.moves, `C${text}`] });
    table.entry().refuse(verdict);
  }

  function goBack() {
    if (!isLive()) return;
    record("b");
    showResult(true);
  }

  /** @param {string} text */
  function draw(text) {
    hint.draw(view);
    table.draw(text, view.hint ?? null);
    if (view.deadEnd && view.hint) status.show(`${say(view.deadEnd)} ${say(view.hint.message)}`, { tone: "hint" });
    if (view.verdict && [`C${text}`, `c${text}`, `D${table.entry().offer()}`].includes(play.moves.at(-1) ?? "")) table.entry().refuse(view.verdict);
  }

  // Hint lies beside Check, and a right answer needs none.
  async function previewHint() {
    const text = table.entry().working();
    if (ask("read", play.rules, play.boards, text).correct) status.show(t("play.reach.only_check"), { tone: "good" });
    else if (await isReady()) return viewAfter([...play.moves, `H${text}`]);
  }

  if (round?.endIfLate()) return;
  const hint = hintButton(previewHint, () => onMove(`H${table.entry().working()}`));
  const giveUp = () => confirmFirst("play.give_up", () => onMove("g"));
  const table = await setTable(session, view, {
    meta: round?.meta ?? rulesLine(rules),
    action: hint.element,
    last: round?.declare,
    corners: [...wayBack(view, goBack), unfocusedByPointer(cornerButton(t("play.give_up"), "M6 21V4h12l-3 4.5 3 4.5H6", giveUp))],
    onCheck,
    onOffer: round?.price,
    onEdit(draft) {
      if (isLive() && draft !== play.draft) saveDraft(draft);
      // Fetched now, the result screen is there even if the connection is not when the board is solved.
      loadResult().catch(console.warn);
    },
  });

  session.show(table);
  draw(play.draft ?? "");
  round?.tick();
  if (takeFocus) table.entry().focus();
}
