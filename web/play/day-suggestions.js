// Links to the day that the player may have meant to play, or to the progress that they may have left behind.
import { today } from "../lib/calendar.js";
import { onClockChange } from "../lib/clock-changes.js";
import { dayUrl, yesterday } from "../lib/days.js";
import { setChildren, h } from "../lib/dom.js";
import { frameLosesProgress } from "../lib/frame.js";
import { deadlineOf, formatTime } from "../progress/deadlines.js";
import { loadDay, loadSlot } from "../progress/store.js";
import { currentStreak, dayOutcome, isUndecided, savedDays, unfinishedLevels } from "../progress/history.js";
import { siteUrl } from "../lib/site.js";
import { t } from "../lib/strings.js";
import { levelsInPlay } from "./levels-in-play.js";
import { LAST_PICKED } from "./picker.js";

/**
 * A link to a level that was begun yesterday and not finished, or to yesterday if it can still be won in time.
 * The level last played comes first. A phone may reload a tab by itself, and after midnight the reload would hide a play in progress.
 */
export function linkToUnfinished() {
  const date = yesterday();
  const day = loadDay(date);
  // A player may win a set and stop on purpose, so a set that is won is offered only in the middle of a board.
  const names = unfinishedLevels(day).filter((level) => !day.results[level]?.stars || levelsInPlay(day).includes(level));
  const name = names.find((level) => level === loadSlot(LAST_PICKED)) ?? names[0];
  // A visitor who only looked, and has no streak to lose, has nothing to finish.
  const isAtStake = isUndecided(date) && (dayOutcome(day).state !== "unplayed" || currentStreak().streak > 0);
  return (name || isAtStake) && h("a", { href: dayUrl(date, name) }, t("result.finish_yesterday"));
}

/** On an iPhone or an iPad, a site added to the home screen starts with none of Safari's storage. */
function linkToImport() {
  const isEmpty = [...savedDays().values()].every((day) => dayOutcome(day).state === "unplayed");
  return isEmpty && h("a", { href: siteUrl("stats/#import-file") }, t("result.import"));
}

/**
 * Links from a past day to today, as for a shared link opened the next morning. If the past day can still save the
 * player's streak, says until when instead.
 * @param {string} date
 */
function noteOnPast(date) {
  if (!isUndecided(date) || frameLosesProgress()) return h("a", { href: siteUrl("") }, t("result.past_day"));
  return h("span", {}, t("result.still_counts", { time: formatTime(deadlineOf(date)) }));
}

/**
 * The line under a day's date, if one is needed. The line changes or is removed when yesterday stops counting for the streak.
 * @param {string} date
 * @param {boolean} isApp
 */
export function offerOn(date, isApp) {
  const offer = () => (date < today() ? noteOnPast(date) : linkToUnfinished() || (isApp && linkToImport()));
  const first = offer();
  if (!first) return;
  const line = h("p", { class: "offer" }, first);
  onClockChange(
    () => isUndecided(yesterday()),
    () => setChildren(line, offer()).hasChildNodes() || line.remove(),
  );
  return line;
}
