// Makes a game's page print as a worksheet. The sheet is in the document only while printing.
import { setChildren, h } from "../lib/dom.js";
import { loadStyles } from "../lib/assets.js";

/** @param {() => HTMLElement[]} drawLeaves If this returns no pages, the page prints as it looks on screen. */
export async function printAsSheet(drawLeaves) {
  await Promise.all([loadStyles("sheet"), loadStyles("day-print")]);
  const sheet = h("div", { class: "sheet day-sheet" });
  addEventListener("beforeprint", () => {
    if (setChildren(sheet, ...drawLeaves()).hasChildNodes()) document.body.prepend(sheet);
  });
  addEventListener("afterprint", () => sheet.remove());
  // Until this is set, the page prints as it looks.
  document.documentElement.dataset.print = "ready";
}
