// Marks the archive's days that can be played with no network.
import { storedDays } from "../../lib/offline-days.js";
import { t } from "../../lib/strings.js";

/**
 * The answer comes late, so the links are changed in place, and one that has the focus keeps it.
 * @param {HTMLElement} calendar
 */
export async function markStoredDays(calendar) {
  const isStored = await storedDays();
  for (const link of calendar.querySelectorAll("a")) {
    if (link.classList.contains("stored") || !isStored?.(link.dataset.date ?? "")) continue;
    link.classList.add("stored");
    link.setAttribute("aria-label", t("progress.archive.stored", { day: link.getAttribute("aria-label") ?? "" }));
  }
}
