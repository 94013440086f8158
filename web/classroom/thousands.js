// Numbers as people write them, with their thousands set apart.
import { site } from "../lib/site.js";

const LOCAL_MARK = (1e6).toLocaleString(site.language).charAt(1);
const MARK = `[\\s,${LOCAL_MARK}]`;
const GROUPED = new RegExp(`^[1-9]\\d{0,2}(${MARK}\\d{3})+$`);
const ROUND_THOUSAND = new RegExp(`(\\d)${MARK}000(?!\\d)`, "g");

/**
 * The digits of text that can only be one number, such as "12,500". Other text is left as it is.
 * @param {string} text
 */
export const ungrouped = (text) => (GROUPED.test(text) ? text.replace(/\D/g, "") : text);

/**
 * The same in a list, where "1,500" is two tiles but "1,000" cannot be.
 * @param {string} text
 */
export const ungroupedInList = (text) => text.replace(ROUND_THOUSAND, (_, digit) => `${digit}000`);
