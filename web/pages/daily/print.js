// Makes a day's page print as a sheet. This script is loaded only after the game, which it must not delay.
import { formatDate, puzzleNumber } from "../../lib/calendar.js";
import { levelName } from "../../classroom/descriptions.js";
import { t } from "../../lib/strings.js";
import { loadAllStrings } from "../../lib/assets.js";
import { byId } from "../../lib/dom.js";
import { ask, loadEngine } from "../../engine/engine.js";
import { builtOrDealtBoards, builtRulesets } from "../../play/day-boards.js";
import { site } from "../../lib/site.js";
import { printAsSheet } from "../../classroom/printing.js";
import { boardsPage } from "../../classroom/sheet.js";

/**
 * @param {string} date
 * @param {import("../../play/day-boards.js").DayRuleset[]} [rulesets] Left out for a day that has not opened, which a teacher may still print ahead.
 */
export async function preparePrinting(date, rulesets) {
  // `/` is built with one day's boards, which need not be this one's.
  const printed = rulesets ?? (byId("day").dataset.date === date ? builtRulesets() : []);
  await Promise.all([loadEngine(), loadAllStrings()]);
  const source = [site.title, t("play.number", { number: puzzleNumber(date) }), formatDate(date, "long")].join(" · ");

  await printAsSheet(() =>
    printed.map((ruleset) => {
      const boards = builtOrDealtBoards(date, ruleset);
      return boardsPage(levelName(ruleset), ask("rules", { rules: ruleset.rules, boards }), boards.split(" "), source);
    }),
  );
}
