// Selects the days that are worth transferring.
import { isBegun } from "../progress/format.js";

/**
 * Leaves out the days that were only opened.
 * @param {import("../progress/backup.js").Days} days
 */
export const playedDays = (days) =>
  days.filter(([, { plays, results, help }]) => Object.keys({ ...results, ...help }).length > 0 || Object.values(plays).some(isBegun));
