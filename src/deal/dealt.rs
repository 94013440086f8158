//! The final check on a board before it is published.

use alloc::string::ToString;

use super::DealError;
use super::graded::Graded;
use crate::puzzle::{Board, Expression, Ruleset, check};
use crate::solve::rating;

/// A dealt board, with a solution that has passed the checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Dealt {
    /// The tiles and the target.
    pub board: Board,
    /// The easiest solution, which the solver found from the board alone.
    pub solution: Expression,
    /// The difficulty on a scale from 1 to 5.
    pub rating: u8,
}

impl Dealt {
    /// A number fact of two tiles, if the checker accepts `answer`. A fact has the lowest rating.
    pub(super) fn fact(board: Board, ruleset: &Ruleset, answer: &str) -> Option<Self> {
        let verdict = check(&board, ruleset, answer);
        let solution = verdict.expression().filter(|_| verdict.is_correct())?;
        Some(Self { board, solution, rating: 1 })
    }
}

impl Graded {
    /// Checks the solver's solution as the text that a player would type.
    pub fn verify(&self, ruleset: &Ruleset) -> Result<Dealt, DealError> {
        let (board, solution) = (self.board, self.solution());
        if !check(&board, ruleset, &solution.to_string()).is_correct() {
            return Err(DealError::Unverified(board));
        }
        Ok(Dealt { board, solution, rating: rating(self.difficulty, board.tiles().len()) })
    }
}
