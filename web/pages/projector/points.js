// What a near miss is worth, for the room to mark its own answers by.
import { t } from "../../lib/strings.js";
import { h } from "../../lib/dom.js";

/** @param {import("../../engine/types.js").Rules["bands"]} bands */
export function pointsScale(bands) {
  const items = bands.map(({ points, distance }) => {
    const nearness = t(`classroom.projector.round.${distance ? "band_within" : "band_exact"}`, { distance });
    return h("li", {}, h("strong", {}, t("result.score.points", { count: points })), " ", nearness);
  });
  return h("ul", { class: "points-scale", "aria-label": t("classroom.projector.round.scale") }, ...items);
}
