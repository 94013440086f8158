// The text box of an answer. An invisible copy of the text, the mirror, lies under the box. The mirror sets the
// box's height, underlines a mistake, and shows a caret for the keypad, since a box without the focus has none.
import { setChildren, h, setAttributes } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";

/** Well above the checker's own limit, so that a long answer gets the checker's message and is not silently cut. */
const MAX_LENGTH = 2000;

/**
 * Whether the working has no mistake, and has only not yet reached the target with the tiles that it must use.
 * @param {import("../../engine/types.js").Verdict} verdict
 */
export const isUnfinished = ({ verdict }) => ["wrong", "unused"].includes(verdict);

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
      // Scrolls by whole lines, so that none is cut off by the edge of the box.
      const line = parseFloat(getComputedStyle(input).lineHeight);
      input.scrollTop = Math.round((part.offsetTop - input.clientHeight / 3) / line) * line;
    });

  /** @param {import("../../engine/types.js").Verdict | null} mistake */
  function mark(mistake) {
    const text = input.value;
    const end = input.selectionEnd;
    const [from, to] = mistake?.span ?? [end, end];
    // If something is missing at the end, a wide space is underlined in its place.
    const part = mistake?.span ? h("u", {}, text.slice(from, to) || "\u2003") : caret;
    element.style.setProperty("--length", String(text.length));
    element.classList.toggle("lines", text.includes("\n") || text.length > 34);
    setAttributes(input, { "aria-invalid": Boolean(mistake) });
    setChildren(mirror, text.slice(0, from), text && part, text.slice(to), "\u200b");
    // In a narrow box a shorter text wraps too. Measuring forces a layout, so very short texts are not measured.
    if (text.length > 16 && mirror.scrollHeight > mirror.clientHeight + 1) element.classList.add("lines");
    if (part !== caret) scrollTo(part);
  }

  /**
   * Leaves the focus where it is: taking it would raise a phone's own keyboard.
   * @param {import("./text-editing.js").FieldState} state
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
    /** @returns {import("./text-editing.js").FieldState} */
    read: () => ({ text: input.value, from: input.selectionStart, to: input.selectionEnd }),
    /**
     * Starts a new line if the one just typed states a value other than the target, and has no mistake.
     * @param {import("../../engine/types.js").Verdict | null} verdict Null if the text has not been checked yet.
     * @param {number | string} target
     * @returns {boolean} Whether a line was started.
     */
    continueWorking(verdict, target) {
      const stated = /=\s*([-−]?[\d/]+) *$/.exec(input.value)?.[1];
      const continues = Boolean(stated) && stated !== String(target) && (!verdict || isUnfinished(verdict)) && document.activeElement === input;
      if (continues) input.value += "\n";
      return continues;
    },
    /**
     * Types a key that the browser was kept from typing.
     * @param {string} key A character, or "Backspace".
     */
    type(key) {
      const { selectionStart: from, selectionEnd: to } = input;
      if (key === "Backspace") input.setRangeText("", from < to ? from : Math.max(from - 1, 0), to, "end");
      else input.setRangeText(key, from, to, "end");
    },
  };
}
