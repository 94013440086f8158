// A board of Reach. Each check, hint and surrender is one of the play's moves.
import { ask } from "../engine.js";
import { hintButton, wayBack } from "../play/aids.js";
import { say, t } from "../strings.js";
import { cornerButton } from "../ui/controls.js";
import { unfocusedByPointer } from "../ui/costly.js";
import { confirmFirst } from "../ui/dialogs.js";
import { rulesLine } from "../ui/lines.js";
import { layReachTable } from "./table.js";

const loadResult = () => import("./result.js");

/**
 * @param {import("../play/session.js").Session} session
 * @param {boolean} [takeFocus]
 */
export function start(session, takeFocus = false) {
  const { host, play, rules, status } = session;
  const viewAfter = (/** @type {string[]} */ moves) => ask("reach", play.rules, play.boards, ...moves);
  let view = session.resume(viewAfter);
  host.onBoard?.(play.boards);

  /** @param {string} move */
  function record(move) {
    view = viewAfter([...play.moves, move]);
    session.record([move], view);
    return view;
  }

  /** @param {string} draft */
  const saveDraft = (draft) => session.save({ ...play, draft, edits: (play.edits ?? 0) + 1 });

  /** @param {boolean} justEnded */
  const showResult = (justEnded) =>
    loadResult()
      .then(({ showBoard }) => showBoard(session, view, { record, restart: () => start(session, true), justEnded }))
      .catch(session.fail);

  if (view.phase !== "playing") return void showResult(takeFocus);

  const isLive = () => view.phase === "playing" && !session.isOvertaken();

  /** @param {string} move */
  async function onMove(move) {
    if (!isLive()) return;
    const { phase, stars, verdict } = record(move);
    if (phase === "playing") return draw(table.text());
    saveDraft("");
    host.onFinish?.(stars);
    if (verdict) {
      status.show(say(verdict.message), { tone: "good" });
      await table.celebrate();
    }
    showResult(true);
  }

  /**
   * A wrong answer needs only the checker, which is far quicker than a new view of the board.
   * @param {string} text
   */
  function onCheck(text) {
    const verdict = ask("check", play.rules, play.boards, text);
    if (verdict.verdict === "correct") return onMove(`c${text}`);
    if (!isLive()) return;
    if (play.moves.at(-1) !== `c${text}`) session.record([`c${text}`], view);
    table.refuse(verdict);
  }

  function goBack() {
    if (!isLive()) return;
    record("b");
    showResult(true);
  }

  /** @param {string} text */
  function draw(text) {
    hint.draw(view);
    table.draw(text, view.hint);
    if (view.deadEnd && view.hint) status.show(`${say(view.deadEnd)} ${say(view.hint.message)}`, { tone: "hint" });
  }

  // Hint lies beside Check, and a right answer needs none.
  const isRight = () => ask("read", play.rules, play.boards, table.text()).correct;
  const hint = hintButton(
    () => (isRight() ? view : viewAfter([...play.moves, `h${table.text()}`])),
    () => (isRight() ? status.show(t("play.reach.only_check"), { tone: "good" }) : onMove(`h${table.text()}`)),
  );
  const giveUp = () => confirmFirst("play.give_up", () => onMove("g"));
  const table = layReachTable(session, view, {
    meta: rulesLine(rules),
    action: hint.element,
    corners: [...wayBack(view, goBack), unfocusedByPointer(cornerButton(t("play.give_up"), "M6 21V4h12l-3 4.5 3 4.5H6", giveUp))],
    onCheck,
    onEdit(draft) {
      if (isLive() && draft !== play.draft) saveDraft(draft);
      // Fetched now, the result screen is there even if the connection is not when the board is solved.
      loadResult().catch(console.warn);
    },
  });

  session.show(table);
  status.show(t("play.reach.help", { target: view.target }));
  draw(play.draft ?? "");
  if (view.verdict && play.moves.at(-1) === `c${play.draft}`) table.refuse(view.verdict);
  if (takeFocus) table.focus();
}
