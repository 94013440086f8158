//! Counts the boards that a ruleset's tiles and targets allow, before any dealing filter.
//!
//! The whole-number values of each smaller selection are worked out once, and shared by all that
//! contain it. Where fractions are allowed, the solver then looks for the targets still missing.

use std::collections::HashMap;
use std::fmt;

use rayon::prelude::*;

use super::search::{Effort, Solver};
use super::selections::{selection_count, selections};
use super::subsets::{Subset, Subsets, members};
use super::whole::{Combiner, ValueSet};
use crate::puzzle::{MAX_TARGET, Operands, Ruleset, StepResults};

/// The most processor time that a census may be expected to take: about a minute on two cores.
const MAX_MICROSECONDS: u64 = 120_000_000;
const MAX_SELECTIONS: u64 = 3_000_000;
const MAX_STORED_BYTES: u64 = 1 << 30;
const PROGRESS_STEPS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub selections: u64,
    pub solvable_boards: u64,
}

/// A ruleset too large to count.
#[derive(Clone, Copy, Debug)]
pub struct CensusError {
    selections: u64,
    targets: u64,
}

impl fmt::Display for CensusError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { selections, targets } = self;
        write!(
            f,
            "too large to count: up to {selections} selections of tiles, each against {targets} targets; \
             narrow the tiles or the targets, or lower tile_count"
        )
    }
}

impl std::error::Error for CensusError {}

/// Calls `on_progress` with how many more selections it has counted, and how many there are.
pub fn census(
    ruleset: &Ruleset,
    on_progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<Census, CensusError> {
    check_affordable(ruleset)?;
    let settings = ruleset.settings();
    let supply = ruleset.supply();
    let mut counter = Counter::new(ruleset);
    for size in 1..settings.tile_count {
        let smaller = selections(&supply.parts(size));
        let sets: Vec<_> = smaller.par_iter().map(|tiles| counter.value_set_of(tiles)).collect();
        counter.shared.extend(sets);
    }
    let full = selections(&supply);
    let count_batch = |batch: &[Vec<u32>]| {
        let boards: usize = batch.iter().map(|tiles| counter.count(tiles)).sum();
        on_progress(batch.len() as u64, full.len() as u64);
        boards as u64
    };
    let solvable_boards = full.par_chunks(full.len() / PROGRESS_STEPS + 1).map(count_batch).sum();
    Ok(Census { selections: full.len() as u64, solvable_boards })
}

fn check_affordable(ruleset: &Ruleset) -> Result<(), CensusError> {
    // Rough measurements for one selection, by its number of tiles.
    const VALUES: [u64; 6] = [0, 1, 4, 30, 300, 3_000];
    const MICROSECONDS: [u64; 7] = [0, 0, 1, 1, 2, 8, 60];
    const MICROSECONDS_IN_FRACTIONS: [u64; 7] = [0, 0, 1, 3, 20, 600, 30_000];

    let settings = ruleset.settings();
    let (size, highest) = (settings.tile_count, u64::from(*settings.target_range.end()));
    let targets = settings.target_range.clone().count() as u64;
    let mut microseconds = MICROSECONDS[size] * (1 + highest / 2_000);
    if settings.step_results == StepResults::Any {
        microseconds += MICROSECONDS_IN_FRACTIONS[size].min(500 + 8 * targets) + targets / 200;
    }
    let supply = ruleset.supply();
    let selections = selection_count(&supply);
    let bytes_each = 8 * VALUES[size - 1] + highest / 2;
    let stored = selection_count(&supply.parts(size - 1)).saturating_mul(bytes_each);
    if selections > MAX_SELECTIONS
        || selections * microseconds > MAX_MICROSECONDS
        || stored > MAX_STORED_BYTES
    {
        return Err(CensusError { selections, targets });
    }
    Ok(())
}

struct Counter<'a> {
    ruleset: &'a Ruleset,
    combiner: Combiner,
    /// The values of each smaller selection, by its [`key`].
    shared: HashMap<u64, ValueSet>,
}

impl<'a> Counter<'a> {
    fn new(ruleset: &'a Ruleset) -> Self {
        Self {
            ruleset,
            combiner: Combiner::new(ruleset, MAX_TARGET, u32::MAX),
            shared: HashMap::new(),
        }
    }

    fn value_set_of(&self, tiles: &[u32]) -> (u64, ValueSet) {
        let only_tile = (tiles.len() == 1).then(|| tiles[0]);
        let subsets = Subsets::new(&Operands::of_tiles(tiles));
        (key(tiles, all(tiles)), self.combiner.combine(only_tile, self.halves(tiles, &subsets)))
    }

    fn count(&self, tiles: &[u32]) -> usize {
        let settings = self.ruleset.settings();
        let targets = &settings.target_range;
        let subsets = Subsets::new(&Operands::of_tiles(tiles));
        let reached = self.combiner.targets(self.halves(tiles, &subsets));
        let mut missing = Vec::new();
        if settings.step_results == StepResults::Any {
            missing.extend(targets.clone().filter(|&target| !reached.contains(target)));
        }
        if !missing.is_empty() {
            Solver::for_tiles(tiles, self.ruleset, Effort::Thorough).retain_reachable(&mut missing);
        }
        reached.count_within(targets) + missing.len()
    }

    /// The value sets of the two parts of each split of `tiles`.
    fn halves(
        &self,
        tiles: &[u32],
        subsets: &Subsets,
    ) -> impl Iterator<Item = (&ValueSet, &ValueSet)> {
        let values = move |subset| &self.shared[&key(tiles, subset)];
        subsets.splits(all(tiles)).map(move |(small, large)| (values(small), values(large)))
    }
}

impl Solver {
    /// Keeps only the `targets` that can be made. They must be in ascending order.
    fn retain_reachable(&self, targets: &mut Vec<u32>) {
        // By the number of operands: how many searches cost as much as listing every value.
        const SEARCHES_PER_LISTING: [usize; 7] = [0, 0, 0, 0, 8, 100, 1_300];
        match targets[..] {
            [first, .., last] if targets.len() > SEARCHES_PER_LISTING[self.operands.len()] => {
                let reachable = self.targets(&(first..=last));
                targets.retain(|target| reachable.binary_search(target).is_ok());
            }
            _ => targets.retain(|&target| self.first(target).is_some()),
        }
    }
}

fn all(tiles: &[u32]) -> Subset {
    (1 << tiles.len()) - 1
}

/// A key for the values of a subset, at ten bits a tile. `tiles` must be sorted, so that equal
/// subsets of different selections share a key.
fn key(tiles: &[u32], subset: Subset) -> u64 {
    members(subset as u64).fold(0, |key, index| key << 10 | u64::from(tiles[index]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_solver_under_every_kind_of_arithmetic() {
        for operators in ["asmd", "as", "md", "sd", "am", "smd"] {
            for rest in ["positive.some.1-70", "whole.all.20-900", "any.all.3-9", "any.some.1-400"]
            {
                let text = format!("reach.5.1_1_2_3_3_7_50_900.{operators}.{rest}");
                let ruleset: Ruleset = text.parse().unwrap();
                let count = |tiles: &Vec<u32>| {
                    let solver = Solver::for_tiles(tiles, &ruleset, Effort::Thorough);
                    solver.targets(&ruleset.settings().target_range).len() as u64
                };
                let expected = selections(&ruleset.supply()).iter().map(count).sum();
                assert_eq!(
                    census(&ruleset, &|_, _| ()).map(|c| c.solvable_boards).ok(),
                    Some(expected),
                    "{text}"
                );
            }
        }
    }
}
