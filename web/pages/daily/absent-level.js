// Tells a player who follows a link to a level that the day does not have, and says when that level can be played.
import { formatDate, today } from "../../lib/calendar.js";
import { dayUrl } from "../../lib/days.js";
import { byId, h } from "../../lib/dom.js";
import { latestDateOf, nextDateOf } from "../../lib/level-dates.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { levelName } from "../../classroom/descriptions.js";
import { fetchDay } from "../../play/day-boards.js";
import { rulesetIn } from "../../play/picker.js";

/** @import { NamedRuleset } from "../../lib/site.js" */

/** @type {HTMLElement | undefined} */
let notice;

/**
 * A link to the level's latest day. That day's own list is checked, since the day may have begun under another schedule.
 * @param {NamedRuleset} level
 */
async function linkToLatest(level) {
  const date = latestDateOf(level, today());
  if (!date || !rulesetIn((await fetchDay(date)).rulesets, level.name)) return null;
  return h("a", { href: dayUrl(date, level.name) }, t("progress.schedule.play_latest", { date: formatDate(date, "short") }));
}

/**
 * Shows the notice if the address names one of the site's levels that is not among the day's, and otherwise removes it.
 * @param {NamedRuleset[]} rulesets The day's.
 */
export function explainAbsentLevel(rulesets) {
  notice?.remove();
  const level = rulesetIn(site.rulesets, location.hash);
  if (!level || rulesetIn(rulesets, level.name)) return;
  const next = nextDateOf(level, today());
  const sentences = [t("progress.schedule.absent", { level: levelName(level) }), next && t("progress.schedule.next", { date: formatDate(next, "long") })];
  const line = h("p", { class: "notice", role: "alert" }, sentences.filter(Boolean).join(" "));
  notice = line;
  byId("notices").append(line);
  linkToLatest(level).then((link) => link && line.append(" ", link), console.warn);
}
