// Which of a day's levels the player left in the middle of a board.
import { isBegun, parsePlayKey, resultOfPlay } from "../progress/format.js";

/**
 * The names of the levels that have a play which has begun and has no result.
 * @param {import("../progress/format.js").Day} day
 */
export const levelsInPlay = ({ plays, results }) =>
  Object.entries(plays).flatMap(([key, play]) => (isBegun(play) && !resultOfPlay(results, key) ? parsePlayKey(key).name : []));
