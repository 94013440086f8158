// What is shown in place of a day's boards when they cannot be played yet.
import { loadStyles } from "../../lib/assets.js";
import { formatDate, puzzleNumber, today } from "../../lib/calendar.js";
import { setChildren, h } from "../../lib/dom.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { textAboutTool, toolLink } from "../../lib/tool-links.js";
import { button } from "../../ui/controls.js";
import { countdown } from "./countdown.js";
import { preparePrinting } from "./print.js";

const reload = () => location.reload();

/**
 * @param {HTMLElement} stage
 * @param {Node[]} lines
 * @param {Node | false} choice Offered beside practice.
 */
function showMessage(stage, lines, choice) {
  const practice = toolLink("practice", t("result.waiting.practice"), "", "primary");
  const plaque = h("p", { class: "plaque", "aria-hidden": true }, h("b", {}, "?"));
  setChildren(stage, h("div", { class: "message" }, plaque, ...lines, h("p", { class: "buttons" }, choice, practice)));
}

/**
 * Counts down to the day's start, and then reloads the page. The day can be printed meanwhile.
 * @param {HTMLElement} stage
 * @param {string} date
 */
export async function showWaiting(stage, date) {
  await loadStyles("result").catch(console.warn);
  const lines = [
    h("h2", {}, t("result.waiting.title")),
    h("p", {}, t("result.waiting.opens", { number: puzzleNumber(date), date: formatDate(date, "long") })),
    countdown(date, "result.waiting.countdown", reload),
  ];
  showMessage(stage, lines, today() >= site.start && h("a", { class: "button", href: site.root.href }, t("result.play_today")));
  await preparePrinting(date).catch(console.warn);
}

/** @param {HTMLElement} stage */
export function showUnreachable(stage) {
  showMessage(stage, [h("p", { role: "alert" }, textAboutTool("practice", "result.waiting.unreachable"))], button(t("play.reload"), reload));
}
