// The export and import controls, and the handling of links that carry progress.
import { byId, h, setChildren } from "../../lib/dom.js";
import { pageUrl, parseTransferLink } from "../../moving/transfer-link.js";
import { findOtherPaths, noteAnswered, readPlayedDays } from "../../moving/other-paths.js";
import { BackupError } from "../../progress/backup-error.js";
import { backupLink, decodeBackup, IMPORT_PREFIX, readBackupFile } from "../../progress/backup.js";
import { importDays, wouldChangeProgress } from "../../progress/import.js";
import { share } from "../../result/share.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { saveBackupFile } from "../../moving/backup-file.js";

/** @typedef {import("../../progress/backup.js").Days} Days */

const outcome = byId("outcome");
const picker = /** @type {HTMLInputElement} */ (byId("import-file"));

/** @param {() => void} redraw */
export function offerTransfer(redraw) {
  /** @param {() => Promise<unknown>} action */
  const run = (action) => action().catch(showRefusal).then(redraw);

  byId("export-file").addEventListener("click", () => saveBackupFile().catch(showRefusal));
  byId("export-link").addEventListener("click", () => share({ text: "", url: backupLink() }, outcome));
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) run(() => importFile(file));
    // Without this, picking the same file again would fire no `change` event.
    picker.value = "";
  });

  const openLink = () => location.hash.startsWith(IMPORT_PREFIX) && run(importLink);
  addEventListener("hashchange", openLink);
  openLink();

  /** @param {string} path */
  const copyButton = (path) => h("button", { type: "button", class: "button", onclick: () => run(() => copyFrom(path)) }, t("moving.copy.from", { path }));
  findOtherPaths().then((paths) => byId("export-file").parentElement?.append(...paths.map(copyButton)), console.warn);
}

/** @param {File} file */
async function importFile(file) {
  setChildren(outcome);
  const isStored = await importAndReport(await readBackupFile(file));
  if (isStored && parseTransferLink(location.hash)?.code === "") finishWithLink();
}

/** The link stays in the address until it has been refused or stored, so that a reload loses nothing. */
async function importLink() {
  setChildren(outcome);
  const transfer = parseTransferLink(location.hash);
  if (transfer?.code === "") return askForFile();
  const days = await decodeBackup(transfer?.code ?? location.hash.slice(IMPORT_PREFIX.length));
  // A bookmark of a moved site's old address brings the same progress at every visit, so there is no need to ask again.
  if (transfer && !(await wouldChangeProgress(days))) return finishWithLink();
  const question = t(transfer ? "moving.arrival.text" : "progress.offer.text", { count: days.length });
  const isRefused = !(await askToConfirm(question, t("progress.offer.merge")));
  if (isRefused || (await importAndReport(days))) finishWithLink();
}

async function askForFile() {
  // A browser opens its file chooser only during a click.
  const isAccepted = await askToConfirm(t("moving.arrival.by_file"), t("progress.backup.import_file"), () => picker.click());
  if (isAccepted) picker.focus();
  else finishWithLink();
}

function finishWithLink() {
  const transfer = parseTransferLink(location.hash);
  if (transfer) location.replace(pageUrl(site.top.href, transfer.page));
  else history.replaceState(null, "", location.pathname);
}

/** @param {string} path */
async function copyFrom(path) {
  const days = await readPlayedDays(path);
  const isAccepted = await askToConfirm(t("moving.copy.text", { count: days.length, path }), t("moving.copy.accept"));
  if (isAccepted && (await importAndReport(days))) noteAnswered(path);
}

/**
 * Asks before an import, because anyone can send a link and a merge cannot be undone.
 * @param {string} question
 * @param {string} label Of the button that agrees.
 * @param {(() => void) | null} [onAgree]
 * @returns {Promise<boolean>}
 */
function askToConfirm(question, label, onAgree = null) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("offer"));
  const agree = /** @type {HTMLButtonElement} */ (dialog.querySelector("[value=merge]"));
  setChildren(byId("offer-text"), question);
  setChildren(agree, label).onclick = onAgree;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(Boolean(dialog.returnValue)), { once: true });
  });
}

/**
 * Merges days, and says what came of it.
 * @param {Days} days
 * @returns {Promise<boolean>} Whether all were stored.
 */
async function importAndReport(days) {
  showOutcome("muted", t("moving.arrival.merging"));
  const report = await importDays(days);
  if (report.isStored) showOutcome("good", reportText(report));
  else showOutcome("bad", t("progress.backup.not_stored"));
  return report.isStored;
}

/** @param {import("../../progress/import.js").ImportReport} report */
function reportText({ days, furtherThere, furtherHere }) {
  const counts = Object.entries({ merged: days, carried_on: furtherThere, kept: furtherHere }).filter(([, count]) => count > 0);
  return counts.map(([key, count]) => t(`progress.backup.${key}`, { count })).join(" ") || t("progress.backup.nothing_new");
}

/** @param {unknown} error */
function showRefusal(error) {
  if (!(error instanceof BackupError)) throw error;
  showOutcome("bad", t(error.message));
}

/**
 * @param {"good" | "bad" | "muted"} tone
 * @param {string} text
 */
function showOutcome(tone, text) {
  setChildren(outcome, h("p", { class: tone }, text)).scrollIntoView({ block: "nearest" });
}
