// The archive: a calendar for each month up to the visitor's own today, marked with their results.
import { addDays, formatDate, puzzleNumber, today, weekdayOf } from "../../lib/calendar.js";
import { dayUrl, monthDates, monthStart } from "../../lib/days.js";
import { byId, h, setChildren } from "../../lib/dom.js";
import { describeWithRounds, roundsOf } from "../../progress/rounds.js";
import { dayOutcome, savedDays } from "../../progress/history.js";
import { startHistoryPage } from "../../progress/history-page.js";
import { site } from "../../lib/site.js";
import { askOfflineDays, onOfflineStorageReady } from "../../lib/offline-days.js";
import { t } from "../../lib/strings.js";
import { briefScore, scoreList } from "./scores.js";

/** @typedef {import("../../progress/format.js").Day} Day */

const A_MONDAY = "2024-01-01";

startHistoryPage(draw, byId("problem"));
// On a first visit, the days are stored while this page is open.
onOfflineStorageReady(() => markStoredDays(byId("months")));

function draw() {
  const saved = savedDays();
  const months = [];
  for (let first = monthStart(today()); first >= monthStart(site.start); first = monthStart(first, -1)) {
    months.push(monthSection(first, saved));
  }
  const notOpenYet = h("p", {}, t("progress.archive.empty", { date: formatDate(site.start, "long") }));
  setChildren(byId("months"), ...(today() < site.start ? [notOpenYet] : months));
  markStoredDays(byId("months"));
}

/**
 * @param {string} first
 * @param {Map<string, Day>} saved
 */
function monthSection(first, saved) {
  const dates = monthDates(first);
  const stars = dates.reduce((sum, date) => sum + dayOutcome(saved.get(date)).stars, 0);
  const weekdays = Array.from({ length: 7 }, (_, index) => formatDate(addDays(A_MONDAY, index), "weekday"));
  const scores = scoreList(dates, saved);
  return h(
    "section",
    { class: scores ? "month scored" : "month" },
    h("h2", {}, formatDate(first, "month")),
    stars > 0 && h("p", { class: "muted" }, t("progress.stars", { count: stars })),
    h("div", { class: "weekdays", "aria-hidden": true }, ...weekdays.map((name) => h("span", {}, name))),
    h("ol", {}, ...dates.map((date) => dayCell(date, saved.get(date)))),
    scores,
  );
}

/**
 * @param {string} date
 * @param {Day} [day]
 */
function dayCell(date, day) {
  const dayOfMonth = new Date(date).getUTCDate();
  const item = { "data-weekday": dayOfMonth === 1 && weekdayOf(date) };
  if (date < site.start || (date > today() && !day?.opened)) {
    return h("li", { ...item, class: "closed", "aria-hidden": true }, String(dayOfMonth));
  }
  const { state, stars } = dayOutcome(day);
  const rounds = roundsOf(day);
  const label = t(`progress.archive.day.${state}`, {
    date: formatDate(date, "long"),
    number: puzzleNumber(date),
    stars: t("progress.stars", { count: stars }),
  });
  const link = h(
    "a",
    {
      class: `day ${state}`,
      href: dayUrl(date),
      "data-date": date,
      "aria-label": describeWithRounds(label, rounds),
      "aria-current": date === today() ? "date" : null,
    },
    String(dayOfMonth),
    h("small", { "data-stars": stars || null }),
    briefScore(rounds),
  );
  return h("li", item, link);
}

/**
 * Marks the days that work offline. The service worker replies after the calendar is drawn, so the links are changed
 * in place, and a focused link keeps the focus.
 * @param {HTMLElement} calendar
 */
async function markStoredDays(calendar) {
  const isStored = await askOfflineDays();
  for (const link of calendar.querySelectorAll("a")) {
    if (link.classList.contains("stored") || !isStored?.(link.dataset.date ?? "")) continue;
    link.classList.add("stored");
    link.setAttribute("aria-label", t("progress.archive.stored", { day: link.getAttribute("aria-label") ?? "" }));
  }
}
