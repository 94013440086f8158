// The streak and its rest days: as a badge on the masthead's link to the statistics, and in words on a result.
import { loadAllStrings, loadStyles } from "../../lib/assets.js";
import { today } from "../../lib/calendar.js";
import { onClockChange } from "../../lib/clock-changes.js";
import { yesterday } from "../../lib/days.js";
import { h, icon, setAttributes, setChildren } from "../../lib/dom.js";
import { frameLosesProgress } from "../../lib/frame.js";
import { t } from "../../lib/strings.js";
import { currentStreak, dayOutcome, DAYS_TO_EARN_REST } from "../../progress/history.js";
import { onChangeElsewhere } from "../../progress/storage.js";
import { isOnTime, loadDay } from "../../progress/store.js";

const FLAME = "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3 0-4-1-7 2-11z";
const MOON = "M20 15A9 9 0 0 1 9 4a9 9 0 1 0 11 11z";

const statsLink = () => document.querySelector('.masthead nav > a[href$="stats/"]');
const isTodayWon = () => dayOutcome(loadDay(today())).state === "won";

/**
 * @param {"flame" | "moon"} name
 * @param {string} text
 */
const withIcon = (name, text) => h("b", { class: name }, icon(name === "flame" ? FLAME : MOON), text);

/** @param {{streak: number, restDays: number}} totals */
const inWords = ({ streak, restDays }) => [t("result.streak", { count: streak }), restDays > 0 ? t("result.rest_days.held", { count: restDays }) : ""];

/** Whether a rest day covered yesterday, and today is still to be won. */
const isJustSaved = () => !isTodayWon() && currentStreak().rested.has(yesterday());

/** The streak for a result. On the day that earns its first rest day, a second line says what that is. */
export function streakLines() {
  const totals = currentStreak();
  if (totals.streak === 0) return [];
  const [days, restDays] = inWords(totals);
  const explains = restDays && totals.streak === DAYS_TO_EARN_REST && isTodayWon();
  return [h("p", { class: "streak" }, withIcon("flame", days), " ", restDays && withIcon("moon", restDays)), explains && h("p", { class: "rest-day-note" }, t("result.rest_days.explained"))];
}

/** @type {HTMLElement | undefined} Made once its styles have arrived. */
let badge;

/** The badge lies over the link's icon and takes no room, so nothing moves when it comes or goes. */
export function drawStreakBadge() {
  const link = statsLink();
  if (!badge || !link) return;
  const totals = currentStreak();
  const words = totals.streak > 0 && inWords(totals).filter(Boolean).join(", ");
  setAttributes(link, { title: words, "aria-label": words ? `${link.querySelector("span")?.textContent}: ${words}` : null });
  link.classList.toggle("with-streak", Boolean(words));
  if (!words) return badge.remove();
  link.append(setChildren(badge, withIcon("flame", String(totals.streak)), totals.restDays > 0 && withIcon("moon", String(totals.restDays))));
}

/** The note hangs under the masthead until the player's next tap or key. */
function noteSavedStreak() {
  if (document.querySelector(".streak-saved") || !isJustSaved()) return;
  const note = h("p", { class: "streak-saved", "aria-live": "polite" });
  statsLink()?.after(note);
  // A screen reader speaks only what changes in a live region that it already knows.
  requestAnimationFrame(() => setChildren(note, withIcon("moon", t("result.rest_days.saved"))));
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => note.remove(), { once: true, capture: true });
}

/** Shows the badge, and keeps it up to date. A win on this page redraws it through the result. */
export async function showStreak() {
  if (frameLosesProgress()) return;
  await Promise.all([loadStyles("streak"), loadAllStrings()]);
  badge = h("div", { class: "streak-badge", "aria-hidden": true });
  const onDayChange = () => {
    drawStreakBadge();
    noteSavedStreak();
  };
  onDayChange();
  onChangeElsewhere(drawStreakBadge);
  // The streak changes at midnight, and again when yesterday stops counting.
  onClockChange(() => `${today()} ${isOnTime(yesterday())}`, onDayChange);
}
