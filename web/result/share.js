// A day's results as text that gives nothing away, and the function that shares any text.
import { puzzleNumber, today } from "../lib/calendar.js";
import { dayUrl } from "../lib/days.js";
import { setChildren, h } from "../lib/dom.js";
import { frameLosesProgress } from "../lib/frame.js";
import { MAX_STARS } from "../progress/format.js";
import { resultsOn } from "../progress/store.js";
import { streaksAndTotals } from "../progress/history.js";
import { scoreParts } from "../lib/score-text.js";
import { site } from "../lib/site.js";
import { t } from "../lib/strings.js";

/**
 * @param {string} date
 * @param {{name: string, title: string, game: string}[]} rulesets The rulesets that were dealt on that day.
 * @param {string} played The ruleset on the screen, which the link opens.
 * @param {string} [picture] Goes under that ruleset's stars.
 */
export function shareText(date, rulesets, played, picture) {
  const results = resultsOn(date);
  const lines = rulesets.flatMap(({ name, title, game }) => {
    const result = results[name];
    if (!result) return [];
    const stars = "★".repeat(result.stars).padEnd(MAX_STARS, "☆");
    const rows = [scoreParts(result.score).join(" · "), name === played && picture].filter(Boolean);
    return [t("progress.share.result", { stars, game: t(`rules.game.${game}`), level: title }), ...rows];
  });
  const { streak } = streaksAndTotals();
  if (date === today() && streak > 1 && !frameLosesProgress()) lines.push(t("progress.share.streak", { count: streak }));
  const heading = t("progress.share.heading", { title: site.title, number: puzzleNumber(date) });
  return { text: [heading, ...lines].join("\n"), url: dayUrl(date, played) };
}

/**
 * Offers the share sheet, or else copies, or else shows the text to be copied by hand.
 * @param {{text: string, url: string}} message
 * @param {Element} container Where to say what happened.
 * @returns {Promise<"shared" | "copied" | "shown" | "cancelled">}
 */
export async function share({ text, url }, container) {
  // One piece of text, because some apps drop the text when they are also given an address.
  const whole = `${text}\n${url}`.trim();
  setChildren(container);
  try {
    await navigator.share({ text: whole });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  try {
    await navigator.clipboard.writeText(whole);
    setChildren(container, h("p", { class: "muted" }, t("progress.share.copied")));
    return "copied";
  } catch {
    const rows = whole.split("\n").length + 1;
    const box = h("textarea", { class: "share-text", readonly: true, rows, "aria-label": t("progress.share.box") }, whole);
    setChildren(container, h("p", { class: "muted" }, t("progress.share.shown")), box);
    box.focus();
    box.select();
    return "shown";
  }
}
