// Seeded choices for property tests.

/** @param {number} seed */
export function seededRandom(seed) {
  let state = seed * 7919;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  return { below, oneOf: (choices) => choices[below(choices.length)] };
}
