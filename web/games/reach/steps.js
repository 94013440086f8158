// Step entry: a number, an operator and a number make a line of working, and its result is a new tile.
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { ask } from "../../engine/engine.js";
import { shake } from "../../ui/effects.js";
import { messageText, verdictText, t } from "../../lib/strings.js";
import { button, group, operatorButton } from "../../ui/controls.js";
import { OPERATORS, stepInWords } from "../../ui/operators.js";
import { tileRack } from "./available-numbers.js";
import { stepKeys } from "./typing.js";

/** @typedef {import("../../engine/types.js").Operator} Operator */
/** @typedef {import("./entry-modes.js").Draft} Draft */

/**
 * @param {import("./entry-modes.js").Bench} bench
 * @returns {import("./entry-modes.js").Entry}
 */
export function laySteps({ session: { play, rules, status }, board, actions, last, onCheck, onDraw, onEdit }) {
  /**
   * @param {Draft} draft
   * @param {import("../../engine/types.js").StepsChange} [change]
   */
  const read = ({ text, taps }, change) => ask("steps", { rules: play.rules, board: play.boards, text, taps, change });
  const empty = read({ text: "", taps: "" });
  let slate = empty;
  /** @type {Draft | null} The draft as it came, until the player changes something. */
  let given = null;
  /** @type {number[]} */
  let picked = [];
  /** @type {Operator | null} */
  let armed = null;
  /** @type {import("../../engine/types.js").Hint | null} */
  let hint = null;

  const rack = tileRack(board.tiles.length, pick);
  const lines = h("ol", { class: "slate", "aria-label": t("steps.working") });
  const keys = rules.operators.map((operator) => ({ operator, key: operatorButton(operator, () => arm(operator)) }));
  const undo = button(t("play.forge.undo"), takeBack);
  const clear = button(t("play.reach.clear"), () => change(empty, t("play.reach.cleared")));
  const values = () => slate.tiles.map((tile) => tile?.value ?? null);
  const valueAt = (/** @type {number} */ place) => values()[place];
  const inHand = () => values().filter((value) => value !== null);
  const begun = () => [valueAt(picked[0] ?? -1), armed && OPERATORS[armed].sign].filter(Boolean).join(" ");
  const draft = () => given ?? { text: slate.text + (picked.length > 0 ? begun() : ""), taps: slate.taps };
  /** A hint about two numbers says nothing once either is spent. */
  const liveHint = () => (hint?.values.every((value) => inHand().includes(value)) ? hint : null);

  const typing = stepKeys({
    free: () => values().map((value, place) => (picked.includes(place) ? null : value)),
    pick,
    arm(operator) {
      // As on a calculator, an operator with no number before it carries on from the last result, at the last place tapped.
      if (picked.length === 0 && slate.steps.length > 0) picked = [Number(slate.taps.at(-1))];
      arm(operator);
    },
    undo: () => (picked.length > 0 || armed ? putDown() : takeBack()),
    putDown,
    onDigits: (digits, isPossible) => status.show(t(isPossible ? "steps.typing" : "steps.no_number", { digits }), { tone: isPossible ? undefined : "bad" }),
  });

  /** @param {Operator} [refused] */
  function draw(refused) {
    const isStuck = inHand().length === 1 && slate.verdict.verdict !== "correct";
    rack.draw(slate.tiles, { picked, hinted: liveHint()?.values ?? [] });
    const written = slate.steps.map(({ left, op, right, result }) => h("li", {}, `${left} ${OPERATORS[op].sign} ${right} = `, h("b", {}, result)));
    const blanks = board.tiles.slice(written.length + 1).map((_, index) => h("li", { class: "blank", "aria-hidden": true }, index === 0 && begun()));
    setChildren(lines, ...written, ...blanks).style.setProperty("--length", String(Math.max(14, ...written.map((line) => line.textContent.length))));
    for (const { operator, key } of keys) setAttributes(key, { "aria-pressed": operator === armed, "data-refused": operator === refused });
    // Not `disabled`, which would drop the keyboard's focus after the last undo.
    setAttributes(undo, { "aria-disabled": written.length === 0 }).classList.toggle("primary", isStuck && !last);
    onDraw(slate.verdict.verdict === "correct");
  }

  function prompt() {
    const [value, second] = picked.map(valueAt);
    const sign = armed && OPERATORS[armed].sign;
    if (!value) return sign ? t("steps.pick_two", { sign }) : t("steps.help", { target: board.target });
    if (second) return t("play.forge.needs_operator", { left: value, right: second });
    return sign ? t("steps.pick_second", { value, sign }) : t("play.forge.pick_operator", { value });
  }

  /**
   * A hint stays in view while the player follows it.
   * @param {string} seen
   * @param {string} [spoken]
   */
  function tell(seen, spoken) {
    const live = liveHint();
    status.show(live ? messageText(live.message) : seen, { tone: live ? "hint" : undefined, spoken: spoken ?? (live ? seen : undefined) });
  }

  /**
   * @param {import("../../engine/types.js").StepsView} next
   * @param {string} seen
   * @param {string} [spoken]
   */
  function change(next, seen, spoken = seen) {
    [slate, picked, armed, given] = [next, [], null, null];
    typing.forget();
    draw();
    tell(seen, `${spoken} ${t("steps.in_hand", { numbers: inHand().join(", ") })}`);
    onEdit();
  }

  function takeBack() {
    if (slate.steps.length > 0) change(read(slate, "undo"), t("play.forge.undone"));
  }

  function putDown() {
    [picked, armed] = [[], null];
    typing.forget();
    stepIfReady();
  }

  /** @param {number} place */
  function pick(place) {
    typing.forget();
    picked = picked.includes(place) ? picked.filter((held) => held !== place) : [...picked.slice(0, 1), place];
    stepIfReady();
    // A board from a link may have its target among its tiles.
    const alone = picked.length === 1 && slate.tiles[place];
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
      return tell(prompt());
    }
    const [operator, next] = [armed, read(slate, { step: { first, op: armed, second } })];
    const step = next.steps.at(-1);
    if (next.refusal || !step) {
      [picked, armed] = [[], null];
      draw(operator);
      status.show(next.refusal ? messageText(next.refusal) : "", { tone: "bad" });
      return void shake(rack.element);
    }
    const hadFocus = rack.element.contains(document.activeElement);
    rack.fuse(picked);
    // Tiles that are left over are worth a word only once the target has been made.
    const said = next.verdict.verdict === "wrong" || step.result === String(board.target) ? messageText(next.verdict.message) : "";
    change(next, said, `${stepInWords(step)} ${said}`);
    if (hadFocus) rack.focus(second);
    if (next.verdict.verdict === "correct") onCheck(next.answer);
  }

  const rail = group("keypad", t("play.forge.operators"), h("div", {}, ...keys.map(({ key }) => key)));
  return {
    display: lines,
    controls: [status.element, rack.element, rail, h("div", { class: "actions" }, clear, undo, ...actions, last)],
    help: t("steps.help", { target: board.target }),
    draft,
    working: () => slate,
    answer: () => slate.answer,
    focus: () => rack.focus(slate.tiles.findIndex(Boolean)),
    onKey: typing.onKey,
    draw(written, shownHint) {
      hint = shownHint;
      const isNew = written.text !== draft().text;
      if (isNew) {
        [slate, given] = [read(written), written];
        picked = slate.picked === null ? [] : [slate.picked];
        armed = slate.armed;
      }
      draw();
      if (slate.leftOut) status.show(`${verdictText(slate.leftOut)} ${t("steps.left_out")}`, { tone: "hint" });
      else if (isNew && slate.verdict.verdict === "correct") onCheck(slate.answer);
      else if (liveHint() || picked.length > 0) tell(prompt());
    },
    refuse(verdict) {
      // Steps cannot be miswritten, so the only fault of syntax is to have none.
      status.show(verdict.verdict === "syntax" ? prompt() : verdictText(verdict), { tone: "bad" });
      shake(rack.element);
    },
  };
}
