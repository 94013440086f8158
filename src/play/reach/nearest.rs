//! The nearest value that a player has made, under nearest scoring.

use super::step_entry::{Draft, Slate};
use crate::puzzle::{AvailableNumbers, Board, Expression, Ruleset, check, legal_values};

/// The nearest value so far. Nothing but a nearer one replaces it.
pub struct Nearest<'a> {
    pub expression: Option<Expression>,
    board: Board,
    ruleset: &'a Ruleset,
}

impl<'a> Nearest<'a> {
    /// Starts from a tile only if one scores, so that a stray tap on Declare cannot throw the round away.
    pub fn new(board: Board, ruleset: &'a Ruleset) -> Self {
        let (mut nearest, available) =
            (Self { expression: None, board, ruleset }, AvailableNumbers::new(&board));
        for &tile in &available.pieces {
            if ruleset.settings().scoring.points(tile.value, board.target()) > Some(0) {
                nearest.consider(available.expression(tile));
            }
        }
        nearest
    }

    /// Takes in the value of one whole expression, as an earlier [`Self::expression`] was printed.
    pub fn note(&mut self, expression: &str) {
        if let Some(legal) = check(&self.board, self.ruleset, expression).expression() {
            self.consider(legal);
        }
    }

    /// Takes in every value that the draft makes along the way.
    pub fn search(&mut self, draft: Draft) {
        let values = match draft.is_typed() {
            true => legal_values(&self.board, self.ruleset, draft.text),
            false => {
                let available = Slate::read(self.board, self.ruleset, draft).available;
                available.results.iter().map(|&result| available.expression(result)).collect()
            }
        };
        for value in values {
            self.consider(value);
        }
    }

    pub fn points(&self) -> Option<u8> {
        self.ruleset.settings().scoring.points(self.expression?.value(), self.board.target())
    }

    fn consider(&mut self, made: Expression) {
        let (settings, target) = (self.ruleset.settings(), self.board.target());
        let distance = |of: Expression| (of.value().to_float() - f64::from(target)).abs();
        let has_tiles_over = (made.tree.leaves() as usize) < self.board.tiles().len();
        let can_be_declared = settings.scoring.points(made.value(), target).is_some()
            && !(settings.use_all && has_tiles_over);
        if can_be_declared && self.expression.is_none_or(|best| distance(made) < distance(best)) {
            self.expression = Some(made);
        }
    }
}
