// The script of /projector/: shows the board in the address, or one of today's, runs its round if it has a clock,
// and steps through its lesson.
import { today } from "../../lib/calendar.js";
import { onNewDay } from "../../lib/clock-changes.js";
import { linkErrorPanel } from "../../classroom/bad-link.js";
import { currentFragment, readBoardLink, watchFragment } from "../../classroom/board-link.js";
import { nameOfRules } from "../../classroom/rulesets.js";
import { t } from "../../lib/strings.js";
import { byId, h, setAttributes, setChildren } from "../../lib/dom.js";
import { boardRules, loadEngine } from "../../engine/engine.js";
import { startPage } from "../../play/start-page.js";
import { scheduledLevels } from "../../lib/schedule.js";
import { loadStyles } from "../../lib/assets.js";
import { button } from "../../ui/controls.js";
import { canProject } from "./board-check.js";
import { boardChooser } from "./chooser.js";
import { clockChoice } from "./clock-choice.js";
import { lessonOf } from "./lesson.js";
import { newRound } from "./round.js";
import { coveredView, lessonView } from "./lesson-view.js";
import { keepScreenAwake, toggleFullScreen } from "./screen.js";
import { levelFragment, nameOfBoard, readLevelFragment, todaysBoardAt } from "./todays-boards.js";

/** @typedef {import("../../classroom/board-link.js").BoardLink | import("./todays-boards.js").TodaysBoard} Board */
/** @typedef {import("./lesson.js").Lesson} Lesson */
/** @typedef {import("./round.js").Phase} Phase */

/** How many slides each key moves. A presenter's remote sends the page keys or the arrows. */
const MOVES = new Map([
  ...["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"].map((key) => /** @type {const} */ ([key, 1])),
  ...["ArrowLeft", "ArrowUp", "PageUp", "Backspace"].map((key) => /** @type {const} */ ([key, -1])),
  ["Home", -Infinity],
]);

/** A board with nothing in it, for the chooser's form. */
const BLANK_BOARD = "=";

const boardArea = byId("wall");
const choice = clockChoice(() => showing?.round?.cover());
/** @type {{link: Board, move: (slides: number) => void, round: ReturnType<typeof newRound> | null} | null} */
let showing = null;

/** @param {string} words */
const announce = (words) => setChildren(byId("spoken"), words);

/** @param {Board} link */
function present(link) {
  const nextBoard = "level" in link && link.index + 1 < link.count ? levelFragment(link.level.name, link.index + 1) : undefined;
  const lesson = lessonOf(link);
  const view = lessonView(lesson);
  const seconds = () => choice.secondsFor(lesson.timeLimit ?? 0);
  const round = lesson.timeLimit ? newRound({ seconds, onPhase: () => showSlide(0), announce }) : null;
  let slideIndex = 0;

  /** @param {number} wanted */
  function showSlide(wanted) {
    slideIndex = Math.max(0, Math.min(wanted, lesson.slides.length - 1));
    const [slide, next] = lesson.slides.slice(slideIndex);
    const phase = slideIndex === 0 ? round?.phase() : undefined;
    const board = setAttributes(phase === "covered" ? coveredView(lesson) : view.element, { "data-round": phase !== "untimed" && phase });
    setAttributes(byId("tool"), { "data-phase": phase });
    view.draw(slide);
    if (round && phase && phase !== "untimed") board.append(round.dial);
    else round?.dial.remove();
    if (!board.isConnected) setChildren(boardArea, board);
    announce(phase ? roundInWords(phase, lesson, seconds()) : slide.spoken);
    drawControls(phase, next?.kind ?? (nextBoard && "board"), slideIndex > 0 || Boolean(round));
  }

  /** @param {number} slides */
  function move(slides) {
    if (slides > 0 && nextBoard && slideIndex === lesson.slides.length - 1) choose(nextBoard);
    else if (!round) showSlide(slideIndex + slides);
    else if (slides > 0) round.advance() || showSlide(slideIndex + slides);
    else if (slideIndex + slides >= 0) showSlide(slideIndex + slides);
    // One accidental press of Back must not reset a running clock. Home does reset it.
    else if (round.phase() !== "running" || slides < -1) round.cover();
  }

  show(null, { link, move, round });
  showSlide(0);
}

/**
 * @param {Phase} phase
 * @param {Lesson} lesson
 * @param {number} seconds
 */
function roundInWords(phase, { tiles, target, task }, seconds) {
  if (phase === "time_up" || phase === "stopped") return t(`classroom.projector.round.${phase}`);
  if (phase === "covered") return `${t("classroom.projector.round.covered")} ${task}`;
  const board = t("classroom.projector.round.uncovered", { target, tiles: tiles.join(", ") });
  return seconds ? `${board} ${t("classroom.projector.round.seconds_left", { count: seconds })}` : board;
}

/**
 * @param {Phase | undefined} phase
 * @param {string | undefined} next The kind of slide that the next press shows.
 * @param {boolean} hasEarlier
 */
