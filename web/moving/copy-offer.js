// The daily page's dialog that offers to copy progress found under another path of this origin.
import { byId, h, setChildren } from "../lib/dom.js";
import { BackupError } from "../progress/backup-error.js";
import { importDays } from "../progress/import.js";
import { t } from "../lib/strings.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";

/**
 * @param {string} path
 * @param {import("../progress/backup.js").Days} days
 * @param {() => void} onAnswered Once the player has refused, or the copy is stored.
 */
export function offerCopy(path, days, onAnswered) {
  async function copy() {
    const notice = byId("notices").appendChild(h("p", { class: "notice", role: "status" }, t("moving.arrival.merging")));
    try {
      if (!(await importDays(days)).isStored) return setChildren(notice, t("progress.problem.full"));
    } catch (error) {
      if (!(error instanceof BackupError)) throw error;
      return setChildren(notice, t(error.message));
    }
    onAnswered();
    // The game on the screen, its level's stars and the streak may all have changed.
    return location.reload();
  }
  const question = h("p", {}, t("moving.copy.text", { count: days.length, path }));
  openDialog(t("moving.copy.title"), question, button(t("moving.copy.refuse"), onAnswered), button(t("moving.copy.accept"), copy, "primary"));
}
