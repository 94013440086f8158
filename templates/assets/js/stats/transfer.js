// The controls that take progress to another device and bring it back.
import { today } from "../calendar.js";
import { byId, fill, h } from "../dom.js";
import { BackupError, backupFile, backupLink, LINK_MARK, merge, readFile, readLink } from "../progress/backup.js";
import { share } from "../share.js";
import { site } from "../site.js";
import { t } from "../strings.js";

/** @typedef {import("../progress/backup.js").Days} Days */

const outcome = byId("outcome");

/** @param {() => void} redraw */
export function offerTransfer(redraw) {
  byId("export-file").addEventListener("click", exportFile);
  byId("export-link").addEventListener("click", () => share({ text: "", url: backupLink() }, outcome));

  const picker = /** @type {HTMLInputElement} */ (byId("import-file"));
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) importDays(readFile(file)).then(redraw);
    // Or picking the same file again would not be a change.
    picker.value = "";
  });

  const openLink = () => {
    if (!location.hash.startsWith(LINK_MARK)) return;
    importDays(readLink(location.hash.slice(LINK_MARK.length)).then(confirmMerge)).then(redraw);
    history.replaceState(null, "", location.pathname);
  };
  addEventListener("hashchange", openLink);
  openLink();
}

function exportFile() {
  const name = t("progress.backup.file_name", { title: site.title, date: today() });
  h("a", { href: URL.createObjectURL(backupFile()), download: `${name}.json` }).click();
}

/**
 * Anyone can send a link, and a merge cannot be undone.
 * @param {Days} days
 * @returns {Promise<Days | null>}
 */
function confirmMerge(days) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("offer"));
  fill(byId("offer-text"), t("progress.offer.text", { count: days.length }));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? days : null), { once: true });
  });
}

/** @param {Promise<Days | null>} reading */
async function importDays(reading) {
  fill(outcome);
  try {
    const days = await reading;
    if (!days) return;
    const merged = await merge(days);
    if (merged.isStored) tell("good", account(merged));
    else tell("bad", t("progress.backup.not_stored"));
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    tell("bad", t(error.message));
  }
}

/** @param {import("../progress/backup.js").Merged} merged */
function account({ days, carriedOn, kept }) {
  const counts = Object.entries({ merged: days, carried_on: carriedOn, kept }).filter(([, count]) => count > 0);
  return counts.map(([key, count]) => t(`progress.backup.${key}`, { count })).join(" ") || t("progress.backup.nothing_new");
}

/**
 * @param {"good" | "bad"} tone
 * @param {string} text
 */
function tell(tone, text) {
  fill(outcome, h("p", { class: tone }, text)).scrollIntoView({ block: "nearest" });
}
