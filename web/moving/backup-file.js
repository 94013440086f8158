// Downloads the player's whole history as a file. The page must have loaded the "pages" strings.
import { today } from "../lib/calendar.js";
import { h } from "../lib/dom.js";
import { backupFile } from "../progress/backup.js";
import { site } from "../lib/site.js";
import { t } from "../lib/strings.js";

export async function saveBackupFile() {
  const name = t("progress.backup.file_name", { title: site.title, date: today() });
  h("a", { href: URL.createObjectURL(await backupFile()), download: `${name}.json` }).click();
}
