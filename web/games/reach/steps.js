// Step entry: a number, an operator and a number make a line of working, and its result is a new tile.
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { shake } from "../../ui/effects.js";
import { messageText, verdictText, t } from "../../lib/strings.js";
import { button, group, operatorButton } from "../../ui/controls.js";
import { OPERATORS, stepInWords } from "../../ui/operators.js";
import { availableNumbers } from "./available-numbers.js";
import { stepKeys } from "./step-keys.js";

/** @typedef {import("../../engine/types.js").Operator} Operator */
/** @typedef {import("./entry-modes.js").Draft} Draft */

/**
 * @param {import("./entry-modes.js").EntryContext} context
 * @returns {import("./entry-modes.js").Entry}
 */
export function createStepEntry({ session, board, guide, actions, last, onCheck, onDraw, onEdit }) {
  const { play, rules, status } = session;
  /**
   * @param {Draft} draft
   * @param {import("../../engine/types.js").StepsChange} [change]
   */
  const read = ({ text, taps }, change) => ask("steps", { rules: play.rules, board: play.boards, text, taps, change });
  const readEmpty = () => read({ text: "", taps: "" });
  /** @type {import("../../engine/types.js").StepsView} */
  let view;
  session.whenReady(() => (view = readEmpty()));
  /** @type {Draft | null} The draft exactly as it was handed over, kept until the player changes something. */
  let given = null;
  /** @type {number[]} */
  let picked = [];
  /** @type {Operator | null} */
  let armed = null;
  /** @type {import("../../engine/types.js").Hint | null} */
  let hint = null;

  /** @type {typeof session.input} */
  function input(action, control) {
    if (!session.isReady()) {
      // Queued taps may add up to a step, so Undo must not look disabled.
      setAttributes(undo, { "aria-disabled": false });
      guide.pointAt();
    }
    session.input(action, control);
  }

  const numbers = availableNumbers(board.tiles, (place, tile) => input(() => pick(place), tile));
  const lines = h("ol", { class: "step-lines", "aria-label": t("steps.working") });
  const keys = rules.operators.map((operator) => {
    const key = operatorButton(operator, (event) => input(() => arm(operator), /** @type {Element} */ (event.currentTarget)));
    return { operator, key };
  });
  const undo = button(t("play.forge.undo"), () => input(undoStep));
  const clear = button(t("play.reach.clear"), () => input(() => change(readEmpty(), t("play.reach.cleared"))));
  const values = () => view.tiles.map((tile) => tile?.value ?? null);
  const valueAt = (/** @type {number} */ place) => values()[place];
  const available = () => values().filter((value) => value !== null);
  const unfinishedStep = () => [valueAt(picked[0] ?? -1), armed && OPERATORS[armed].sign].filter(Boolean).join(" ");
  const draft = () => given ?? { text: view.text + (picked.length > 0 ? unfinishedStep() : ""), taps: view.taps };
  /** A hint about two numbers no longer applies once either has been used. */
  const usableHint = () => (hint?.values.every((value) => available().includes(value)) ? hint : null);

  const typing = stepKeys({
    input,
    free: () => values().map((value, place) => (picked.includes(place) ? null : value)),
    pick,
    arm(operator) {
      // As on a calculator, an operator with no number before it carries on from the last result, at the last place tapped.
      if (picked.length === 0 && view.steps.length > 0) picked = [Number(view.taps.at(-1))];
      arm(operator);
    },
    undo: () => (picked.length > 0 || armed ? deselect() : undoStep()),
    deselect,
    onDigits: (digits, isPossible) => status.show(t(isPossible ? "steps.typing" : "steps.no_number", { digits }), { tone: isPossible ? undefined : "bad" }),
  });

  /**
   * @param {import("../../engine/types.js").Step[]} steps
   * @param {string} unfinished The start of the next step.
   * @param {Operator} [refused]
   */
  function drawWorking(steps, unfinished, refused) {
    const written = steps.map(({ left, op, right, result }) => h("li", {}, `${left} ${OPERATORS[op].sign} ${right} = `, h("b", {}, result)));
    const blanks = board.tiles.slice(written.length + 1).map((_, index) => h("li", { class: "blank", "aria-hidden": true }, index === 0 && unfinished));
    setChildren(lines, ...written, ...blanks).style.setProperty("--length", String(Math.max(14, ...written.map((line) => line.textContent.length))));
    for (const { operator, key } of keys) setAttributes(key, { "aria-pressed": operator === armed, "data-refused": operator === refused });
    // Not `disabled`, which would drop the keyboard's focus after the last undo.
    setAttributes(undo, { "aria-disabled": written.length === 0 });
  }

  /** @param {Operator} [refused] */
  function draw(refused) {
    const isCorrect = view.verdict.verdict === "correct";
    numbers.draw(view.tiles, { picked, hinted: usableHint()?.values ?? [] });
    drawWorking(view.steps, unfinishedStep(), refused);
    undo.classList.toggle("primary", available().length === 1 && !isCorrect && !last);
    guide.pointAt(picked.length > 0 && !armed ? "signs" : "numbers");
    onDraw(isCorrect);
  }

  function prompt() {
    const [value, second] = picked.map(valueAt);
    const sign = armed && OPERATORS[armed].sign;
    if (!value) return sign ? t("steps.pick_two", { sign }) : t(guide.isLeading() ? "play.first.start_reach" : "steps.help", { target: board.target });
    if (second) return t("play.forge.needs_operator", { left: value, right: second });
    return sign ? t("steps.pick_second", { value, sign }) : t("play.forge.pick_operator", { value });
  }

  /**
   * A hint stays in view while the player follows it.
   * @param {string} seen
   * @param {string} [spoken]
   */
  function showStatus(seen, spoken) {
    const usable = usableHint();
    status.show(usable ? messageText(usable.message) : seen, { tone: usable ? "hint" : undefined, spoken: spoken ?? (usable ? seen : undefined) });
  }

  /**
   * @param {import("../../engine/types.js").StepsView} next
   * @param {string} seen
   * @param {string} [spoken]
   */
  function change(next, seen, spoken = seen) {
    [view, picked, armed, given] = [next, [], null, null];
    typing.forget();
    draw();
    showStatus(seen, `${spoken} ${t("steps.in_hand", { numbers: available().join(", ") })}`);
    onEdit();
  }

  function undoStep() {
    if (view.steps.length > 0) change(read(view, "undo"), t("play.forge.undone"));
  }

  function deselect() {
    [picked, armed] = [[], null];
    typing.forget();
    stepIfReady();
  }

  /** @param {number} place */
  function pick(place) {
    typing.forget();
    picked = picked.includes(place) ? picked.filter((other) => other !== place) : [...picked.slice(0, 1), place];
    stepIfReady();
    // A board from a link may have its target among its tiles.
    const alone = picked.length === 1 && view.tiles[place];
    if (alone && !alone.isMade && ask("check", { rules: play.rules, board: play.boards, text: alone.value }).verdict === "correct") onCheck(alone.value);
  }

  /** @param {Operator} operator */
  function arm(operator) {
    armed = armed === operator && picked.length === 0 ? null : operator;
    stepIfReady();
  }

  function stepIfReady() {
    const [first, second] = picked;
    given = null;
    if (!armed || first === undefined || second === undefined) {
      draw();
      return showStatus(prompt());
    }
    const [operator, next] = [armed, read(view, { step: { first, op: armed, second } })];
    const step = next.steps.at(-1);
    if (next.refusal || !step) {
      [picked, armed] = [[], null];
      draw(operator);
      const reason = next.refusal ? messageText(next.refusal) : "";
      status.show(guide.isLeading() ? t("play.first.refused", { reason }) : reason, { tone: "bad" });
      return void shake(numbers.element);
    }
    const hadFocus = numbers.element.contains(document.activeElement);
    numbers.fuse(picked);
    // Unused tiles are mentioned only once the target has been made.
    const verdict = next.verdict.verdict === "wrong" || step.result === String(board.target) ? messageText(next.verdict.message) : "";
    const goesOn = guide.isLeading() && step.result !== String(board.target) && board.tiles.length > 2;
    const said = goesOn ? t("play.first.go_on_steps", { value: step.result, target: board.target }) : verdict;
    guide.endFirstMove();
    change(next, said, `${stepInWords(step)} ${said}`);
    if (hadFocus) numbers.focus(second);
    if (next.verdict.verdict === "correct") onCheck(next.answer);
  }

  drawWorking([], "");
  const operators = group("keypad", t("play.forge.operators"), h("div", {}, ...keys.map(({ key }) => key)));
  return {
    display: lines,
    controls: [status.element, numbers.element, operators, h("div", { class: "actions" }, clear, undo, ...actions, last)],
    help: t("steps.help", { target: board.target }),
    draft,
    working: () => view,
    answer: () => view.answer,
    focus: numbers.focusFirst,
    onKey: typing.onKey,
    draw(written, shownHint) {
      hint = shownHint;
      const isNew = written.text !== draft().text;
      if (isNew) {
        [view, given] = [read(written), written];
        picked = view.picked === null ? [] : [view.picked];
        armed = view.armed;
      }
      draw();
      if (view.leftOut) status.show(`${verdictText(view.leftOut)} ${t("steps.left_out")}`, { tone: "hint" });
      else if (isNew && view.verdict.verdict === "correct") onCheck(view.answer);
      else if (usableHint() || picked.length > 0) showStatus(prompt());
    },
    refuse(verdict) {
      // Steps are always well formed, so a syntax error can only mean that there are none yet.
      status.show(verdict.verdict === "syntax" ? prompt() : verdictText(verdict), { tone: "bad" });
      shake(numbers.element);
    },
  };
}
