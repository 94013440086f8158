// While a level that has stars is being played, a line under the date shows them and shares them.
import { byId, h } from "../../lib/dom.js";
import { resultsOn } from "../../progress/store.js";
import { t } from "../../lib/strings.js";
import { shareFeedback } from "../../result/challenge.js";
import { shareDay } from "./share-day.js";

const line = h("p", { class: "offer" });
const feedback = shareFeedback();

/**
 * Shows the line if the stage has a playing screen for a level with stars, and otherwise removes it.
 * @param {string} date
 * @param {import("../../lib/site.js").NamedRuleset[]} rulesets
 * @param {string} name The ruleset on the stage.
 */
export function drawBest(date, rulesets, name) {
  line.remove();
  feedback.remove();
  const { stars: count, boards } = resultsOn(date)[name] ?? {};
  // A set's strip leads to its result.
  if (!count || boards || !byId("stage").querySelector(".game")) return;
  const onclick = () => shareDay(date, rulesets, name, feedback);
  const spoken = t("result.share_best", { stars: t("play.stars", { count }) });
  line.replaceChildren(h("button", { type: "button", "aria-label": spoken, onclick }, t("result.share_best", { stars: "★".repeat(count) })));
  feedback.replaceChildren();
  // Only the first offer under the date is visible, so this one goes after any offer of a new day.
  (document.getElementById("new-day") ?? byId("day-title")).after(line);
  byId("notices").append(feedback);
}
