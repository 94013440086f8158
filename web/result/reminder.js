// The button that saves a daily reminder for the player's own calendar.
import { h } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { t } from "../lib/strings.js";
import { button } from "../ui/controls.js";
import { reminderFile } from "./reminder-file.js";

function saveReminder() {
  const summary = t("result.reminder.summary", { title: site.title });
  const file = reminderFile({ summary, url: site.root.href, id: `daily-reminder@${site.top.host}${site.top.pathname}`, now: Date.now() });
  // Safari on iOS opens a file in Calendar only if the file has this type.
  const href = URL.createObjectURL(new Blob([file], { type: "text/calendar" }));
  h("a", { href, download: `${t("result.reminder.file_name", { title: site.title })}.ics` }).click();
}

export const reminderButton = () => button(t("result.reminder.add"), saveReminder);
