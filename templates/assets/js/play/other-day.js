// Links to the day that the player may have meant to play.
import resultStrings from "../../strings/result.js";
import { addDays, today } from "../calendar.js";
import { dayUrl } from "../days.js";
import { h } from "../dom.js";
import { isBegun } from "../progress/format.js";
import { loadDay, loadSlot } from "../progress/store.js";
import { siteUrl } from "../site.js";
import { addStrings, t } from "../strings.js";
import { LAST_PICKED } from "./picker.js";

addStrings(resultStrings);

/**
 * A link to a level that was begun yesterday and not finished, if there is one. The level last played comes first.
 * Phones reload tabs unasked, and after midnight that would hide a play in progress.
 */
export function linkToUnfinished() {
  const yesterday = addDays(today(), -1);
  const { plays, results } = loadDay(yesterday);
  const name = [loadSlot(LAST_PICKED), ...Object.keys(plays)].find((level) => plays[level] && isBegun(plays[level]) && !results[level]);
  return name && h("a", { href: dayUrl(yesterday, name) }, t("result.finish_yesterday"));
}

/**
 * The line under a day's date, if it needs one. A past day's is for someone who follows a shared link the morning after.
 * @param {string} date
 */
export function offerOn(date) {
  const link = date < today() ? h("a", { href: siteUrl("") }, t("result.past_day")) : linkToUnfinished();
  return link && h("p", { class: "offer" }, link);
}
