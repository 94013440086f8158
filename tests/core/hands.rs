//! The hands of the 24 game.

use sumsmith::Board;

/// Every hand of four cards up to `highest`, with the target 24.
pub fn hands(highest: u32) -> impl Iterator<Item = Board> {
    let from = move |lowest| lowest..=highest;
    let pairs = from(1).flat_map(move |a| from(a).map(move |b| (a, b)));
    let triples = pairs.flat_map(move |(a, b)| from(b).map(move |c| (a, b, c)));
    triples.flat_map(move |(a, b, c)| from(c).map(move |d| Board::new(&[a, b, c, d], 24).unwrap()))
}
