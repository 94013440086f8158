//! A board's easiest solution and difficulty, as the commands and the review page show them.

use crate::puzzle::{Board, Expression, Ruleset};
use crate::solve::{Idea, analyse};

pub struct BoardReport {
    /// The first route, which is the one that `sumsmith solve` prints.
    pub easiest: Expression,
    pub routes: usize,
    pub difficulty: f64,
    pub rating: u8,
    pub idea: Idea,
    pub solve_rate: Option<f64>,
}

impl BoardReport {
    /// # Panics
    ///
    /// If the board has no solution. Every board in a schedule has one.
    pub fn of(board: &Board, ruleset: &Ruleset) -> Self {
        let analysis = analyse(board, ruleset).expect("the board has been verified");
        Self {
            easiest: analysis.easiest(),
            routes: analysis.route_count(),
            difficulty: analysis.difficulty(),
            rating: analysis.rating(),
            idea: analysis.idea(),
            solve_rate: analysis.solve_rate(),
        }
    }
}
