//! What an editor is told about a board.

use crate::puzzle::{Board, Expression, Ruleset};
use crate::solve::analyse;

pub struct BoardReport {
    /// The first route, which is the one that `sumsmith solve` prints.
    pub easiest: Expression,
    pub routes: usize,
    pub difficulty: f64,
    pub rating: u8,
}

impl BoardReport {
    /// # Panics
    /// If the board has no solution. Each in a schedule has been through the checker.
    pub fn of(board: &Board, ruleset: &Ruleset) -> Self {
        let analysis = analyse(board, ruleset).expect("the board has been verified");
        let routes = analysis.routes();
        Self {
            easiest: routes[0],
            routes: routes.len(),
            difficulty: analysis.difficulty(),
            rating: analysis.rating(),
        }
    }
}
