// The links of /homework/, which teachers keep, so their formats cannot change.
//
//     #set1/<rules>/<board>/…/<code>            sets a sheet as homework; `sumsmith worksheet` writes this one too
//     #work1/<rules>/<board>/…/<code>/<work>/   hands in a pupil's work on that sheet
//
// The sheet's code is made from its rules and boards, so the engine can tell whether those arrived intact.
import { siteUrl } from "../lib/site.js";

/** @typedef {import("../engine/types.js").Requests["savedSheet"]} SavedSheet */

/** As many as a set can have. */
export const MAX_BOARDS = 12;

const VERSION = 1;
/** More than the longest hand-in that a pupil can make. */
const MAX_LENGTH = 500_000;

/** A link that cannot be opened. `reason` names the strings that explain it. */
export class LinkError extends Error {
  /** @param {"damaged" | "too_large" | "newer"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @param {SavedSheet} sheet */
const sheetFields = ({ rules, boards, code }) => [rules, ...boards.split(" "), code].join("/");

/** @param {SavedSheet} sheet */
export const homeworkUrl = (sheet) => siteUrl(`homework/#set${VERSION}/${sheetFields(sheet)}`);

/**
 * The closing slash keeps a chat program from taking a final `-` or `_` for punctuation.
 * @param {SavedSheet} sheet
 * @param {string} packedWork
 */
export const handInUrl = (sheet, packedWork) => siteUrl(`homework/#work${VERSION}/${sheetFields(sheet)}/${packedWork}/`);

/**
 * Splits a link of either kind. Whether the sheet is intact is for the engine to say.
 * @param {string} fragment
 * @returns {{sheet: SavedSheet, packedWork?: string}}
 * @throws {LinkError}
 */
export function parseHomeworkLink(fragment) {
  if (fragment.length > MAX_LENGTH) throw new LinkError("too_large");
  const [head = "", rules = "", ...fields] = fragment.replace(/\/$/, "").split("/");
  const [, kind, version] = /^(set|work)(\d+)$/.exec(head) ?? [];
  if (Number(version) > VERSION) throw new LinkError("newer");
  const packedWork = kind === "work" ? fields.pop() : undefined;
  const code = fields.pop();
  const hasBoards = fields.length > 0 && fields.every((field) => /^[\d,]+=\d+$/.test(field));
  if (Number(version) !== VERSION || !code || packedWork === "" || !hasBoards) throw new LinkError("damaged");
  if (fields.length > MAX_BOARDS) throw new LinkError("too_large");
  return { sheet: { rules, boards: fields.join(" "), code: code.toUpperCase() }, packedWork };
}
