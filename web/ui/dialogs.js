// Modal dialogs.
import { h, setAttributes } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { button } from "./controls.js";
import { guardedButton } from "./guarded-button.js";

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
    setAttributes(body, { id: "dialog-body" }),
    h("div", { class: "actions" }, ...buttons),
  );
  // Closing restores the earlier focus. So the dialog closes before the button's own action, which may move the focus.
  for (const control of buttons) control.addEventListener("click", () => dialog.close(), { capture: true });
  document.body.append(dialog);
  dialog.showModal();
}

/** Closes any open dialog, for when the screen behind it is replaced. */
export const closeDialog = () => document.querySelector("dialog")?.close();

/**
 * Asks before something that cannot be undone.
 * @param {string} name The string key of the confirming button. The dialog also uses `<name>_title` and `<name>_text`.
 * @param {() => void} onConfirm
 * @param {string} [text] Replaces `<name>_text`.
 */
export const confirmFirst = (name, onConfirm, text = t(`${name}_text`)) =>
  openDialog(t(`${name}_title`), h("p", {}, text), button(t("play.cancel")), guardedButton(t(name), onConfirm, "primary"));
