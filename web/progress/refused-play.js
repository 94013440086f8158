// What becomes of a saved play that the engine refuses.
import { monthOf } from "./format.js";
import { removeOldPlay } from "./old-days.js";
import { hasRecord, mergeRecord, setAside } from "./storage.js";
import { DAY, DAY_RECORD, loadDay, MONTH_RECORD, openDays } from "./store.js";

/**
 * Moves the play to an "unreadable" key, so that its level can start afresh.
 * @param {string} date
 * @param {string} key What the play is stored under.
 */
export async function setPlayAside(date, key) {
  const day = loadDay(date);
  setAside(`${DAY_RECORD}${date} ${key}`, JSON.stringify(day.plays[key]));
  delete day.plays[key];
  delete openDays.get(date)?.plays?.[key];
  mergeRecord(DAY_RECORD + date, { ...DAY, merge: () => day }, day);
  if (hasRecord(MONTH_RECORD + monthOf(date))) await removeOldPlay(date, key);
}
