// What a daily play adds to the result screen: the streak, the next day, the next level and sharing.
import { addDays, formatDate, today } from "../../lib/calendar.js";
import { dayUrl } from "../../lib/days.js";
import { h, setAttributes } from "../../lib/dom.js";
import { frameLosesProgress } from "../../lib/frame.js";
import { nextDateOf } from "../../lib/level-dates.js";
import { levelLink } from "../../play/picker.js";
import { resultsOn } from "../../progress/store.js";
import { totalsOf } from "../../progress/totals.js";
import { publishedLevel, site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { toolLink } from "../../lib/tool-links.js";
import { nextLevel } from "../../result/next-level.js";
import { countdown } from "./countdown.js";
import { returnOffer } from "./return-offer.js";
import { shareButtons } from "./share-day.js";
import { drawStreakBadge, streakLines } from "./streak-badge.js";

/** @typedef {import("../../lib/site.js").NamedRuleset} NamedRuleset */

/** @param {import("../../progress/format.js").Result} [result] */
const isLate = (result) => Boolean(result?.stars && !result.onTime);

/**
 * Replaces the streak in a frame whose storage will not last.
 * @param {string} date
 * @param {string} name The ruleset just played.
 */
function keepProgressLink(date, name) {
  const link = h("a", { href: dayUrl(date, name), target: "_blank", "data-carries-play": true }, t("moving.frame.keep"));
  return h("p", { class: "keep-progress" }, t("moving.frame.fleeting"), " ", link);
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
    nextLevelLink.replaceWith(setAttributes(link, { class: nextLevelLink.className || "button" }));
  });
}

/**
 * When today's level returns, unless that is tomorrow, which the countdown covers.
 * @param {string} date
 * @param {string} name
 */
function levelReturn(date, name) {
  const level = publishedLevel(name);
  if (!level || date !== today()) return null;
  const next = nextDateOf(level, date);
  if (next === addDays(date, 1)) return null;
  return h("p", {}, next ? t("progress.schedule.returns", { date: formatDate(next, "short") }) : t("progress.schedule.last_day"));
}

/**
 * A link to the level that suits the one just played. If there is none, a link to practice, or a hidden placeholder
 * on a site without practice.
 * @param {string} date
 * @param {NamedRuleset[]} rulesets
 * @param {string} name
 */
function nextLevelLink(date, rulesets, name) {
  const next = nextLevel(rulesets, resultsOn(date), name);
  if (!next) return toolLink("practice", t("result.waiting.practice"), `#${encodeURIComponent(name)}`) || h("span", { hidden: true });
  const isSameGame = rulesets.some((ruleset) => ruleset.name === name && ruleset.game === next.game);
  const level = isSameGame ? next.title : `${t(`rules.game.${next.game}`)} ${next.title}`;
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
  const result = resultsOn(date)[name];
  // A set that has boards left leads to those, and not to another level.
  const isUnfinished = result && !totalsOf(result).isFinished;
  const next = isUnfinished ? h("span", { hidden: true }) : nextLevelLink(date, rulesets, name);
  const actions = [next, ...shareButtons(date, rulesets, name, feedback)];
  /** @param {import("../../lib/dom.js").Child[]} progress */
  const panel = (...progress) => h("div", { class: "daily" }, ...progress, nextDay(date, next), levelReturn(date, name));
  if (frameLosesProgress()) return { panel: panel(keepProgressLink(date, name)), actions };
  drawStreakBadge();
  const offer = Boolean(result?.stars) && returnOffer(`${date} ${name}`, feedback);
  return { detail: isLate(result) && t("result.late"), panel: panel(...streakLines()), actions, offer };
}
