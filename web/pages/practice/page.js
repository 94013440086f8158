// The script of /practice/: endless boards from the dealer, kept apart from the daily results.
import { rulesets } from "../../classroom/rulesets.js";
import { byId, h, icon, setAttributes, setChildren } from "../../lib/dom.js";
import { ask, isSet } from "../../engine/engine.js";
import { failure, mountPlay } from "../../games/mount.js";
import { waitForEngine } from "../../play/engine-arrival.js";
import { startPage } from "../../play/start-page.js";
import { mountPicker } from "../../play/picker.js";
import { loadPractice, savePractice } from "../../progress/undated-plays.js";
import { challengeLink, shareFeedback } from "../../result/challenge.js";
import { t } from "../../lib/strings.js";
import { button } from "../../ui/controls.js";
import { guardedButton } from "../../ui/guarded-button.js";
import { confirmFirst } from "../../ui/dialogs.js";
import { ideaName } from "../../ui/explanation.js";
import { ideaInAddress, ideaPicker, putIdeaInAddress } from "./idea-picker.js";
import { largeNumbersPicker } from "./large-numbers.js";
import { deal, isUnderWay, isWorthOpening, practiceSet } from "./plays.js";

/** @import { NamedRuleset } from "../../lib/site.js" */
/** @import { Host } from "../../play/session.js" */
/** @import { Play } from "../../progress/format.js" */

const LINK_ICON = "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1";
const DEAL_ICON = "M19 12a7 7 0 1 1-2.5-5.4L19 9m0-5v5h-5";

const stage = byId("stage");
const tools = h("div", { class: "tools" });
const feedback = shareFeedback();
const ideaNotice = h("div", { role: "status" });

/**
 * @param {string | undefined} idea The idea in play.
 * @param {boolean} isRefused Whether another idea was asked for, and could not be dealt.
 */
function announceIdea(idea, isRefused) {
  if (isRefused) setChildren(ideaNotice, h("p", { class: "notice" }, t("result.practice.idea_missing")));
  else if (idea) setChildren(ideaNotice, h("p", { class: "notice practising" }, t("result.practice.idea_chosen", { idea: ideaName(idea) })));
  else setChildren(ideaNotice);
}

/**
 * Shrinks a control to an icon where there is no room for its words.
 * @param {HTMLElement} control
 * @param {string} drawing
 */
const asTool = (control, drawing) => setChildren(setAttributes(control, { title: control.textContent }), icon(drawing), h("span", {}, control.textContent));

/** @param {NamedRuleset} ruleset */
function practise(ruleset) {
  const label = t(isSet(ruleset.rules) ? "set.new" : `result.practice.new_${ruleset.game}`);
  const challenge = h("span");
  const large = largeNumbersPicker(ruleset, (accept) =>
    leaveGame(() => {
      accept();
      begin(ideaInAddress());
    }),
  );
  const ideas = ideaPicker((idea) => leaveGame(() => begin(idea)));
  const dealAnew = () => leaveGame(() => begin(ideaInAddress()));
  const subject = { ruleset: ruleset.name };
  const extras = () => ({ actions: [guardedButton(label, dealAnew)] });

  /**
   * @param {Play} play
   * @param {Host["onRefused"]} onRefused
   */
  const openPlay = (play, onRefused) =>
    mountPlay(stage, {
      subject,
      extras,
      onRefused,
      load: () => loadPractice(ruleset.name) ?? play,
      save: (changed) => savePractice(ruleset.name, changed),
      onBoard(board) {
        const { timeLimit } = ask("rules", { rules: play.rules });
        setChildren(challenge, asTool(challengeLink(play.rules, board, feedback, undefined, timeLimit), LINK_ICON));
      },
    });

  /** @type {typeof openPlay} */
  async function openSet(play, onRefused) {
    const { mountSet } = await import("../../games/set/game.js");
    // Another level may have been picked meanwhile.
    if (!challenge.isConnected) return;
    const { boards, results } = practiceSet(ruleset.name, play);
    await mountSet(stage, { subject, extras, results, boards: boards.map((board) => ({ ...board, onRefused })) });
  }

  /**
   * @param {string | undefined} idea The idea to practise, if any.
   * @param {Play} [saved] A play to go on with. Without one, new boards are dealt.
   */
  async function begin(idea, saved) {
    setChildren(feedback);
    // A board that is still covered cannot be shared yet.
    setChildren(challenge);
    try {
      const begun = saved && isWorthOpening(ruleset.name, saved, large.rules(), idea) ? saved : null;
      const play = begun ?? deal(ruleset.name, large.rules(), idea);
      putIdeaInAddress(play.idea);
      announceIdea(play.idea, !begun && play.idea !== idea);
      await (isSet(play.rules) ? openSet : openPlay)(play, begun && (() => begin(idea)));
      if (!ideas.element.isConnected) return;
      ideas.show(large.rules(), play.idea);
      // A link asked for an idea while another game was under way.
      if (begun && idea && idea !== play.idea) leaveGame(() => begin(idea));
    } catch (error) {
      setChildren(stage, failure(error));
    }
  }

  /** @param {() => void} onLeave Called at once, unless there is an unfinished game to ask about. */
  function leaveGame(onLeave) {
    const play = loadPractice(ruleset.name);
    if (play && isUnderWay(ruleset.name, play)) confirmFirst("result.practice.discard", onLeave);
    else onLeave();
  }

  setChildren(tools, large.element, ideas.element, asTool(button(label, dealAnew), DEAL_ICON), challenge);
  begin(ideaInAddress(), loadPractice(ruleset.name));
}

startPage(async () => {
  await waitForEngine();
  byId("heading").append(tools);
  byId("notices").append(ideaNotice, feedback);
  let isFirstPick = true;
  /** @param {NamedRuleset} ruleset */
  function onPick(ruleset) {
    // An idea is chosen for one level, and the next may not have it.
    if (!isFirstPick) putIdeaInAddress();
    isFirstPick = false;
    practise(ruleset);
  }
  mountPicker(rulesets, onPick, () => ({}), "practice-level");
});
