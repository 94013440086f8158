// Makes a game's page print as a worksheet. The sheet is in the document only while printing.
import { h, setChildren } from "../lib/dom.js";
import { loadStyles } from "../lib/assets.js";

/** @param {() => HTMLElement[]} drawPages If this returns no pages, the page prints as it looks on screen. */
export async function printAsSheet(drawPages) {
  await Promise.all([loadStyles("sheet"), loadStyles("day-print")]);
  const sheet = h("div", { class: "sheet day-sheet" });
  addEventListener("beforeprint", () => {
    if (setChildren(sheet, ...drawPages()).hasChildNodes()) document.body.prepend(sheet);
  });
  addEventListener("afterprint", () => sheet.remove());
  // Until this is set, the page prints as it looks.
  document.documentElement.dataset.print = "ready";
}
