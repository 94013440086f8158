// The script of /solver/. The address holds the board, so a result can be linked and Back returns to the last one.
import { boardFragment } from "../../lib/board-fragment.js";
import { parseBoard } from "../../lib/board-text.js";
import { abandonRequests, askInBackground } from "../../engine/background.js";
import { boardForm } from "../../classroom/board-form.js";
import { boardThumbnail } from "../../classroom/board-thumbnail.js";
import { currentFragment, describeBadLink, openInToolLink, readBoardLink, watchFragment } from "../../classroom/board-link.js";
import { offeredRuleset } from "../../classroom/rulesets.js";
import { errorText, taskInWords } from "../../classroom/descriptions.js";
import { t } from "../../lib/strings.js";
import { byId, h, setAttributes, setChildren } from "../../lib/dom.js";
import { startPage } from "../../play/start-page.js";
import { challengeLink, describeBoard, shareFeedback } from "../../result/challenge.js";
import { checker } from "./checker.js";
import { nearestList, routeList } from "./routes.js";

/** @typedef {import("../../classroom/board-link.js").BoardLink} BoardLink */

const EXAMPLES = [
  { name: "forge-normal", board: "3,11,5,2=56" },
  { name: "twenty-four", board: "3,3,8,8=24" },
  { name: "countdown", board: "100,75,50,25,6,3=952" },
];

const verdict = byId("verdict");
const findings = byId("findings");
const form = boardForm(t("classroom.solver.solve"), (link) => visit(link).then(() => verdict.scrollIntoView({ block: "nearest" })), showError);
const checking = checker(boardOnScreen);
/** @type {BoardLink | null} The board whose findings are on show. */
let solved = null;
/** @type {number | null} The time limit under that board's rules. */
let timeLimit = null;
const boardActions = h("div", { class: "uses" });

/** @param {Node | null} remark */
function clearResults(remark) {
  abandonRequests();
  solved = null;
  setChildren(verdict, remark);
  setChildren(findings);
  checking.forgetVerdict();
}

/**
 * @param {string} reason
 * @param {HTMLElement} [action]
 */
function showError(reason, action) {
  clearResults(h("p", { class: "remark", "data-tone": "bad" }, reason));
  setChildren(findings, action && h("p", { class: "buttons" }, action));
}

/** @param {BoardLink} link */
function visit(link) {
  if (boardFragment(link) !== location.hash) history.pushState(null, "", boardFragment(link));
  return solve(link);
}

/** @param {BoardLink} link */
const isSolved = (link) => solved !== null && boardFragment(link) === boardFragment(solved);

/** A board that was edited is solved first, so that a verdict and the routes beside it are about the same one. */
async function boardOnScreen() {
  const link = form.read();
  if (link && !isSolved(link)) await visit(link);
  if (!solved) verdict.scrollIntoView({ block: "nearest" });
  return solved;
}

/** What is played, projected or shared is the board in the form, even if it was edited after solving. */
function drawBoardActions() {
  const link = form.peek();
  if (!link) return void setChildren(boardActions);
  const feedback = shareFeedback();
  const label = t("classroom.link.share");
  const share = isSolved(link)
    ? setAttributes(challengeLink(link.rules, link.board, feedback, label, timeLimit), { id: "share" })
    : h("a", { class: "button", href: boardFragment(link), onclick: solveAndShare }, label);
  setChildren(boardActions, h("p", { class: "buttons" }, openInToolLink("board", link, "primary"), openInToolLink("projector", link), share), feedback);
}

/**
 * An edited board is solved before it is shared. If it has no solution, the page says so and shares nothing.
 * @param {MouseEvent} event
 */
async function solveAndShare(event) {
  event.preventDefault();
  await boardOnScreen();
  verdict.scrollIntoView({ block: "nearest" });
  const share = document.getElementById("share");
  share?.focus();
  share?.click();
}

function showExamples() {
  clearResults(null);
  const thumbnails = EXAMPLES.flatMap(({ name, board }) => {
    const rules = offeredRuleset(name)?.rules;
    return rules ? [boardThumbnail({ rules, board })] : [];
  });
  setChildren(findings, thumbnails.length > 0 && h("div", { class: "examples" }, h("h2", {}, t("classroom.solver.examples")), ...thumbnails));
}

/** @param {BoardLink} link */
async function solve(link) {
  const { rules, board } = link;
  const { target } = parseBoard(board);
  clearResults(h("p", { class: "remark working" }, t("classroom.solver.working")));
  try {
    const settings = await askInBackground("rules", { rules });
    const facts = [taskInWords(settings)];
    const found = await askInBackground("routes", { rules, board });
    let title = t("classroom.solver.routes", { count: found.total, target });
    if (found.rating) {
      facts.unshift(t("play.rating", { rating: found.rating }));
      timeLimit = settings.timeLimit;
      setChildren(findings, boardActions, routeList(found, await askInBackground("review", { rules, boards: board })));
    } else {
      const nearest = await askInBackground("nearestTargets", { rules, board });
      title = t("classroom.solver.none", { target });
      const remark = t(nearest.below || nearest.above ? "classroom.solver.nearest" : "classroom.solver.nothing_near");
      setChildren(findings, h("p", {}, remark), nearestList(nearest));
    }
    const given = h("p", { class: "in-print" }, t("result.forge.board", describeBoard(board)));
    setChildren(verdict, given, h("h2", {}, title), " ", h("p", { class: "muted" }, facts.join(". ")));
    checking.element.hidden = false;
    solved = link;
    drawBoardActions();
  } catch (error) {
    showError(errorText(error));
  }
}

function openAddress() {
  if (!currentFragment()) return showExamples();
  const link = readBoardLink();
  if (!link) {
    const { title, text, action } = describeBadLink();
    return showError(`${title}. ${text}`, action);
  }
  form.show(link);
  return solve(link);
}

startPage(() => {
  form.ruleset.value = offeredRuleset("countdown")?.rules ?? form.ruleset.value;
  form.ruleset.addEventListener("change", () => readBoardLink() && form.element.requestSubmit());
  form.element.addEventListener("input", checking.forgetVerdict);
  form.element.addEventListener("input", drawBoardActions);
  setChildren(byId("workbench"), form.element, checking.element);
  return watchFragment(openAddress);
});
