// The text box of an answer. A copy of its text lies under it, unseen, to give it its height, to carry the
// underline of a fault, and to show a caret for the keypad, since the box has none of its own without the focus.
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";

/** Well past the longest answer that the checker reads, so that it is the checker that says so. */
const MAX_LENGTH = 2000;

/** @param {() => void} onChange */
export function answerField(onChange) {
  const mirror = h("div", { class: "mirror", "aria-hidden": true });
  const caret = h("i", { class: "caret" });
  const followScroll = () => (mirror.scrollTop = input.scrollTop);
  const input = h("textarea", {
    rows: 1,
    "aria-label": t("play.reach.answer"),
    "aria-describedby": "target",
    placeholder: t("play.reach.answer"),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: MAX_LENGTH,
    oninput: onChange,
    onscroll: followScroll,
    onkeydown: submitOnEnter,
    onblur: () => caret.isConnected && mark(null),
  });
  const element = h("div", { class: "answer" }, mirror, input);

  /** @param {KeyboardEvent} event */
  function submitOnEnter(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    input.form?.requestSubmit();
  }

  /** @param {HTMLElement} part Of the mirror. */
  const scrollTo = (part) =>
    requestAnimationFrame(() => {
      if (!part.isConnected) return;
      // By whole lines, so that the edge of the box slices none.
      const line = parseFloat(getComputedStyle(input).lineHeight);
      input.scrollTop = Math.round((part.offsetTop - input.clientHeight / 3) / line) * line;
    });

  /** @param {import("../../engine/types.js").Verdict | null} fault */
  function mark(fault) {
    const text = input.value;
    const end = input.selectionEnd;
    const [from, to] = fault?.span ?? [end, end];
    // Where something is missing, the fault is the gap after the text.
    const part = fault?.span ? h("u", {}, text.slice(from, to) || "\u2003") : caret;
    element.style.setProperty("--length", String(text.length));
    element.classList.toggle("lines", text.includes("\n") || text.length > 34);
    setAttributes(input, { "aria-invalid": Boolean(fault) });
    setChildren(mirror, text.slice(0, from), text && part, text.slice(to), "\u200b");
    // In a narrow box a shorter text wraps too. Measuring forces a layout, so the shortest are spared it.
    if (text.length > 16 && mirror.scrollHeight > mirror.clientHeight + 1) element.classList.add("lines");
    if (part !== caret) scrollTo(part);
  }

  /**
   * Leaves the focus where it is: taking it would raise a phone's own keyboard.
   * @param {import("./editing.js").FieldState} state
   */
  function write({ text, from, to }) {
    input.value = text;
    input.setSelectionRange(from, to);
    scrollTo(caret);
  }

  return {
    element,
    input,
    mark,
    write,
    /** @returns {import("./editing.js").FieldState} */
    read: () => ({ text: input.value, from: input.selectionStart, to: input.selectionEnd }),
    /**
     * Opens another line, if the one just typed is sound and states a value on the way.
     * @param {import("../../engine/types.js").Verdict} verdict
     * @param {number | string} target
     */
    goOn({ verdict }, target) {
      const stated = /=\s*([-−]?[\d/]+) *$/.exec(input.value)?.[1];
      const goesOn = stated && stated !== String(target) && ["wrong", "unused"].includes(verdict) && document.activeElement === input;
      if (goesOn) input.value += "\n";
      return goesOn;
    },
  };
}
