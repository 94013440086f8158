//! Which whole numbers a set of tiles can make.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Effort, Solver, whole_targets};
use crate::puzzle::{Board, MAX_TARGET, Ruleset, StepResults, Tiles};

/// The targets in the ruleset's range that the tiles can make, in rising order.
pub fn reachable_targets(tiles: &Tiles, ruleset: &Ruleset) -> Vec<u32> {
    let range = &ruleset.settings().target_range;
    match ruleset.settings().step_results {
        StepResults::Any => Solver::for_tiles(tiles, ruleset, Effort::Thorough).targets(range),
        StepResults::Positive | StepResults::Whole => {
            let reached = whole_targets(tiles, ruleset);
            range.clone().filter(|&target| reached.contains(target)).collect()
        }
    }
}

/// The closest targets below and above the board's own that its tiles can make.
pub fn nearest_targets(board: &Board, ruleset: &Ruleset) -> (Option<u32>, Option<u32>) {
    let solver = Solver::for_tiles(board.tiles(), ruleset, Effort::Thorough);
    let targets = solver.targets(&(1..=MAX_TARGET));
    let below = targets.iter().rfind(|&&target| target < board.target());
    let above = targets.iter().find(|&&target| target > board.target());
    (below.copied(), above.copied())
}

impl Solver {
    pub fn targets(&self, range: &RangeInclusive<u32>) -> Vec<u32> {
        let first = *range.start();
        let mut reached = vec![false; (range.end() - first + 1) as usize];
        let mut targets = Vec::new();
        self.each_value(&mut |value| {
            let place = value.to_whole().and_then(|v| usize::try_from(v - i64::from(first)).ok());
            if let Some(reached) = place.and_then(|place| reached.get_mut(place)) {
                *reached = true;
            }
        });
        targets
            .extend(range.clone().zip(reached).filter_map(|(target, hit)| hit.then_some(target)));
        targets
    }
}
