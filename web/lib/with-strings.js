import { loadAllStrings } from "./assets.js";

/**
 * Waits for a script that the first board does not need, and for the strings that such scripts use.
 * @template Module
 * @param {Promise<Module>} loading
 */
export const withStrings = async (loading) => (await Promise.all([loading, loadAllStrings()]))[0];
