// Removes thousands separators from typed numbers.
import { site } from "../lib/site.js";

const LOCAL_MARK = (1e6).toLocaleString(site.language).charAt(1);
const MARK = `[\\s,${LOCAL_MARK}]`;
const GROUPED = new RegExp(`^[1-9]\\d{0,2}(${MARK}\\d{3})+$`);
const ROUND_THOUSAND = new RegExp(`(\\d)${MARK}000(?!\\d)`, "g");

/**
 * Removes the separators from text that is a single number, such as "12,500". Other text is returned unchanged.
 * @param {string} text
 */
export const ungrouped = (text) => (GROUPED.test(text) ? text.replace(/\D/g, "") : text);

/**
 * Removes separators within a list of tiles. There "1,500" means two tiles, but "1,000" can only be one.
 * @param {string} text
 */
export const ungroupedInList = (text) => text.replace(ROUND_THOUSAND, (_, digit) => `${digit}000`);
