// A transfer link carries progress to a site whose storage this page cannot reach, and names the page to open next.
// A moved site and an embedded game write such links, and the statistics page reads them.
import { IMPORT_PREFIX } from "../progress/backup.js";

/**
 * @typedef {object} Transfer
 * @property {string} code The progress, as `encodeBackup` packs it. Empty when the player brings a file.
 * @property {string} page Where the player was going, relative to the site's root.
 */

const PAGE_PARAMETER = "&then=";

/**
 * @param {string} root The address of the receiving site, in the player's language.
 * @param {Transfer} transfer
 */
export const transferUrl = (root, { code, page }) => `${root}stats/${IMPORT_PREFIX}${code}${PAGE_PARAMETER}${encodeURIComponent(page)}`;

/**
 * @param {string} fragment
 * @returns {Transfer | undefined}
 */
export function parseTransferLink(fragment) {
  if (!fragment.startsWith(IMPORT_PREFIX) || !fragment.includes(PAGE_PARAMETER)) return undefined;
  const parts = new URLSearchParams(fragment.slice(1));
  return { code: parts.get("import") ?? "", page: parts.get("then") ?? "" };
}

/**
 * The full URL of a page of the site. Anyone can write a link, so a page outside the site is replaced by the home page.
 * @param {string} top The site's address.
 * @param {string} page
 */
export function pageUrl(top, page) {
  const { href } = new URL(`./${page}`, top);
  return href.startsWith(top) ? href : top;
}
