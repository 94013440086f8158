// The script of every page of a site that has moved: takes the player, and their progress, to the new address.
import { byId, h, setAttributes, setChildren } from "../lib/dom.js";
import { BackupError } from "../progress/backup-error.js";
import { encodeBackup, wholeHistory } from "../progress/backup.js";
import { noteSite } from "../progress/store.js";
import { site } from "../lib/site.js";
import { saveBackupFile } from "../moving/backup-file.js";
import { t } from "../lib/strings.js";
import { pageUrl, transferUrl } from "../moving/transfer-link.js";
import { playedDays } from "../moving/played-days.js";

/** Half of the longest address that Firefox opens. */
const MAX_LINK_CODE = 500_000;

const message = byId("moved");
const oldTop = site.top.href;
const newTop = message.dataset.to ?? "";
const newRoot = newTop + site.root.href.slice(oldTop.length);
const page = location.href.slice(oldTop.length);
const destination = pageUrl(newTop, page);

// If the new address is inside the old one and lacks the page, the host serves the old site's 404 page. That page must not
// redirect again.
const hasArrived = newTop.startsWith(oldTop) && location.href.startsWith(newTop);

if (!hasArrived) {
  setAttributes(byId("new-address"), { href: destination });
  move().catch(showFailure);
}

async function move() {
  const days = playedDays(await wholeHistory());
  if (days.length === 0) return location.replace(destination);
  if (new URL(newTop).origin === location.origin) {
    // The new site shares this storage. `noteSite` lets it recognise these days as its own puzzles.
    noteSite();
    return location.replace(destination);
  }
  const code = encodeBackup(days);
  if (code.length > MAX_LINK_CODE) offerFile();
  else location.replace(transferUrl(newRoot, { code, page }));
}

function offerFile() {
  const advice = h("p", { role: "status" }, t("moving.moved.by_file"));
  const goOn = h("a", { class: "button", href: transferUrl(newRoot, { code: "", page }) }, t("moving.moved.go_on"));
  const save = h("button", { type: "button", class: "button primary", onclick: () => saveFile().catch(showFailure) }, t("moving.moved.save"));
  async function saveFile() {
    await saveBackupFile();
    setChildren(advice, t("moving.moved.saved"));
    save.classList.remove("primary");
    goOn.classList.add("primary");
  }
  message.append(advice, h("p", { class: "buttons" }, save, goOn));
}

/** @param {unknown} error */
function showFailure(error) {
  if (!(error instanceof BackupError)) throw error;
  message.append(h("p", { role: "alert" }, t(error.message)));
}
