// Phones reload tabs unasked, and after midnight that would hide a play in progress.
import resultStrings from "../../strings/result.js";
import { dayUrl } from "../days.js";
import { h } from "../dom.js";
import { isBegun } from "../progress/format.js";
import { loadDay, loadSlot } from "../progress/store.js";
import { addStrings, t } from "../strings.js";
import { LAST_PICKED } from "./picker.js";

addStrings(resultStrings);

/**
 * A link to a level that was begun and not finished, if there is one. The level last played comes first.
 * @param {string} yesterday
 */
export function offerToFinish(yesterday) {
  const { plays, results } = loadDay(yesterday);
  const name = [loadSlot(LAST_PICKED), ...Object.keys(plays)].find((level) => plays[level] && isBegun(plays[level]) && !results[level]);
  return name && h("p", { class: "offer" }, h("a", { href: dayUrl(yesterday, name) }, t("result.finish_yesterday")));
}
