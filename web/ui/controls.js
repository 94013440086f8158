// Buttons, and groups of them.
import { h, icon, setAttributes, setChildren } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { OPERATORS } from "./operators.js";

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
export const iconButton = (label, drawing, onclick) => setAttributes(setChildren(button("", onclick, "key"), icon(drawing)), { "aria-label": label });

/**
 * @param {import("../engine/types.js").Operator} operator
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function operatorButton(operator, onclick) {
  const { name, drawing } = OPERATORS[operator];
  return iconButton(t(`play.operator.${name}`), drawing, onclick);
}

/**
 * A small, plain button for a corner of the scene.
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
export const numberGroup = (name, label, ...children) => setAttributes(group(name, label, ...children), { "aria-describedby": "target" });

/**
 * Whether a click asks the browser to open a link somewhere else.
 * @param {MouseEvent} event
 */
export const opensElsewhere = (event) => event.ctrlKey || event.metaKey || event.shiftKey;
