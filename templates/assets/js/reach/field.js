// The text box of an answer. A copy of its text lies under it, unseen, to carry the underline of a fault.
import { fill, h, set } from "../dom.js";
import { t } from "../strings.js";

/** Well past the longest answer that the checker reads, so that it is the checker that says so. */
const MAX_LENGTH = 500;

/** @param {() => void} onChange */
export function answerField(onChange) {
  const mirror = h("div", { class: "mirror", "aria-hidden": true });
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
  });
  const element = h("div", { class: "answer" }, mirror, input);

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
      if (to === text.length) requestAnimationFrame(() => (input.scrollLeft = input.scrollWidth));
    },
    /** @param {import("../engine.js").Verdict | null} fault */
    mark(fault) {
      const text = input.value;
      const [from, to] = fault?.span ?? [0, 0];
      element.style.setProperty("--length", String(text.length));
      set(input, { "aria-invalid": Boolean(fault) });
      // Where something is missing, the fault is the gap after the text.
      const faulty = fault?.span && h("u", {}, text.slice(from, to) || "\u2003");
      fill(mirror, faulty && text.slice(0, from), faulty, faulty && text.slice(to));
      if (faulty) followScroll();
    },
  };
}
