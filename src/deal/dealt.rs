//! The final check on a board before it is published.

use alloc::string::ToString;

use super::DealError;
use super::filters::Graded;
use crate::puzzle::{Board, Expression, Ruleset, check};
use crate::solve::rating;

/// A dealt board, with a solution that has passed the checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Dealt {
    /// The tiles and the target.
    pub board: Board,
    /// A solution that the solver found from the board alone, independently of the dealer.
    pub solution: Expression,
    /// The difficulty on a scale from 1 to 5.
    pub rating: u8,
}

impl Graded {
    /// Solves the board again, and checks that solution as the text that a player would type.
    pub fn verify(
        &self,
        ruleset: &Ruleset,
        solve: fn(&Board, &Ruleset) -> Option<Expression>,
    ) -> Result<Dealt, DealError> {
        let Self { board, difficulty } = *self;
        let solution = solve(&board, ruleset)
            .filter(|solution| check(&board, ruleset, &solution.to_string()).is_correct())
            .ok_or(DealError::Unverified(board))?;
        Ok(Dealt { board, solution, rating: rating(difficulty, board.tiles().len()) })
    }
}
