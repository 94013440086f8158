// Works out which day a page is for, and shows that day's heading and game.
import { addDays, formatDate, isDate, puzzleNumber, today } from "../../lib/calendar.js";
import { byId, setChildren, h } from "../../lib/dom.js";
import { isOnTime, loadDay } from "../../progress/store.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { withStrings } from "../../lib/with-strings.js";
import { openDay } from "../../play/day-boards.js";
import { levelsInPlay } from "../../play/levels-in-play.js";
import { rulesetIn } from "../../play/picker.js";
import { loadStoredDay } from "./day-host.js";
import { playDay } from "./play-day.js";

/** @import { DayRuleset } from "../../play/day-boards.js" */

const loadWaiting = () => withStrings(import("./waiting.js"));

export async function showDay() {
  const stage = byId("stage");
  const openedOn = today();
  const { date: built = "", followsClock } = byId("day").dataset;
  const date = followsClock === undefined ? built : homeDate();
  if (followsClock !== undefined) byId("game-page").dataset.homeDay = date;
  // A day that has been opened stays open, even if a change of the site's time zone has put it in the future.
  if (date > today() && !loadDay(date).opened) {
    showTitle(date);
    return (await loadWaiting()).showWaiting(stage, date);
  }
  const [listed, offer] = await Promise.all([openDay(date).catch(console.warn), offerOtherDay(date)]);
  showTitle(date);
  if (offer) byId("heading").append(offer);
  if (!listed) return (await loadWaiting()).showUnreachable(stage);
  await loadStoredDay(date);
  const rulesets = withPlayedLevels(date, listed);
  if (location.hash && !rulesetIn(rulesets, location.hash)) {
    withStrings(import("./absent-level.js")).then(({ explainAbsentLevel }) => explainAbsentLevel(rulesets), console.warn);
  }
  await playDay(date, rulesets);
  // Offline storage starts after this. A new service worker cannot take over while the old one is busy with the page's files.
  await withStrings(import("./after-board.js")).then(({ addToPage }) => addToPage(date, rulesets, openedOn)).catch(console.warn);
}

/**
 * A day that was dealt on the device, or stored for offline play, can lose a level when the schedule is edited.
 * A player who has played that level keeps it.
 * @param {string} date
 * @param {DayRuleset[]} listed
 * @returns {DayRuleset[]}
 */
function withPlayedLevels(date, listed) {
  const day = loadDay(date);
  const played = [...Object.keys(day.results), ...levelsInPlay(day)];
  return [...listed, ...site.rulesets.filter(({ name }) => played.includes(name) && !rulesetIn(listed, name))];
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
  return withStrings(import("../../play/day-suggestions.js"))
    .then(({ offerOn }) => offerOn(date, isApp))
    .catch(console.warn);
}
