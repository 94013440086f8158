// Plays one day's rulesets, saving each move and result under that date.
import { loadAllStrings } from "../../lib/assets.js";
import { byId, setChildren } from "../../lib/dom.js";
import { monthOf, newPlay } from "../../progress/format.js";
import { mergeHelp } from "../../progress/play-updates.js";
import { hasRecord } from "../../progress/storage.js";
import { loadDay, loadPlay, MONTH_RECORD, noteOpened, onChangeElsewhere, openDays, recordResult, resultsOn, savePlay, setPlayAside } from "../../progress/store.js";
import { boardsOf } from "../../play/day-boards.js";
import { waitForEngine } from "../../play/engine-arrival.js";
import { failure, mountPlay } from "../../games/mount.js";
import { mountPicker } from "../../play/picker.js";

/** @typedef {import("../../play/day-boards.js").DayRuleset} DayRuleset */

const loadOldDays = () => import("../../progress/old-days.js");

/**
 * Whether some of the day may have been moved out of localStorage. If not, the board need not wait for the database.
 * @param {string} date
 */
const mayBeInDatabase = (date) => hasRecord(MONTH_RECORD + monthOf(date));

/** @param {string} date */
async function loadStoredDay(date) {
  openDays.set(date, mayBeInDatabase(date) ? await (await loadOldDays()).loadOldDay(date) : {});
}

/**
 * @param {string} date
 * @param {DayRuleset} ruleset
 * @returns {Promise<import("../../progress/format.js").Play>}
 */
async function freshPlay(date, ruleset) {
  if (!ruleset.boards) await waitForEngine();
  const play = newPlay(ruleset.rules, await boardsOf(date, ruleset));
  return ruleset.game === "forge" ? { ...play, run: Math.floor(Math.random() * 1e9) } : play;
}

/**
 * @param {string} date
 * @param {DayRuleset[]} rulesets
 * @returns {Promise<void>} Resolves when the first board is on screen and the engine has arrived.
 */
export async function playDay(date, rulesets) {
  await loadStoredDay(date);
  const stage = byId("stage");
  /** @type {DayRuleset} */
  let current;
  let mounting = Promise.resolve();

  /** @param {DayRuleset} ruleset */
  async function mount(ruleset) {
    const { name } = ruleset;
    current = ruleset;
    noteOpened(date);
    // A play that has begun keeps its boards, whatever the site has been rebuilt with since.
    const begun = loadPlay(date, name);
    const play = begun ?? (await freshPlay(date, ruleset));
    if (current !== ruleset) return;
    // Whether a route had been shown before the last move. That move is left out because giving up shows a route too.
    let afterRoute = false;
    const startAfresh = async () => {
      setPlayAside(date, name);
      if (mayBeInDatabase(date)) await (await loadOldDays()).removeOldPlay(date, name);
      return current === ruleset && mount(ruleset);
    };
    await mountPlay(stage, {
      subject: { day: date, ruleset: name },
      firstView: play.rules === ruleset.rules && play.boards === ruleset.boards ? ruleset.first_view : undefined,
      load: () => loadPlay(date, name) ?? play,
      save(changed) {
        const { plays, help } = loadDay(date);
        const before = plays[name] ?? play;
        if (changed.moves.length !== before.moves.length) afterRoute = mergeHelp(before.help, help[name]).routeShown;
        savePlay(date, name, changed);
      },
      isScored: () => Boolean(resultsOn(date)[name]?.score),
      help: () => loadDay(date).help[name],
      onRefused: begun && startAfresh,
      onFinish(stars, score, endedAt) {
        recordResult(date, name, stars, { score, afterRoute, endedAt });
        drawResults();
      },
      onScreen() {
        if (Object.keys(resultsOn(date)).length === 0) return;
        Promise.all([import("./best-result.js"), loadAllStrings()])
          .then(([{ drawBest }]) => drawBest(date, rulesets, current.name))
          .catch(console.warn);
      },
      extras: async (feedback) => (await import("./result-extras.js")).dailyExtras(date, rulesets, name, feedback),
    });
  }

  /** @param {DayRuleset} ruleset */
  function pick(ruleset) {
    mounting = mount(ruleset);
    mounting
      .catch((error) => current === ruleset && setChildren(stage, failure(error)))
      .then(() => import("../../progress/expired-rounds.js"))
      .then(({ scoreExpiredRounds }) => scoreExpiredRounds(date, (name) => name === current.name))
      .catch(console.warn);
  }

  const drawResults = mountPicker(rulesets, pick, () => resultsOn(date));
  onChangeElsewhere(() => loadStoredDay(date).then(drawResults, console.warn));
  return mounting;
}
