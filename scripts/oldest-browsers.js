/** The oldest browsers that can play. The build lowers syntax for them, and the lint allows nothing that they lack. */
export const OLDEST_BROWSERS = { safari: 16, chrome: 110, firefox: 115 };
