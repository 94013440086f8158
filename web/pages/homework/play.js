// The pupil's side of homework: the sheet as a set, handing it in, and starting again for the next pupil.
import { handInUrl } from "../../classroom/homework-link.js";
import { failure } from "../../games/mount.js";
import { mountSet } from "../../games/set/game.js";
import { slotSetHost } from "../../games/set/slot-host.js";
import { byId, h, setAttributes, setChildren } from "../../lib/dom.js";
import { t } from "../../lib/strings.js";
import { isBegun, newPlay } from "../../progress/format.js";
import { copy, share } from "../../result/share.js";
import { button } from "../../ui/controls.js";
import { confirmFirst } from "../../ui/dialogs.js";
import { MAX_NAME_LENGTH, packWork, workOn } from "./work.js";

/** @import { SavedSheet } from "../../classroom/homework-link.js" */

const SLOT = "homework";

/**
 * @param {SavedSheet} sheet
 * @param {ReturnType<typeof slotSetHost>} saved
 * @returns {(feedback: HTMLElement) => import("../../play/session.js").Extras}
 */
function handInExtras(sheet, { plays, results }) {
  // The name is never stored, so that the next pupil on a shared device cannot hand in under it.
  const name = h("input", { maxlength: MAX_NAME_LENGTH, autocomplete: "off", spellcheck: "false" });
  const message = () => ({ text: "", url: handInUrl(sheet, packWork({ name: name.value, boards: plays().map(workOn) }, sheet.code)) });
  return (feedback) => ({
    panel: h(
      "section",
      { class: "card hand-in" },
      h("h3", {}, t("homework.hand_in.title")),
      h("p", { class: "muted" }, t("homework.hand_in.text")),
      h("label", {}, t("homework.hand_in.name"), name),
      h(
        "p",
        { class: "buttons" },
        // While a board is left, the main thing to do is to play it.
        button(t("homework.hand_in.copy"), () => copy(message(), feedback), results().every(Boolean) ? "primary" : ""),
        button(t("result.share"), () => share(message(), feedback)),
      ),
    ),
  });
}

/**
 * @param {SavedSheet} sheet
 * @param {string} rules What the boards are played under.
 */
export function playHomework(sheet, rules) {
  const stage = byId("stage");
  const saved = slotSetHost(SLOT, sheet.boards.split(" ").map((board) => newPlay(rules, board)));
  const startAgain = button(t("homework.start_again"), () => confirmFirst("homework.start_again", forgetWork));
  const offerStartAgain = () => void setAttributes(startAgain, { hidden: !saved.plays().some(isBegun) });

  function forgetWork() {
    saved.restart();
    mount();
  }

  function mount() {
    offerStartAgain();
    const set = { ...saved, numbersBoards: true, offersResultAtOnce: true, extras: handInExtras(sheet, saved), onScreen: offerStartAgain };
    return mountSet(stage, set).catch((error) => setChildren(stage, failure(error)));
  }

  setChildren(byId("start-again"), startAgain);
  return mount();
}