function drawControls(phase, next, hasEarlier) {
  const isInRound = phase === "covered" || phase === "running";
  const roundAction = phase === "covered" ? "round.start" : "round.stop";
  const lessonAction = next ? `next_${next}` : "finished";
  setChildren(setAttributes(byId("next"), { "aria-disabled": !next }), t(`classroom.projector.${isInRound ? roundAction : lessonAction}`));

  const focused = document.activeElement;
  setAttributes(byId("back"), { "aria-disabled": !hasEarlier, hidden: isInRound });
  choice.element.hidden = phase !== "covered";
  if (focused?.closest("[hidden]")) byId("next").focus();

  const keys = byId("remote").querySelector(".keys");
  if (keys) setChildren(keys, t(`classroom.projector.${isInRound ? `round.keys_${phase}` : "keys"}`));
}

/**
 * @param {HTMLElement | null} content
 * @param {typeof showing} [lesson]
 */
function show(content, lesson = null) {
  showing?.round?.halt();
  showing = lesson;
  setAttributes(byId("tool"), { "data-phase": null });
  setChildren(boardArea, content);
  setChildren(byId("level"), lesson && ("level" in lesson.link ? nameOfBoard(lesson.link) : nameOfRules(lesson.link.rules)));
  byId("remote").hidden = !lesson;
}

/** The board that the chooser starts with. The class can see the chooser too, so a covered board's numbers are left out. */
function boardToEdit() {
  if (!showing) return null;
  return showing.round?.phase() === "covered" ? { ...showing.link, board: BLANK_BOARD } : showing.link;
}

async function openAddress() {
  const asked = currentFragment();
  const place = readLevelFragment(asked);
  const link = place ? await todaysBoardAt(place).catch(console.warn) : readBoardLink();
  if (asked !== currentFragment()) return;
  if (place) document.getElementById("new-day")?.remove();
  if (link === undefined) return show(h("p", { class: "message", role: "alert" }, t("classroom.projector.unreachable")));
  if (typeof link === "string") return show(h("p", { class: "message", role: "alert" }, link));
  const problem = linkErrorPanel(link, canProject);
  if (problem) show(problem);
  else if (link) present(link);
}

/** Takes the focus off the buttons, so that Space goes to the next slide instead of pressing one again. */
const focusBoardArea = () => setAttributes(boardArea, { tabindex: -1 }).focus({ preventScroll: true });

/** @param {string} chosen A URL fragment. The board starts afresh, even if it is already on screen. */
function choose(chosen) {
  if (chosen === location.hash) openAddress();
  else location.hash = chosen;
  focusBoardArea();
}

/** At midnight the new day is only offered, so that the board never changes during a lesson. */
function offerNewDay() {
  const level = () => scheduledLevels(today()).find(({ rules }) => boardRules(rules) === showing?.link.rules) ?? scheduledLevels(today())[0];
  const offer = button(t("play.new_day"), () => choose(levelFragment(level().name)), "primary");
  document.getElementById("new-day")?.remove();
  byId("level").after(setAttributes(offer, { id: "new-day" }));
  announce(t("play.new_day"));
}

function onFullScreen() {
  focusBoardArea();
  toggleFullScreen();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const pressesControl = [" ", "Enter"].includes(key) && target instanceof Element && target.closest("a, button");
  const slides = MOVES.get(key);
  if (slides && !pressesControl) {
    event.preventDefault();
    // A key held down would run through the whole answer.
    if (!event.repeat) showing?.move(slides);
  } else if (key.toLowerCase() === "f" && document.fullscreenEnabled) {
    onFullScreen();
  }
}

/**
 * After a click, Space should reveal the next thing rather than press the same button again.
 * @param {string} id
 * @param {() => void} action
 */
function bindButton(id, action) {
  const element = byId(id);
  element.addEventListener("click", (event) => {
    if (event.detail > 0) element.blur();
    action();
  });
  return element;
}

startPage(async () => {
  await Promise.all([loadEngine(), loadStyles("projector-round")]);
  const openChooser = boardChooser(choose);
  bindButton("pick", () => openChooser(boardToEdit()));
  bindButton("back", () => showing?.move(-1)).before(setAttributes(choice.element, { hidden: true }));
  bindButton("next", () => showing?.move(1));
  const fullScreen = setAttributes(bindButton("full-screen", onFullScreen), { hidden: !document.fullscreenEnabled });
  document.addEventListener("fullscreenchange", () => setAttributes(fullScreen, { "aria-pressed": Boolean(document.fullscreenElement) }));
  // On a whiteboard, a finger that points at a tile must not stop the clock.
  boardArea.addEventListener("click", () => showing?.round?.phase() === "running" || showing?.move(1));
  addEventListener("keydown", onKey);
  onNewDay(offerNewDay);
  keepScreenAwake();
  await watchFragment(openAddress);
});
