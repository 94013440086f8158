// Offers a sheet's homework link, or says why it has none.
import { homeworkUrl, MAX_BOARDS } from "../../classroom/homework-link.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";
import { shareFeedback } from "../../result/challenge.js";
import { copy } from "../../result/share.js";
import { button } from "../../ui/controls.js";

/**
 * The link has no title, since a title may give the seed away.
 * @param {import("./dealing.js").NamedSheet} namedSheet
 */
export function homeworkOffer({ sheet, saved }) {
  if (!sheet.homework || !saved) return [h("p", { class: "remark" }, t(`homework.offer.${sheet.gap ? "has_gaps" : "too_many"}`, { limit: MAX_BOARDS }))];
  const url = homeworkUrl(saved);
  const feedback = shareFeedback();
  return [button(t("homework.offer.copy"), () => copy({ text: "", url }, feedback)), h("a", { href: url }, t("homework.offer.open")), feedback];
}
