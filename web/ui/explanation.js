// The words of a review: an idea's name, and the engine's sentences.
import { messageText, t } from "../lib/strings.js";

const SUM = /\S+( [+−×÷=] \S+)+/g;
/** In characters. A longer sum may not fit on one line of a phone. */
const LONGEST_UNBROKEN = 22;

/** @param {string} idea */
export const ideaName = (idea) => t(`review.idea.${idea}.name`);

/** @param {string} sum */
const keepTogether = (sum) => (sum.length > LONGEST_UNBROKEN ? sum : sum.replaceAll(" ", "\u00a0"));

/**
 * The sentences as one text, in which a short sum is never split between two lines.
 * @param {import("../engine/types.js").Message[]} sentences
 */
export const proseOf = (sentences) => sentences.map(messageText).join(" ").replace(SUM, keepTogether);
