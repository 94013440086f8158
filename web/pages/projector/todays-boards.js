// Today's boards, and the fragments that name them: `#reach-hard` is a level's first board, and `#reach-ladder/3` its third.
import { today } from "../../lib/calendar.js";
import { rulesetNamed, rulesets as offeredRulesets } from "../../classroom/rulesets.js";
import { levelName } from "../../classroom/descriptions.js";
import { ask, boardRules } from "../../engine/engine.js";
import { boardsOf, openDay } from "../../play/day-boards.js";
import { scheduledLevels } from "../../lib/schedule.js";
import { publishedLevel, site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";

/** @import { DayRuleset } from "../../play/day-boards.js" */

/**
 * A board of today, with its place among its level's `count` boards.
 * @typedef {import("../../classroom/board-link.js").BoardLink & {level: DayRuleset, index: number, count: number}} TodaysBoard
 */

/** @param {{rules: string}} ruleset */
export const isTimed = ({ rules }) => Boolean(ask("rules", { rules }).timeLimit);

/**
 * Today's levels. If none has a clock, the first unpublished level with a clock that the tools offer is added.
 * @returns {Promise<DayRuleset[]>}
 */
export async function todaysLevels() {
  // Before the site's first day there are no boards to fetch, so they are dealt.
  const published = today() < site.start ? scheduledLevels(site.start) : await openDay(today());
  const timed = published.some(isTimed) ? undefined : offeredRulesets.find((level) => isTimed(level) && !publishedLevel(level.name));
  return timed ? [...published, timed] : published;
}

/**
 * @param {DayRuleset} level
 * @returns {Promise<TodaysBoard[]>}
 */
export async function todaysBoards(level) {
  const boards = (await boardsOf(today(), level)).split(" ");
  return boards.map((board, index) => ({ rules: boardRules(level.rules), board, level, index, count: boards.length }));
}

/**
 * Such as "Reach · Ladder · 3 of 5".
 * @param {TodaysBoard} board
 */
export const nameOfBoard = ({ level, index, count }) =>
  count > 1 ? `${levelName(level)} · ${t("classroom.projector.place", { number: index + 1, count })}` : levelName(level);

/**
 * @param {string} name
 * @param {number} [index]
 */
export const levelFragment = (name, index = 0) => `#${encodeURIComponent(name)}${index > 0 ? `/${index + 1}` : ""}`;

/**
 * The level and the place that a fragment names, or null if it is no such fragment. An empty one names the day's first level.
 * @param {string} fragment Without its `#`.
 */
export function readLevelFragment(fragment) {
  const [, name, number = "1"] = /^([\w-]*)(?:\/(\d+))?$/.exec(fragment) ?? [];
  return name === "" || rulesetNamed(name) ? { name, index: Number(number) - 1 } : null;
}

/**
 * Today's level of that name. A ruleset that the site does not publish has no schedule, and is dealt on any day.
 * @param {string} name Empty for the day's first level.
 * @returns {Promise<DayRuleset | undefined>} Undefined if the level does not run today.
 */
async function todaysLevel(name) {
  const levels = await todaysLevels();
  if (name === "") return levels[0];
  return levels.find((level) => level.name === name) ?? (publishedLevel(name) ? undefined : rulesetNamed(name));
}

/**
 * @param {{name: string, index: number}} place
 * @returns {Promise<TodaysBoard | string>} The board, or a sentence that says why there is none.
 */
export async function todaysBoardAt({ name, index }) {
  const level = await todaysLevel(name);
  if (!level) return t("progress.schedule.absent", { level: publishedLevel(name)?.title ?? name });
  return (await todaysBoards(level))[index] ?? t("classroom.projector.no_such_board", { number: index + 1 });
}
