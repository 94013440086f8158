// The script of /projector/: shows the board in the address, or one of today's, and steps through its lesson.
import { faultOf } from "../classroom/bad-link.js";
import { followAddress, fragment, readLink } from "../classroom/link.js";
import { nameOfRules, rulesetNamed } from "../classroom/rulesets.js";
import { t } from "../classroom/words.js";
import { byId, fill, h, set } from "../dom.js";
import { loadEngine } from "../engine.js";
import { startPage } from "../play/page.js";
import { mountChooser, todaysBoards, todaysRulesets } from "./chooser.js";
import { lessonOf } from "./lesson.js";
import { lessonView } from "./wall.js";

/** @typedef {import("../classroom/link.js").BoardLink} BoardLink */

/** How many slides each key moves. A presenter's remote sends the page keys or the arrows. */
const MOVES = new Map([
  ...["ArrowRight", "ArrowDown", "PageDown", " ", "Enter"].map((key) => /** @type {const} */ ([key, 1])),
  ...["ArrowLeft", "ArrowUp", "PageUp", "Backspace"].map((key) => /** @type {const} */ ([key, -1])),
  ["Home", -Infinity],
]);

const wall = byId("wall");
/** @type {{link: BoardLink, move: (slides: number) => void} | null} */
let showing = null;

/** @param {BoardLink} link */
function present(link) {
  const lesson = lessonOf(link);
  const view = lessonView(lesson);
  let place = 0;

  /** @param {number} slides */
  function move(slides) {
    place = Math.max(0, Math.min(place + slides, lesson.slides.length - 1));
    const [slide, next] = lesson.slides.slice(place);
    view.draw(slide);
    fill(byId("spoken"), slide.spoken);
    set(byId("back"), { "aria-disabled": place === 0 });
    fill(set(byId("next"), { "aria-disabled": !next }), t(`classroom.projector.${next ? `next_${next.kind}` : "finished"}`));
  }

  move(0);
  show(view.element, { link, move });
}

/**
 * @param {HTMLElement} content
 * @param {typeof showing} [lesson]
 */
function show(content, lesson = null) {
  showing = lesson;
  fill(wall, content);
  fill(byId("level"), lesson && nameOfRules(lesson.link.rules));
  byId("remote").hidden = !lesson;
}

/** @param {string} name A ruleset's. With none, the day's first is taken. */
async function firstOfToday(name) {
  const published = await todaysRulesets();
  const ruleset = published.find((known) => known.name === name) ?? rulesetNamed(name) ?? published[0];
  return (await todaysBoards(ruleset))[0];
}

async function openAddress() {
  const asked = fragment();
  const link = !asked || rulesetNamed(asked) ? await firstOfToday(asked).catch(console.warn) : readLink();
  if (asked !== fragment()) return;
  if (link === undefined) return show(h("p", { class: "message", role: "alert" }, t("classroom.projector.unreachable")));
  const fault = faultOf(link);
  if (fault) show(fault);
  else if (link) present(link);
}

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(console.warn);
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
    toggleFullScreen();
  }
}

/**
 * After a click, Space should reveal the next thing rather than press the same button again.
 * @param {string} id
 * @param {() => void} action
 */
function control(id, action) {
  const button = byId(id);
  button.addEventListener("click", (event) => {
    if (event.detail > 0) button.blur();
    action();
  });
  return button;
}

startPage(async () => {
  await loadEngine();
  const openChooser = mountChooser();
  control("pick", () => openChooser(showing?.link ?? null));
  control("back", () => showing?.move(-1));
  control("next", () => showing?.move(1));
  const fullScreen = set(control("full-screen", toggleFullScreen), { hidden: !document.fullscreenEnabled });
  document.addEventListener("fullscreenchange", () => set(fullScreen, { "aria-pressed": Boolean(document.fullscreenElement) }));
  wall.addEventListener("click", () => showing?.move(1));
  addEventListener("keydown", onKey);
  await followAddress(openAddress);
});
