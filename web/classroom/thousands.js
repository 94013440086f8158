// Removes thousands separators from typed numbers.
import { site } from "../lib/site.js";

const LOCAL_SEPARATOR = (1e6).toLocaleString(site.language).charAt(1);
const SEPARATOR = `[\\s,${LOCAL_SEPARATOR}]`;
const GROUPED = new RegExp(`^[1-9]\\d{0,2}(${SEPARATOR}\\d{3})+$`);
const ROUND_THOUSAND = new RegExp(`(\\d)${SEPARATOR}000(?!\\d)`, "g");

/**
 * Removes the separators from text that is a single number, such as "12,500". Other text is returned unchanged.
 * @param {string} text
 */
export const stripThousands = (text) => (GROUPED.test(text) ? text.replace(/\D/g, "") : text);

/**
 * Removes separators within a list of tiles. There "1,500" means two tiles, but "1,000" can only be one.
 * @param {string} text
 */
export const stripThousandsInList = (text) => text.replace(ROUND_THOUSAND, (_, digit) => `${digit}000`);
