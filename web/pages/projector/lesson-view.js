// Draws a lesson as large as the screen allows.
import { t } from "../../lib/strings.js";
import { h, setAttributes, setChildren } from "../../lib/dom.js";
import { placesOf } from "../../lib/places.js";
import { group } from "../../ui/controls.js";
import { setFittedNumber } from "../../ui/pictures.js";

/**
 * What a near miss is worth, so that pupils can score their own answers.
 * @param {import("../../engine/types.js").Rules["bands"]} bands
 */
function pointsScale(bands) {
  const items = bands.map(({ points, distance }) => {
    const nearness = t(`classroom.projector.round.${distance ? "band_within" : "band_exact"}`, { distance });
    return h("li", {}, h("strong", {}, t("result.score.points", { count: points })), " ", nearness);
  });
  return h("ul", { class: "points-scale", "aria-label": t("classroom.projector.round.scale") }, ...items);
}

/** @param {import("./lesson.js").Lesson} lesson */
export function lessonView({ tiles, target, isExact, task, bands, steps }) {
  const plaque = h("p", { class: "plaque" }, h("span", {}, t("play.target")), " ", setFittedNumber(h("span"), target));
  const pieces = tiles.map((value) => setFittedNumber(h("span", { class: "tile" }), value));
  const workings = h("ol", { class: "workings", "aria-label": t("result.steps") });
  const caption = h("p", { class: "caption" });
  const given = group("pieces", t("classroom.form.tiles"), ...pieces);
  const scale = bands.length > 0 && pointsScale(bands);
  const rules = h("p", { class: "rules" });
  const element = h("div", { class: "lesson" }, plaque, given, workings, caption, scale, rules);
  element.style.setProperty("--tiles", String(tiles.length));
  element.style.setProperty("--columns", String(tiles.length > 3 ? Math.ceil(tiles.length / 2) : tiles.length));
  workings.style.setProperty("--lines", String(steps.length));
  workings.style.setProperty("--length", String(Math.max(1, ...steps.map((step) => step.length))));

  /** @param {import("./lesson.js").Slide} slide */
  function draw({ kind, caption: text, earlier, steps: shown, lit, spent, explanation }) {
    const spentPlaces = placesOf(spent, tiles);
    const usedPlaces = placesOf([...spent, ...lit], tiles);
    pieces.forEach((piece, place) => setAttributes(piece, { "data-state": spentPlaces.includes(place) ? "spent" : usedPlaces.includes(place) && "lit" }));
    setAttributes(element, { "data-slide": kind });
    plaque.classList.toggle("struck", kind === "answer" && isExact);
    setAttributes(setChildren(workings, ...steps.slice(0, shown).map((step) => h("li", {}, step))), { hidden: shown === 0 });
    setChildren(caption, ...earlier.map((hint) => h("span", {}, hint, " ")), text);
    setChildren(rules, ...(explanation ? [h("strong", {}, `${explanation.idea}.`), " ", h("span", {}, explanation.text)] : [task]));
    rules.style.setProperty("--length", String(rules.textContent.length));
    caption.style.setProperty("--length", String(Math.max(1, ...[...earlier, text].map((line) => line.length))));
  }

  return { element, draw };
}

/**
 * The same board face down. Its numbers are left out, so that a screen reader cannot reach them either.
 * @param {import("./lesson.js").Lesson} lesson
 */
export function coveredView(lesson) {
  const view = lessonView({ ...lesson, tiles: lesson.tiles.map(() => "?"), target: "?" });
  view.draw(lesson.slides[0]);
  return view.element;
}
