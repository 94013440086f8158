// Finds numbers among a board's tiles, several of which may have the same value.

/**
 * A different place in `row` for each of `values`, taking the leftmost of equal ones. A value that `row` lacks is left out.
 * @param {string[]} values
 * @param {(string | null)[]} row
 */
export function placesOf(values, row) {
  /** @type {number[]} */
  const places = [];
  for (const value of values) {
    const place = row.findIndex((other, index) => other === value && !places.includes(index));
    if (place >= 0) places.push(place);
  }
  return places;
}
