// The controls that take progress to another device and bring it back, and the links that arrive with some.
import { byId, setChildren, h } from "../../lib/dom.js";
import { pageUrl, readHandOver } from "../../moving/transfer-link.js";
import { findNeighbours, noteAnswered, readPlayed } from "../../moving/other-paths.js";
import { BackupError, backupLink, LINK_MARK, merge, readFile, readLink } from "../../progress/backup.js";
import { hasNews } from "../../progress/import.js";
import { share } from "../../result/share.js";
import { site } from "../../lib/site.js";
import { t } from "../../lib/strings.js";
import { saveBackupFile } from "../../moving/backup-file.js";

/** @typedef {import("../../progress/backup.js").Days} Days */

const outcome = byId("outcome");
const picker = /** @type {HTMLInputElement} */ (byId("import-file"));

/** @param {() => void} redraw */
export function offerTransfer(redraw) {
  /** @param {() => Promise<unknown>} transfer */
  const run = (transfer) => transfer().catch(showRefusal).then(redraw);

  byId("export-file").addEventListener("click", () => saveBackupFile().catch(showRefusal));
  byId("export-link").addEventListener("click", () => share({ text: "", url: backupLink() }, outcome));
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) run(() => importFile(file));
    // Or picking the same file again would not be a change.
    picker.value = "";
  });

  const openLink = () => location.hash.startsWith(LINK_MARK) && run(importLink);
  addEventListener("hashchange", openLink);
  openLink();

  /** @param {string} path */
  const copyButton = (path) => h("button", { type: "button", class: "button", onclick: () => run(() => copyFrom(path)) }, t("moving.copy.from", { path }));
  findNeighbours().then((paths) => byId("export-file").parentElement?.append(...paths.map(copyButton)), console.warn);
}

/** @param {File} file */
async function importFile(file) {
  setChildren(outcome);
  const isStored = await importDays(await readFile(file));
  if (isStored && readHandOver(location.hash)?.code === "") finishWithLink();
}

/** The link stays in the address until it has been refused or stored, so that a reload loses nothing. */
async function importLink() {
  setChildren(outcome);
  const handOver = readHandOver(location.hash);
  if (handOver?.code === "") return askForFile();
  const days = await readLink(handOver?.code ?? location.hash.slice(LINK_MARK.length));
  // An old bookmark brings the same progress at every visit.
  if (handOver && !(await hasNews(days))) return finishWithLink();
  const question = t(handOver ? "moving.arrival.text" : "progress.offer.text", { count: days.length });
  const isRefused = !(await ask(question, t("progress.offer.merge")));
  if (isRefused || (await importDays(days))) finishWithLink();
}

async function askForFile() {
  // A browser opens its file chooser only during a click.
  const isAccepted = await ask(t("moving.arrival.by_file"), t("progress.backup.import_file"), () => picker.click());
  if (isAccepted) picker.focus();
  else finishWithLink();
}

function finishWithLink() {
  const handOver = readHandOver(location.hash);
  if (handOver) location.replace(pageUrl(site.top.href, handOver.page));
  else history.replaceState(null, "", location.pathname);
}

/** @param {string} path */
async function copyFrom(path) {
  const days = await readPlayed(path);
  const isAccepted = await ask(t("moving.copy.text", { count: days.length, path }), t("moving.copy.accept"));
  if (isAccepted && (await importDays(days))) noteAnswered(path);
}

/**
 * Anyone can send a link, and a merge cannot be undone.
 * @param {string} question
 * @param {string} label Of the button that agrees.
 * @param {(() => void) | null} [onAgree]
 * @returns {Promise<boolean>}
 */
function ask(question, label, onAgree = null) {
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
async function importDays(days) {
  tell("muted", t("moving.arrival.merging"));
  const merged = await merge(days);
  if (merged.isStored) tell("good", account(merged));
  else tell("bad", t("progress.backup.not_stored"));
  return merged.isStored;
}

/** @param {import("../../progress/backup.js").Merged} merged */
function account({ days, carriedOn, kept }) {
  const counts = Object.entries({ merged: days, carried_on: carriedOn, kept }).filter(([, count]) => count > 0);
  return counts.map(([key, count]) => t(`progress.backup.${key}`, { count })).join(" ") || t("progress.backup.nothing_new");
}

/** @param {unknown} error */
function showRefusal(error) {
  if (!(error instanceof BackupError)) throw error;
  tell("bad", t(error.message));
}

/**
 * @param {"good" | "bad" | "muted"} tone
 * @param {string} text
 */
function tell(tone, text) {
  setChildren(outcome, h("p", { class: tone }, text)).scrollIntoView({ block: "nearest" });
}
