// What a near miss is worth, for the room to mark its own answers by.
import { t } from "../classroom/words.js";
import { h } from "../dom.js";

/** The bands of src/puzzle/scoring.rs, only to be read out. Nothing is scored here. */
const BANDS = [
  { points: 10, distance: 0 },
  { points: 7, distance: 5 },
  { points: 5, distance: 10 },
];

export function pointsScale() {
  const bands = BANDS.map(({ points, distance }) => {
    const nearness = t(`classroom.projector.round.${distance ? "band_within" : "band_exact"}`, { distance });
    return h("li", {}, h("strong", {}, t("result.score.points", { count: points })), " ", nearness);
  });
  return h("ul", { class: "points-scale", "aria-label": t("classroom.projector.round.scale") }, ...bands);
}
