//! After a solve: which of a board's routes the player has found.

use alloc::vec::Vec;

use crate::puzzle::{Expression, Tree};
use crate::solve::Analysis;

#[derive(Default)]
pub struct FoundRoutes {
    /// Every route, easiest first, and whether it has been found.
    pub routes: Vec<(Tree, bool)>,
    /// The first answer of each route found.
    pub answers: Vec<Expression>,
    /// Whether the newest answer was a route not found before.
    pub last_was_new: Option<bool>,
    /// Whether the newest answer counted as already found, though it can also be read as a new route.
    pub last_was_ambiguous: bool,
}

impl FoundRoutes {
    /// `answers` are the player's correct answers, oldest first. Each is a list of the ways to read
    /// it, of which the first is credited. An answer is new only if none of its readings was found
    /// before.
    pub fn new(analysis: &Analysis, answers: &[Vec<Expression>]) -> Self {
        let (mut summary, mut found) = (Self::default(), Vec::new());
        for readings in answers {
            let is_found = |reading: &&Expression| found.contains(&analysis.route_of(reading));
            let found_before = readings.iter().filter(is_found).count();
            summary.last_was_new = Some(found_before == 0);
            summary.last_was_ambiguous = found_before > 0 && found_before < readings.len();
            if found_before == 0 {
                found.push(analysis.route_of(&readings[0]));
                summary.answers.push(readings[0]);
            }
        }
        let ranked = analysis.ranked_routes().into_iter();
        summary.routes = ranked.map(|(key, tree)| (tree, found.contains(&key))).collect();
        summary
    }
}
