// Boards whose routes are known, as the fragments of links.

const FORGE = "forge.4.1-20.asmd.whole.all.10-60";
const FRACTIONS = "reach.4.1-13.asmd.any.all.24-24";

export const FORGE_LINK = `#${FORGE}/3,11,5,2=56/`;
export const FORGE_BOARD = { tiles: [3, 11, 5, 2], solution: "(11 - 3) * (5 + 2)" };

/** Its one route is 8 ÷ (3 − 8 ÷ 3). */
export const REACH_LINK = `#${FRACTIONS}/3,3,8,8=24/`;
export const UNSOLVABLE_LINK = `#${FRACTIONS}/1,1,1,1=24/`;
export const SIX_TILE_LINK = "#countdown/100,75,50,25,6,3=952";

const COUNTDOWN = "reach.6.1_1_2_2_3_3_4_4_5_5_6_6_7_7_8_8_9_9_10_10_25_50_75_100.asmd.positive.some.100-999";

/** @param flags Such as ".nearest.t30". */
export const countdownLink = (flags) => `#${COUNTDOWN}${flags}/100,75,50,25,6,3=952/`;

/** The widest tiles and target that a board can have. */
export const WIDEST_LINK = "#reach-hard/1000,1000,999,999,998,998=1000000";

export const DAMAGED_LINKS = [
  `#${FORGE}/3,11,5`,
  `#${FORGE}/3,11,5,2=`,
  `#${FORGE}/3,11,5,2=5`,
  `#${FORGE}/3,11,5,2=56`,
  `#${FORGE}/3,11,5,2=56%201,2=3/`,
  `#${FORGE}/3,11,5,2000=56/`,
  `#${FORGE.slice(0, 14)}/3,11,5,2=56/`,
  "#%E0%A4%A",
  "#<b>bold</b>/1,2=3/",
];
