// Makes a page that holds a game print as a sheet. The sheet is drawn only for the printer.
import { setChildren, h } from "../lib/dom.js";
import { loadStyles } from "../lib/assets.js";

/** @param {() => HTMLElement[]} drawLeaves With none, the page prints as it looks. */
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
