//! The nearest value that a player has made, under nearest scoring.

use super::step_entry::{Draft, StepEntry};
use crate::puzzle::{AvailableNumbers, Board, Expression, Ruleset, check, legal_values};

/// Only a nearer value replaces this one, so deleting or mistyping a step never loses it.
pub struct NearestSoFar<'a> {
    pub expression: Option<Expression>,
    board: Board,
    ruleset: &'a Ruleset,
}

impl<'a> NearestSoFar<'a> {
    /// A lone tile counts only if it scores. Otherwise an accidental tap on Declare at the start
    /// would end the round with no points.
    pub fn new(board: Board, ruleset: &'a Ruleset) -> Self {
        let (mut nearest, available) =
            (Self { expression: None, board, ruleset }, AvailableNumbers::new(&board));
        for &tile in &available.pieces {
            if ruleset.points(tile.value, board.target()) > Some(0) {
                nearest.consider(available.expression(tile));
            }
        }
        nearest
    }

    /// Considers the value of one whole expression, such as a saved [`Self::expression`].
    pub fn note(&mut self, expression: &str) {
        if let Some(legal) = check(&self.board, self.ruleset, expression).expression() {
            self.consider(legal);
        }
    }

    /// Considers every value that the draft makes along the way.
    pub fn search(&mut self, draft: Draft) {
        let values = if draft.is_typed() {
            legal_values(&self.board, self.ruleset, &draft.read(&self.board, self.ruleset))
        } else {
            let available = StepEntry::read(self.board, self.ruleset, draft).available;
            available.results.iter().map(|&result| available.expression(result)).collect()
        };
        for value in values {
            self.consider(value);
        }
    }

    pub fn points(&self) -> Option<u8> {
        self.ruleset.points(self.expression?.value(), self.board.target())
    }

    fn consider(&mut self, made: Expression) {
        let (settings, target) = (self.ruleset.settings(), self.board.target());
        let distance = |of: Expression| (of.value().to_float() - f64::from(target)).abs();
        let leaves_tiles_unused = (made.tree.leaves() as usize) < self.board.tiles().len();
        let can_be_declared = self.ruleset.points(made.value(), target).is_some()
            && !(settings.use_all && leaves_tiles_unused);
        if can_be_declared && self.expression.is_none_or(|best| distance(made) < distance(best)) {
            self.expression = Some(made);
        }
    }
}
