// The address that takes progress to a site whose storage this page cannot reach, and then leads on to one of its pages.
// A moved site and a frame write it, and the statistics page reads it.
import { LINK_MARK } from "../progress/backup.js";

/**
 * @typedef {object} HandOver
 * @property {string} code The progress, as `linkCode` packs it. Empty when the player brings a file.
 * @property {string} page Where the player was going, from the top of the site.
 */

const PAGE_MARK = "&then=";

/**
 * @param {string} root The address of the receiving site, in the player's language.
 * @param {HandOver} handOver
 */
export const handOverUrl = (root, { code, page }) => `${root}stats/${LINK_MARK}${code}${PAGE_MARK}${encodeURIComponent(page)}`;

/**
 * @param {string} fragment
 * @returns {HandOver | undefined}
 */
export function readHandOver(fragment) {
  if (!fragment.startsWith(LINK_MARK) || !fragment.includes(PAGE_MARK)) return undefined;
  const parts = new URLSearchParams(fragment.slice(1));
  return { code: parts.get("import") ?? "", page: parts.get("then") ?? "" };
}

/**
 * The full address of a site's page. Anyone can write a link, so a page outside the site gives way to its home page.
 * @param {string} top The site's address.
 * @param {string} page
 */
export function pageUrl(top, page) {
  const { href } = new URL(`./${page}`, top);
  return href.startsWith(top) ? href : top;
}
