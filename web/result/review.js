// What the engine says about a finished board: how to find its easiest route, and how the player did.
// The engine works a review out from the play's moves, so none is stored. review-screen.js charges for opening one.
import { ask } from "../engine/engine.js";
import { parseBoard } from "../lib/board-text.js";
import { h } from "../lib/dom.js";
import { offered } from "../lib/offered-rulesets.js";
import { siteUrl } from "../lib/site.js";
import { messageText, t } from "../lib/strings.js";
import { toolLink } from "../lib/tool-links.js";
import { ideaName, proseOf } from "../ui/explanation.js";
import { labelledImage } from "../ui/pictures.js";
import { describeBoard } from "./challenge.js";

/** @import { Review } from "../engine/types.js" */
/** @import { Play } from "../progress/format.js" */

/**
 * @param {Pick<Play, "rules" | "boards"> & Partial<Play>} play
 * @param {number} index Which of the play's boards.
 */
export const reviewOf = ({ rules, boards, moves, draft, taps }, index) => ask("review", { rules, boards, index, moves, draft, taps });

/**
 * A board's tiles and target, on one line.
 * @param {string} board
 */
export function boardLine(board) {
  const { tiles, target } = parseBoard(board);
  const numbers = [...tiles.map((tile) => h("i", {}, tile)), "→", h("b", {}, target)];
  return labelledImage("numbers", t("result.forge.board", describeBoard(board)), ...numbers);
}

/**
 * An idea's name, which links to its section of the Strategy page if the menu has that page.
 * @param {string} idea
 */
export function linkedIdeaName(idea) {
  const page = siteUrl("strategy/");
  const hasPage = [...document.links].some(({ href }) => href === page);
  return hasPage ? h("a", { class: "idea", href: `${page}#${idea}` }, ideaName(idea)) : ideaName(idea);
}

/** @param {Review} review */
function ownPlay({ solution, own, ownIdea, remarks }) {
  if (remarks.length === 0) return null;
  const title = ownIdea ? t("result.review.own_idea", { idea: ideaName(ownIdea) }) : t("result.review.own_steps");
  const route = own && own.expression !== solution.expression && h("p", { class: "expression" }, own.expression);
  return h("div", { class: "own-play" }, h("h3", {}, title), route, h("p", {}, proseOf(remarks)));
}

/**
 * Everything in a review but the name of its idea, which the caller puts in a heading.
 * @param {Review} review
 * @param {string} board
 */
export function reviewCard(review, board) {
  const { solution, sentences, television } = review;
  const route = h("p", { class: "expression easiest" }, `${solution.expression} =\u00a0${parseBoard(board).target}`);
  const estimate = television && h("p", { class: "television" }, messageText(television));
  return h("section", { class: "card review" }, h("p", {}, proseOf(sentences)), route, ownPlay(review), estimate);
}

/**
 * A link to boards of one idea, if the site's practice page offers this level and the player is not practising that idea now.
 * @param {string} idea
 * @param {{rules: string, name?: string | null}} level The name finds a level whose rules have changed since the board was dealt.
 */
export function practiseLink(idea, { rules, name }) {
  const level = offered.find((ruleset) => ruleset.name === name) ?? offered.find((ruleset) => ruleset.rules === rules);
  const link = level && toolLink("practice", t("result.review.practise"), `?idea=${idea}#${encodeURIComponent(level.name)}`);
  return link && link.href !== location.href ? link : false;
}
