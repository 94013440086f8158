// The script of /homework/: plays the sheet in the address, or shows the work that a pupil has handed in.
import { errorPanel } from "../../classroom/bad-link.js";
import { fragmentAsSent, watchFragment } from "../../classroom/board-link.js";
import { LinkError, parseHomeworkLink } from "../../classroom/homework-link.js";
import { abandonRequests, askInBackground } from "../../engine/background.js";
import { ask, EngineError } from "../../engine/engine.js";
import { failure } from "../../games/mount.js";
import { byId, setAttributes, setChildren } from "../../lib/dom.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { toolLink } from "../../lib/tool-links.js";
import { waitForEngine } from "../../play/engine-arrival.js";
import { startPage } from "../../play/start-page.js";
import { closeDialog } from "../../ui/dialogs.js";
import { markBoard } from "./marking.js";
import { playHomework } from "./play.js";
import { plainText, report } from "./report.js";
import { unpackWork } from "./work.js";

/** @import { SavedSheet } from "../../classroom/homework-link.js" */

const gamePage = byId("game-page");
const stage = byId("stage");

/**
 * A bookmark and a saved PDF take this name.
 * @param {...string} parts
 */
function setTitle(...parts) {
  document.title = [...parts, t("homework.title"), site.title].join(" · ");
}

function clearPage() {
  abandonRequests();
  closeDialog();
  setTitle();
  setAttributes(gamePage, { hidden: false, "data-game": null });
  for (const id of ["stage", "level", "start-again", "report"]) setChildren(byId(id));
}

/**
 * The rules that a sheet is played under.
 * @param {SavedSheet} sheet
 * @throws {LinkError} If the engine could not have dealt it, as when a board has no solution, or if it is not homework.
 */
async function rulesOf(sheet) {
  const opened = await askInBackground("savedSheet", sheet).catch((error) => Promise.reject(error instanceof EngineError ? new LinkError("damaged") : error));
  if (!opened.homework) throw new LinkError("damaged");
  return opened.homework;
}

/** @param {string} fragment */
async function openLink(fragment) {
  const { sheet, packedWork } = parseHomeworkLink(fragment);
  const work = packedWork && (await unpackWork(packedWork, sheet));
  if (fragment !== fragmentAsSent()) return;
  const rules = await rulesOf(sheet);
  const sheetName = t("classroom.sheet.code", { code: sheet.code });
  if (!work) {
    setTitle(sheetName);
    setChildren(byId("level"), sheetName);
    setAttributes(gamePage, { "data-game": "reach" });
    return playHomework(sheet, rules);
  }
  const boards = await Promise.all(sheet.boards.split(" ").map((board, index) => markBoard(rules, board, work.boards[index])));
  const name = plainText(work.name).trim() || t("homework.report.no_name");
  setTitle(name, sheetName);
  setAttributes(gamePage, { hidden: true });
  setChildren(byId("report"), ...report({ name, sheetName, rules: ask("rules", { rules }), boards }));
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof LinkError)) return failure(error);
  const key = error.reason === "damaged" ? "classroom.link.damaged" : `homework.link.${error.reason}`;
  return errorPanel(t(`${key}_title`), t(key), false);
}

async function openAddress() {
  clearPage();
  const fragment = fragmentAsSent();
  if (fragment) await openLink(fragment).catch((error) => setChildren(stage, explain(error)));
  else setChildren(stage, errorPanel(t("homework.link.none_title"), t("homework.link.none"), toolLink("worksheet", t("classroom.worksheet.title"))));
}

// Without housekeeping, opening a pupil's work leaves the teacher's own progress exactly as it is.
startPage(() => waitForEngine().then(() => watchFragment(openAddress)), { skipsHousekeeping: true });
