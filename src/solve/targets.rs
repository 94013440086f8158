//! Which whole numbers a set of tiles can make.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::whole::{Bits, whole_targets};
use super::{Effort, Solver};
use crate::puzzle::{Board, MAX_TARGET, Ruleset, StepResults, Tiles};

/// The targets in the ruleset's range that the tiles can make, in ascending order.
pub fn reachable_targets(tiles: &Tiles, ruleset: &Ruleset) -> Vec<u32> {
    let range = &ruleset.settings().target_range;
    match ruleset.settings().step_results {
        StepResults::Any => Solver::for_tiles(tiles, ruleset, Effort::Quick).targets(range),
        StepResults::Positive | StepResults::Whole => whole_targets(tiles, ruleset).within(range),
    }
}

/// The closest targets below and above the board's own that its tiles can make.
pub fn nearest_targets(board: &Board, ruleset: &Ruleset) -> (Option<u32>, Option<u32>) {
    let solver = Solver::for_tiles(board.tiles(), ruleset, Effort::Quick);
    let targets = solver.targets(&(1..=MAX_TARGET));
    let below = targets.iter().rfind(|&&target| target < board.target());
    let above = targets.iter().find(|&&target| target > board.target());
    (below.copied(), above.copied())
}

impl Solver {
    /// The whole numbers in `range` that can be made, in ascending order.
    pub fn targets(&self, range: &RangeInclusive<u32>) -> Vec<u32> {
        let mut reached = Bits::new(*range.end());
        self.each_value(&mut |value| reached.insert(value.to_whole().unwrap_or(0)));
        reached.within(range)
    }
}
