// Checks a pupil's answer or working against the board on screen, and underlines the step that fails.
import { askInBackground } from "../../engine/background.js";
import { errorText } from "../../classroom/descriptions.js";
import { parseBoard } from "../../lib/board-text.js";
import { h, setAttributes } from "../../lib/dom.js";
import { answerField } from "../../games/reach/answer-field.js";
import { t, verdictText } from "../../lib/strings.js";
import { statusLine } from "../../ui/lines.js";

/**
 * Says which of the listed routes a correct answer is.
 * @param {import("../../classroom/board-link.js").BoardLink} link
 * @param {string} answer
 */
async function describeRoute({ rules, board }, answer) {
  const { routes } = await askInBackground("routes", { rules, board, answers: [answer] });
  const number = routes.findIndex((route) => route.found) + 1;
  return number ? t("classroom.solver.same_route", { number }) : "";
}

/** @param {() => Promise<import("../../classroom/board-link.js").BoardLink | null>} boardOnScreen Null if it is refused. */
export function checker(boardOnScreen) {
  const status = statusLine();
  const field = answerField(forgetVerdict);
  const label = t("classroom.solver.answer");
  setAttributes(field.input, { "aria-label": label, placeholder: label, "aria-describedby": "answer-help" });
  let edits = 0;

  function forgetVerdict() {
    edits++;
    field.mark(null);
    status.show("");
  }

  /** @param {SubmitEvent} event */
  async function check(event) {
    event.preventDefault();
    const link = await boardOnScreen();
    if (!link) return;
    const answer = field.input.value;
    const editsBefore = edits;
    try {
      const verdict = await askInBackground("check", { rules: link.rules, board: link.board, text: answer });
      const isCorrect = verdict.verdict === "correct";
      const place = isCorrect ? await describeRoute(link, answer) : "";
      if (edits !== editsBefore) return;
      const goesOn = field.continueWorking(verdict, parseBoard(link.board).target);
      const worth = verdict.points === null ? "" : t("rules.verdict.points", { count: verdict.points });
      field.mark(isCorrect || goesOn ? null : verdict);
      status.show([verdictText(verdict), worth, place].filter(Boolean).join(" "), { tone: isCorrect ? "good" : verdict.points ? "hint" : "bad" });
    } catch (error) {
      status.show(errorText(error), { tone: "bad" });
    }
  }

  const send = h("div", { class: "send" }, field.element, h("button", { class: "button" }, t("play.reach.check")));
  const help = h("p", { class: "small-print", id: "answer-help" }, t("classroom.solver.answer_help"));
  const title = h("h2", {}, t("classroom.solver.check_title"));
  return { element: h("form", { class: "checker", hidden: true, onsubmit: check }, title, help, send, status.element), forgetVerdict };
}
