// The settings of a timed round's clock, which a player or a teacher chooses before Start.

/** What each setting multiplies the ruleset's time limit by. */
export const CLOCK_FACTORS = { standard: 1, doubled: 2, off: 0 };
