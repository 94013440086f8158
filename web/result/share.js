// Hands a text and a link to the player: through the share sheet, on the clipboard, or in a box to copy from.
import { loadStyles } from "../lib/assets.js";
import { setChildren, h } from "../lib/dom.js";
import { t } from "../lib/strings.js";

/** @typedef {{text: string, url: string}} Message */

/**
 * One piece of text, because some apps drop the text when they are also given an address.
 * @param {Message} message
 */
const wholeText = ({ text, url }) => `${text}\n${url}`.trim();

/**
 * Shows the text, selected.
 * @param {Message} message
 * @param {Element} container
 * @returns {"shown"}
 */
export function showText(message, container) {
  loadStyles("share").catch(console.warn);
  const text = wholeText(message);
  const box = h("textarea", { class: "share-text", readonly: true, rows: text.split("\n").length + 1, "aria-label": t("progress.share.box") }, text);
  setChildren(container, h("p", { class: "muted" }, t("progress.share.shown")), box);
  box.focus();
  box.select();
  return "shown";
}

/**
 * Copies, or else shows the text to be copied by hand.
 * @param {Message} message
 * @param {Element} container Where to say what happened.
 * @returns {Promise<"copied" | "shown">}
 */
export async function copy(message, container) {
  setChildren(container);
  try {
    await navigator.clipboard.writeText(wholeText(message));
  } catch {
    return showText(message, container);
  }
  setChildren(container, h("p", { class: "muted" }, t("progress.share.copied")));
  return "copied";
}

/**
 * Offers the share sheet, or else copies.
 * @param {Message} message
 * @param {Element} container Where to say what happened.
 * @returns {Promise<"shared" | "copied" | "shown" | "cancelled">}
 */
export async function share(message, container) {
  setChildren(container);
  try {
    await navigator.share({ text: wholeText(message) });
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : copy(message, container);
  }
}
