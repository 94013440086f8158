// Works out which day a page is for, and shows that day's heading and game.
import { loadAllStrings } from "../../lib/assets.js";
import { addDays, formatDate, isDate, onNewDay, puzzleNumber, today } from "../../lib/calendar.js";
import { byId, setChildren, h } from "../../lib/dom.js";
import { isOnTime, loadDay } from "../../progress/store.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { openDay } from "../../play/day-boards.js";
import { levelsInPlay } from "../../play/levels-in-play.js";
import { playDay } from "./play-day.js";

const loadWaiting = async () => (await Promise.all([import("./waiting.js"), loadAllStrings()]))[0];

export async function showDay() {
  const stage = byId("stage");
  const { date: built = "", followsClock } = byId("day").dataset;
  const date = followsClock === undefined ? built : homeDate();
  if (followsClock !== undefined) byId("game-page").dataset.homeDay = date;
  // A day that has been opened stays open, even if a change of the site's time zone has put it in the future.
  if (date > today() && !loadDay(date).opened) {
    showTitle(date);
    return (await loadWaiting()).showWaiting(stage, date);
  }
  onNewDay(offerNewDay);
  const [rulesets, offer] = await Promise.all([openDay(date).catch(console.warn), offerOtherDay(date)]);
  showTitle(date);
  if (offer) byId("heading").append(offer);
  if (!rulesets) return (await loadWaiting()).showUnreachable(stage);
  await playDay(date, rulesets);
  // Offline storage starts after this. A new service worker cannot take over while the old one is busy with the page's files.
  await import("./after-board.js").then(({ addToPage }) => addToPage(date, rulesets)).catch(console.warn);
}

/** @param {string} date */
function showTitle(date) {
  const number = h("b", {}, t("play.number", { number: puzzleNumber(date) }));
  setChildren(byId("day-title"), number, " ", h("time", { datetime: date }, formatDate(date, "short")));
}

/**
 * The home page plays today, or the day in its address. A day after the last built one has no page, and is given as `?day=`.
 * With no network, the service worker serves the home page at a day's own path.
 */
function homeDate() {
  const asked = new URLSearchParams(location.search).get("day") ?? location.pathname.slice(site.root.pathname.length).split("/")[0];
  const date = asked && isDate(asked) ? asked : today();
  return date < site.start ? site.start : date;
}

/**
 * Fetches the script for these offers only if there may be one, which on most visits there is not.
 * @param {string} date
 */
function offerOtherDay(date) {
  const yesterday = addDays(date, -1);
  const isApp = matchMedia("(display-mode: standalone)").matches;
  if (date === today() && !isApp && !isOnTime(yesterday) && levelsInPlay(loadDay(yesterday)).length === 0) return;
  return Promise.all([import("../../play/day-suggestions.js"), loadAllStrings()])
    .then(([{ offerOn }]) => offerOn(date, isApp))
    .catch(console.warn);
}

/** The board in play is never swapped: the new day is only offered. */
function offerNewDay() {
  if (document.getElementById("new-day")) return;
  const offer = h("a", { href: site.root.href }, t("play.new_day"));
  byId("day-title").after(h("p", { id: "new-day", class: "offer", role: "alert" }, offer));
}
