// A board of Reach. Each check, hint and surrender is one of the play's moves.
import { ask } from "../engine.js";
import { say, t } from "../strings.js";
import { cornerButton, hintButton } from "../ui/controls.js";
import { confirmFirst } from "../ui/dialogs.js";
import { rulesLine } from "../ui/lines.js";
import { reachTable } from "./table.js";

const loadResult = () => import("./result.js");

/**
 * @param {import("../play/session.js").Session} session
 * @param {boolean} [takeFocus]
 */
export function start(session, takeFocus = false) {
  const { host, play, rules, status } = session;
  let view = ask("reach", play.rules, play.boards, ...play.moves);
  host.onBoard?.(play.boards);

  /** @param {string} move */
  function record(move) {
    const moves = [...play.moves, move];
    view = ask("reach", play.rules, play.boards, ...moves);
    session.save(view.phase === "playing" ? { moves } : { moves, draft: "" });
    return view;
  }

  /** @param {boolean} justEnded */
  const showResult = (justEnded) =>
    loadResult()
      .then(({ showBoard }) => showBoard(session, view, { record, restart: () => start(session, true), justEnded }))
      .catch(session.fail);

  if (view.phase !== "playing") return void showResult(takeFocus);

  /** @param {string} move */
  async function onMove(move) {
    if (view.phase !== "playing") return;
    const { phase, stars, verdict } = record(move);
    if (phase === "playing") return draw(table.text());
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
    if (verdict.verdict === "correct" || view.phase !== "playing") return onMove(`c${text}`);
    session.save({ moves: [...play.moves, `c${text}`] });
    return table.refuse(verdict);
  }

  /** @param {string} text */
  function draw(text) {
    hint.draw(view.hint);
    table.draw(text, view.hint);
  }

  const hint = hintButton(() => onMove(`h${table.text()}`));
  const table = reachTable(session, view, {
    meta: rulesLine(rules),
    action: hint.element,
    corner: cornerButton(t("play.give_up"), "M6 21V4h12l-3 4.5 3 4.5H6", () => confirmFirst("play.give_up", () => onMove("g"))),
    onCheck,
    onEdit(draft) {
      if (view.phase === "playing") session.save({ draft });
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
