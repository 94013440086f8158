/**
 * The oldest browsers that can play. The build lowers syntax for them, and the lint allows nothing that they lack.
 * To raise them, also change the feature that web/pages/boot.js looks for, and the two `old` strings in each language.
 */
export const OLDEST_BROWSERS = { safari: 16, chrome: 110, firefox: 115 };
