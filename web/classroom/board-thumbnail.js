// A board in miniature, as a link that opens it in this page.
import { boardFragment } from "../lib/board-fragment.js";
import { parseBoard } from "../lib/board-text.js";
import { h } from "../lib/dom.js";
import { describeBoard } from "../result/challenge.js";
import { t } from "../lib/strings.js";

/** @param {import("./board-link.js").BoardLink} link */
export function boardThumbnail(link) {
  const { tiles, target } = parseBoard(link.board);
  const label = t("result.forge.board", describeBoard(link.board));
  return h("a", { class: "button chip", href: boardFragment(link), "aria-label": label }, h("b", {}, target), ...tiles.map((tile) => h("span", {}, tile)));
}
