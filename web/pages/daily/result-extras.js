// What a daily play adds to the result screen: the streak, the next day, the next level and sharing.
import { addDays, today } from "../../lib/calendar.js";
import { dayUrl } from "../../lib/days.js";
import { h, setAttributes } from "../../lib/dom.js";
import { frameLosesProgress } from "../../lib/frame.js";
import { levelLink } from "../../play/picker.js";
import { resultsOn } from "../../progress/store.js";
import { streaksAndTotals } from "../../progress/history.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { toolLink } from "../../lib/tool-links.js";
import { button } from "../../ui/controls.js";
import { countdown } from "./countdown.js";
import { shareDay } from "./share-day.js";

/** @typedef {import("../../lib/site.js").NamedRuleset} NamedRuleset */

/** @param {import("../../progress/format.js").Result} [result] */
const isLate = (result) => Boolean(result?.stars && !result.onTime);

function totals() {
  const { streak, bestStreak, daysPlayed } = streaksAndTotals();
  const figures = Object.entries({ streak, best_streak: bestStreak, days_played: daysPlayed });
  return h("ul", { class: "card totals" }, ...figures.map(([name, count]) => h("li", {}, h("b", {}, String(count)), " ", t(`result.${name}`, { count }))));
}

/**
 * Replaces the totals in a frame whose storage will not last.
 * @param {string} date
 * @param {string} name The ruleset just played.
 */
function keepProgressLink(date, name) {
  const link = h("a", { href: dayUrl(date, name), target: "_blank", "data-carries-play": true }, t("moving.frame.keep"));
  return h("p", { class: "card totals" }, h("span", {}, t("moving.frame.fleeting"), " ", link));
}

/**
 * @param {string} date
 * @param {HTMLElement} nextLevelLink Replaced at midnight by a link to the new day, which the streak then needs.
 */
function nextDay(date, nextLevelLink) {
  const link = h("a", { href: site.root.href }, t("result.play_today"));
  if (date < today()) return h("p", { class: "countdown" }, link);
  return countdown(addDays(date, 1), "result.countdown", (line) => {
    line.remove();
    nextLevelLink.replaceWith(setAttributes(link, { class: "button" }));
  });
}

/**
 * A link to the next unplayed level, wrapping round to the first. After a loss, the search starts from the first level.
 * If all have been played, a link to practice, or a hidden placeholder on a site without practice.
 * @param {string} date
 * @param {NamedRuleset[]} rulesets
 * @param {string} name
 */
function nextLevel(date, rulesets, name) {
  const results = resultsOn(date);
  const index = rulesets.findIndex((ruleset) => ruleset.name === name);
  const from = results[name]?.stars ? index : 0;
  const next = [...rulesets.slice(from), ...rulesets].find((ruleset) => !results[ruleset.name] && ruleset.name !== name);
  if (!next) return toolLink("practice", t("result.waiting.practice"), `#${encodeURIComponent(name)}`) || h("span", { hidden: true });
  const level = next.game === rulesets[index]?.game ? next.title : `${t(`rules.game.${next.game}`)} ${next.title}`;
  return levelLink(next.name, t("result.next_level", { level }), "button");
}

/**
 * @param {string} date
 * @param {NamedRuleset[]} rulesets
 * @param {string} name The ruleset just played.
 * @param {HTMLElement} feedback
 * @returns {import("../../play/session.js").Extras}
 */
export function dailyExtras(date, rulesets, name, feedback) {
  const next = nextLevel(date, rulesets, name);
  const keepsStreak = !frameLosesProgress();
  return {
    detail: keepsStreak && isLate(resultsOn(date)[name]) && t("result.late"),
    panel: h("div", { class: "daily" }, keepsStreak ? totals() : keepProgressLink(date, name), nextDay(date, next)),
    actions: [next, button(t("result.share"), () => shareDay(date, rulesets, name, feedback))],
  };
}
