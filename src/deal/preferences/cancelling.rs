//! Recognises boards such as `12,1,5,5=13`, where two equal tiles need only be got rid of.

use crate::puzzle::{Board, Number, Operands, Operator, Ruleset};
use crate::solve::{Effort, Solver};

/// Whether some solution gets rid of two equal tiles. However they are bracketed, a tile that is
/// added and then subtracted acts as a 0, and one that multiplies and then divides acts as a 1.
pub fn can_cancel(board: &Board, ruleset: &Ruleset) -> bool {
    let (tiles, settings) = (board.tiles().sorted(), ruleset.settings());
    let is_solvable_with = |pair: usize, stand_in: Number| {
        let rest = tiles[..pair].iter().chain(&tiles[pair + 2..]).map(|&tile| tile.into());
        let operands: Operands = rest.chain([stand_in]).collect();
        let solver = Solver::new(operands, ruleset.arithmetic(), settings.use_all, Effort::Quick);
        solver.first(board.target()).is_some()
    };
    let stand_ins = [(Operator::Subtract, Number::ZERO), (Operator::Divide, Number::ONE)];
    (0..tiles.len() - 1).filter(|&pair| tiles[pair] == tiles[pair + 1]).any(|pair| {
        stand_ins.iter().any(|&(operator, stand_in)| {
            settings.operators.contains(operator) && is_solvable_with(pair, stand_in)
        })
    })
}
