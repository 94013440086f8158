//! The step-cost model with its weights left open, for the program that fits them.

use alloc::vec::Vec;

pub use super::cost::FEATURE_COUNT;
use super::cost::{Feature, describe};
use super::{Effort, Solver};
use crate::puzzle::{Board, Ruleset};

/// The weights on the size of numbers. They must not be negative, or boards with larger numbers
/// than those in the data would be rated as easier.
pub const SIZE_WEIGHTS: core::ops::Range<usize> =
    Feature::LargestNumber as usize..Feature::LastStep as usize;

/// One solution. Its cost is `fixed`, plus each amount times its feature's weight.
pub struct Description {
    /// The part of the cost that no weight scales.
    pub fixed: f32,
    /// The amount of each feature in the solution.
    pub amounts: [f32; FEATURE_COUNT],
}

/// Describes every solution of a board.
pub fn describe_solutions(board: &Board, ruleset: &Ruleset) -> Vec<Description> {
    let solver = Solver::for_tiles(board.tiles(), ruleset, Effort::Thorough);
    let description = |tree| {
        let mut amounts = [0.0; FEATURE_COUNT];
        let add = |feature: usize, amount| amounts[feature] += amount;
        let fixed = describe(&solver.operands, tree, board.target(), add);
        Description { fixed, amounts }
    };
    solver.solutions(board.target()).into_iter().map(description).collect()
}
