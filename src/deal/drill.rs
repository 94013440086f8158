//! Drills: two numbers to add, or to multiply, with the second left as a gap.

use alloc::vec::Vec;

use crate::puzzle::{Board, MIN_TILES, Operator, Ruleset};

/// The operator, if the rules make a drill. With both numbers on show there would be nothing to work out.
pub fn operator(ruleset: &Ruleset) -> Option<Operator> {
    let settings = ruleset.settings();
    let mut operators = settings.operators.iter();
    let only = operators.next().filter(|_| operators.next().is_none())?;
    (settings.tile_count == MIN_TILES && !only.is_inverse()).then_some(only)
}

/// Every question of the drill. 3 + □ and 7 + □ are two, though a game would call them one board.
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
