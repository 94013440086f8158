// Which entry mode Reach opens in. The head start asks too, so this module imports nothing that draws.
import { site } from "../../lib/site.js";

/** Where the player's choice is stored. */
export const ENTRY_SLOT = "way";

/**
 * The player's choice wins over the publisher's, and that over what suits the device.
 * @param {unknown} chosen What `ENTRY_SLOT` holds.
 */
export function entryModeFor(chosen) {
  if (chosen === "steps" || chosen === "expression") return chosen;
  return site.entry ?? (matchMedia("(pointer: coarse)").matches ? "steps" : "expression");
}
