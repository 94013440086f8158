//! Drills: two numbers to add, or to multiply, with the second left as a gap.

use alloc::vec::Vec;

use crate::puzzle::{Board, MIN_TILES, Operator, Ruleset};

/// The operator, if the ruleset makes a drill: two tiles, with only `+` or only `×`. Such a board
/// would be trivial with both tiles shown, so a drill hides one.
pub fn operator(ruleset: &Ruleset) -> Option<Operator> {
    let settings = ruleset.settings();
    let mut operators = settings.operators.iter();
    let only = operators.next().filter(|_| operators.next().is_none())?;
    (settings.tile_count == MIN_TILES && !only.is_inverse()).then_some(only)
}

/// Every question of the drill. `3 + □ = 10` and `7 + □ = 10` count separately, although a game
/// would treat them as one board.
pub fn questions(ruleset: &Ruleset, operator: Operator) -> Vec<Board> {
    let (settings, supply) = (ruleset.settings(), ruleset.supply());
    let mut boards = Vec::new();
    let tiles = settings.tile_source.span();
    for given in tiles.clone() {
        for missing in tiles.clone() {
            let target = match operator {
                Operator::Add => given + missing,
                Operator::Multiply => given * missing,
                Operator::Subtract | Operator::Divide => unreachable!("{operator} makes no drill"),
            };
            if settings.target_range.contains(&target) && supply.has_hand(&[given, missing]) {
                boards.extend(Board::new(&[given, missing], target));
            }
        }
    }
    boards
}
