// A board in miniature, as a link that opens it in this page.
import { fragmentOf, partsOf } from "../lib/board-text.js";
import { h } from "../lib/dom.js";
import { describeBoard } from "../result/challenge.js";
import { t } from "./descriptions.js";

/** @param {import("./board-link.js").BoardLink} link */
export function boardChip(link) {
  const { tiles, target } = partsOf(link.board);
  const label = t("result.forge.board", describeBoard(link.board));
  return h("a", { class: "button chip", href: fragmentOf(link), "aria-label": label }, h("b", {}, target), ...tiles.map((tile) => h("span", {}, tile)));
}
