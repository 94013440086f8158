// Plays one day's rulesets, saving each move and result under that date.
import { byId, fill } from "../dom.js";
import { newPlay } from "../progress/format.js";
import { loadDay, loadPlay, noteOpened, onChangeElsewhere, recordResult, resultsOn, savePlay, setPlayAside } from "../progress/store.js";
import { boardsOf } from "./day.js";
import { failure, mountPlay } from "./mount.js";
import { mountPicker } from "./picker.js";

/** @typedef {import("./day.js").DayRuleset} DayRuleset */

/**
 * @param {string} date
 * @param {DayRuleset[]} rulesets
 * @returns {Promise<void>} Resolves when the first board can be played.
 */
export function playDay(date, rulesets) {
  const stage = byId("stage");
  /** @type {DayRuleset} */
  let current;
  let mounting = Promise.resolve();

  /** @param {DayRuleset} ruleset */
  async function mount(ruleset) {
    const { name, rules } = ruleset;
    current = ruleset;
    noteOpened(date);
    // A play that has begun keeps its boards, whatever the site has been rebuilt with since.
    const begun = loadPlay(date, name);
    const play = begun ?? newPlay(rules, await boardsOf(date, ruleset));
    if (current !== ruleset) return;
    const startAfresh = () => {
      setPlayAside(date, name);
      return current === ruleset && mount(ruleset);
    };
    await mountPlay(stage, {
      subject: { day: date, ruleset: name },
      load: () => loadPlay(date, name) ?? play,
      save: (changed) => savePlay(date, name, changed),
      help: () => loadDay(date).help[name],
      onRefused: begun && startAfresh,
      onFinish(stars, score) {
        recordResult(date, name, stars, score);
        drawResults();
      },
      onScreen() {
        if (Object.keys(resultsOn(date)).length === 0) return;
        import("../result/best.js").then(({ drawBest }) => drawBest(date, rulesets, current.name)).catch(console.warn);
      },
      extras: async (feedback) => (await import("../result/daily.js")).dailyExtras(date, rulesets, name, feedback),
    });
  }

  /** @param {DayRuleset} ruleset */
  function pick(ruleset) {
    mounting = mount(ruleset);
    mounting.catch((error) => current === ruleset && fill(stage, failure(error)));
  }

  const drawResults = mountPicker(rulesets, pick, () => resultsOn(date));
  onChangeElsewhere(drawResults);
  return mounting;
}
