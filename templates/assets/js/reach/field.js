// The text box of an answer. A copy of its text lies under it, unseen, to carry the underline of a fault
// and a caret for the keypad, since the box has none of its own without the focus.
import { fill, h, set } from "../dom.js";
import { t } from "../strings.js";

/** Well past the longest answer that the checker reads, so that it is the checker that says so. */
const MAX_LENGTH = 500;

/** @param {() => void} onChange */
export function answerField(onChange) {
  const mirror = h("div", { class: "mirror", "aria-hidden": true });
  const caret = h("i", { class: "caret" });
  const followScroll = () => (mirror.scrollLeft = input.scrollLeft);
  const input = h("input", {
    type: "text",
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
    onblur: () => caret.isConnected && drawCaret(),
  });
  const element = h("div", { class: "answer" }, mirror, input);

  function drawCaret() {
    const at = input.selectionEnd ?? 0;
    fill(mirror, input.value.slice(0, at), input.value && caret, input.value.slice(at));
  }

  function scrollToCaret() {
    input.scrollLeft = caret.offsetLeft - input.clientWidth / 2;
    followScroll();
  }

  return {
    element,
    input,
    /** @returns {import("./editing.js").FieldState} */
    read: () => ({ text: input.value, from: input.selectionStart ?? 0, to: input.selectionEnd ?? 0 }),
    /**
     * Leaves the focus where it is: taking it would raise a phone's own keyboard.
     * @param {import("./editing.js").FieldState} state
     */
    write({ text, from, to }) {
      input.value = text;
      input.setSelectionRange(from, to);
      requestAnimationFrame(() => caret.isConnected && scrollToCaret());
    },
    /** @param {import("../engine.js").Verdict | null} fault */
    mark(fault) {
      const text = input.value;
      const [from, to] = fault?.span ?? [0, 0];
      element.style.setProperty("--length", String(text.length));
      set(input, { "aria-invalid": Boolean(fault) });
      if (!fault?.span) return drawCaret();
      // Where something is missing, the fault is the gap after the text.
      fill(mirror, text.slice(0, from), h("u", {}, text.slice(from, to) || "\u2003"), text.slice(to));
      followScroll();
    },
  };
}
