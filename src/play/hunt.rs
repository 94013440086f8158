//! After a solve: which of a board's routes the player has found.

use alloc::vec::Vec;

use crate::puzzle::{Expression, Tree};
use crate::solve::Analysis;

#[derive(Default)]
pub struct Hunt {
    /// Every route, easiest first, and whether it has been found.
    pub routes: Vec<(Tree, bool)>,
    /// The first answer of each route found.
    pub own: Vec<Expression>,
    /// Whether the newest answer was a route not found before.
    pub last_was_new: Option<bool>,
    /// Whether a route yet to be found takes fewer tiles than any answer.
    pub shorter_exists: bool,
}

impl Hunt {
    /// `answers` are correct ones, oldest first.
    pub fn new(analysis: &Analysis, answers: &[Expression]) -> Self {
        let found: Vec<_> = answers.iter().map(|answer| analysis.route_of(answer)).collect();
        let ranked = analysis.ranked_routes().into_iter();
        let routes: Vec<_> = ranked.map(|(key, tree)| (tree, found.contains(&key))).collect();
        let fewest_tiles = answers.iter().map(|answer| answer.tree.leaves()).min().unwrap_or(0);
        let is_first = |&place: &usize| !found[..place].contains(&found[place]);
        Self {
            own: (0..answers.len()).filter(is_first).map(|place| answers[place]).collect(),
            last_was_new: found.split_last().map(|(last, earlier)| !earlier.contains(last)),
            shorter_exists: routes
                .iter()
                .any(|(tree, found)| !found && tree.leaves() < fewest_tiles),
            routes,
        }
    }
}
