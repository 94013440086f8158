// The pieces that both games are built from.
import { fill, h, icon, set } from "../dom.js";
import { say, t } from "../strings.js";

/** @typedef {import("../engine.js").Operator} Operator */

/** @type {Record<Operator, {name: string, sign: string, drawing: string}>} */
export const OPERATORS = {
  "+": { name: "add", sign: "+", drawing: "M5 12h14M12 5v14" },
  "-": { name: "subtract", sign: "−", drawing: "M5 12h14" },
  "*": { name: "multiply", sign: "×", drawing: "M6 6l12 12M18 6 6 18" },
  "/": { name: "divide", sign: "÷", drawing: "M5 12h14M12 5.5v.5m0 12v.5" },
};

/** @param {import("../engine.js").Step} step */
export const stepInSigns = ({ left, op, right, result }) => `${left} ${OPERATORS[op].sign} ${right} = ${result}`;

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} [onclick]
 * @param {string} [kind] Further classes.
 */
export const button = (label, onclick, kind = "") => h("button", { type: "button", class: `button ${kind}`, onclick }, label);

/**
 * A button that shows only an icon.
 * @param {string} label
 * @param {string} drawing
 * @param {(event: MouseEvent) => unknown} onclick
 */
export const key = (label, drawing, onclick) => set(fill(button("", onclick, "key"), icon(drawing)), { "aria-label": label });

/**
 * @param {Operator} operator
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function operatorKey(operator, onclick) {
  const { name, drawing } = OPERATORS[operator];
  return key(t(`play.operator.${name}`), drawing, onclick);
}

/**
 * A quiet button for the corner of the scene.
 * @param {string} label
 * @param {string} drawing
 * @param {() => unknown} onclick
 */
export const cornerButton = (label, drawing, onclick) => h("button", { type: "button", class: "corner", onclick }, icon(drawing), label);

/**
 * @param {string} name Its class.
 * @param {string} label
 * @param {...Node} children
 */
export const group = (name, label, ...children) => h("div", { class: name, role: "group", "aria-label": label }, ...children);

/**
 * The ingots or the tiles. A screen reader that enters them hears the target too.
 * @param {string} name Its class.
 * @param {string} label
 * @param {...Node} children
 */
export const numberGroup = (name, label, ...children) => set(group(name, label, ...children), { "aria-describedby": "target" });

/**
 * Whether a click asks the browser to open a link somewhere else.
 * @param {MouseEvent} event
 */
export const opensElsewhere = (event) => event.ctrlKey || event.metaKey || event.shiftKey;

/**
 * A row of marks, the first `lit` of them filled.
 * @param {string} name Its class.
 * @param {number} lit
 * @param {number} length
 */
export const marks = (name, lit, length) =>
  h("span", { class: `marks ${name}` }, ...Array.from({ length }, (_, index) => h("i", { class: index < lit && "lit" })));

/**
 * The Hint button, with a pip for each of the three hints.
 * @param {() => unknown} onclick
 */
export function hintButton(onclick) {
  const pips = marks("pips", 0, 3);
  return {
    element: fill(button("", onclick), t("play.hint"), pips),
    /** @param {import("../engine.js").Hint | null} hint */
    draw: (hint) => [...pips.children].forEach((pip, index) => pip.classList.toggle("lit", index < (hint?.level ?? 0))),
  };
}

/**
 * Something that is seen as a whole, and heard as `label`.
 * @param {string} name Its class.
 * @param {string} label
 * @param {...(Node | string)} children
 */
export const picture = (name, label, ...children) => h("span", { class: name, role: "img", "aria-label": label }, ...children);

/**
 * Writes a number so that the styles can shrink a long one to fit.
 * @param {HTMLElement} element
 * @param {string | number} value
 */
export function engrave(element, value) {
  const text = String(value);
  element.style.setProperty("--length", String(text.length));
  if (element.textContent !== text) fill(element, h("b", {}, text));
  return element;
}

/**
 * The plaque with the target, and the board's rating beside it.
 * @param {number | string} target
 * @param {number} rating
 */
export const targetParts = (target, rating) => ({
  plaque: h("p", { class: "plaque", id: "target" }, h("span", {}, t("play.target")), " ", engrave(h("span"), target)),
  gauge: picture("corner gauge", t("play.rating", { rating }), marks("bars", rating, 5), t("play.difficulty", { rating })),
});

/**
 * The picture above the controls, which takes whatever room is left.
 * @param {HTMLElement} props
 * @param {...(HTMLElement | undefined)} corners
 */
export function sceneOf(props, ...corners) {
  // Container query units would do this, but they restyle the scene on each pass of layout: far too slow for a move.
  new ResizeObserver(() => {
    props.style.cssText = `--width:${props.clientWidth}px;--height:${props.clientHeight}px`;
  }).observe(props);
  return h("div", { class: "scene" }, props, ...corners);
}

/** @param {import("../engine.js").Rules} rules */
export const rulesLine = ({ summary }) => h("p", { class: "meta" }, summary.map(say).join(" "));

/** The one line that says what just happened. */
export function statusLine() {
  const element = h("p", { class: "status", role: "status" });
  return {
    element,
    /**
     * @param {string} text
     * @param {{tone?: "good" | "bad" | "hint", spoken?: string}} [options] `spoken` is heard in place of the text.
     */
    show(text, { tone, spoken } = {}) {
      set(element, { "data-tone": tone });
      const seen = h("span", { "aria-hidden": spoken && true }, text);
      fill(element, seen, spoken && h("span", { class: "visually-hidden" }, " ", spoken));
    },
  };
}

/**
 * Opens a modal dialog, which any of its buttons closes.
 * @param {string} title
 * @param {HTMLElement} body
 * @param {...HTMLElement} buttons
 */
export function openDialog(title, body, ...buttons) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "card", "aria-labelledby": "dialog-title", "aria-describedby": "dialog-body", onclose: () => dialog.remove() },
    h("h2", { id: "dialog-title" }, title),
    set(body, { id: "dialog-body" }),
    h("div", { class: "actions" }, ...buttons),
  );
  // Closing gives the focus back, so it must come before the button's own action, which may move it.
  for (const control of buttons) control.addEventListener("click", () => dialog.close(), { capture: true });
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} name A key of the strings table: the action. It has a `_title` and a `_text` beside it.
 * @param {() => void} onConfirm
 */
export const confirmFirst = (name, onConfirm) =>
  openDialog(t(`${name}_title`), h("p", {}, t(`${name}_text`)), button(t("play.cancel")), button(t(name), onConfirm, "primary"));
