// Plays one day's rulesets, saving each move and result under that date.
import { byId, setChildren } from "../../lib/dom.js";
import { withStrings } from "../../lib/with-strings.js";
import { isSet } from "../../engine/engine.js";
import { newPlay } from "../../progress/format.js";
import { onChangeElsewhere } from "../../progress/storage.js";
import { loadPlay, noteOpened, recordResult, resultsOn } from "../../progress/store.js";
import { boardsOf } from "../../play/day-boards.js";
import { waitForEngine } from "../../play/engine-arrival.js";
import { failure, mountPlay } from "../../games/mount.js";
import { mountPicker } from "../../play/picker.js";
import { dayHost, loadStoredDay } from "./day-host.js";

/** @typedef {import("../../play/day-boards.js").DayRuleset} DayRuleset */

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
 * @param {string} date A day for which `loadStoredDay` has finished.
 * @param {DayRuleset[]} rulesets
 * @returns {Promise<void>} Resolves when the first board is on screen and the engine has arrived.
 */
export function playDay(date, rulesets) {
  const stage = byId("stage");
  /** @type {DayRuleset} */
  let current;
  let mounting = Promise.resolve();

  /** What the play on the screen is stored under. */
  let currentKey = "";

  /** @param {string} key The play that has taken the screen. A timed round that it replaces must still be scored. */
  function watchOtherRounds(key) {
    if (key === currentKey) return;
    currentKey = key;
    Promise.allSettled([mounting])
      .then(() => import("../../progress/expired-rounds.js"))
      .then(({ scoreExpiredRounds }) => scoreExpiredRounds(date, (other) => other === currentKey))
      .catch(console.warn);
  }

  /** @param {string} [key] Given by a set, whose boards take turns on the screen. */
  function onScreen(key) {
    if (key) watchOtherRounds(key);
    if (Object.keys(resultsOn(date)).length === 0) return;
    withStrings(import("./best-result.js"))
      .then(({ drawBest }) => drawBest(date, rulesets, current.name))
      .catch(console.warn);
  }

  /**
   * @param {DayRuleset} ruleset
   * @returns {Promise<void>}
   */
  async function mount(ruleset) {
    const { name } = ruleset;
    current = ruleset;
    noteOpened(date);
    const page = {
      subject: { day: date, ruleset: name },
      onScreen,
      extras: async (/** @type {HTMLElement} */ feedback) => (await import("./result-extras.js")).dailyExtras(date, rulesets, name, feedback),
    };
    const remount = () => current === ruleset && mount(ruleset);
    const begun = loadPlay(date, name);
    // A play that has begun needs no dealing.
    const fresh = begun && !ruleset.boards ? begun : await freshPlay(date, ruleset);
    const { playSet } = isSet(ruleset.rules) && !begun ? await import("./play-set.js") : {};
    if (current !== ruleset) return;
    if (playSet) return playSet(stage, date, { ...ruleset, boards: fresh.boards }, page, { onResult: () => drawResults(), remount });

    /** @param {import("../../progress/format.js").Outcome} outcome */
    function record(outcome) {
      recordResult(date, name, outcome);
      drawResults();
    }
    const host = dayHost(date, { name, fresh, firstView: ruleset.first_view, result: () => resultsOn(date)[name], record, remount });
    await mountPlay(stage, { ...host, ...page });
  }

  /** @param {DayRuleset} ruleset */
  function pick(ruleset) {
    mounting = mount(ruleset);
    mounting.catch((error) => current === ruleset && setChildren(stage, failure(error)));
    watchOtherRounds(ruleset.name);
  }

  const drawResults = mountPicker(rulesets, pick, () => resultsOn(date));
  onChangeElsewhere(() => loadStoredDay(date).then(drawResults, console.warn));
  return mounting;
}
