//! Finds which targets can be made without fractions. It tracks only sets of values and no
//! expressions, which is several times faster than the solver.

mod bits;
mod value_set;

use alloc::vec::Vec;

pub use self::bits::Bits;
pub use self::value_set::{Combiner, ValueSet};
use super::subsets::{SUBSET_COUNT, Subset, Subsets};
use crate::puzzle::{Operands, Operator, Ruleset, Tiles};

/// The largest value kept in a bit set. Larger ones are too sparse to be worth a bit each.
const DENSE_LIMIT: u32 = 4_000;

/// The targets in the ruleset's range that `tiles` can make with no fraction on the way. The set
/// may also contain numbers outside that range.
pub fn whole_targets(tiles: &Tiles, ruleset: &Ruleset) -> Bits {
    let ceiling = whole_ceiling(tiles, ruleset);
    if ceiling < *ruleset.settings().target_range.start() {
        return Bits::default();
    }
    let tiles = tiles.sorted();
    let subsets = Subsets::new(&Operands::of_tiles(&tiles));
    let combiner = Combiner::new(ruleset, ceiling, DENSE_LIMIT);
    let mut sets: Vec<ValueSet> = (0..SUBSET_COUNT).map(|_| ValueSet::default()).collect();
    for subset in (1..tiles.len() as u32).flat_map(|size| subsets.of_size(size)) {
        let only_tile = subset.is_power_of_two().then(|| tiles[subset.ilog2() as usize]);
        let splits = subsets.splits(subset).map(|(small, large)| (&sets[small], &sets[large]));
        sets[subset] = combiner.combine(only_tile, splits);
    }
    let all: Subset = (1 << tiles.len()) - 1;
    combiner.targets(subsets.splits(all).map(|(small, large)| (&sets[small], &sets[large])))
}

/// An upper bound on what `tiles` can make by steps whose results are whole and not negative.
pub fn whole_ceiling(tiles: &[u32], ruleset: &Ruleset) -> u32 {
    let (operators, tiles) = (ruleset.settings().operators, tiles.iter().copied());
    let ceiling_with = |operator| match operator {
        // Adding 1 gains more than multiplying by it, but no more than doubling.
        Operator::Multiply => tiles.clone().map(|tile| tile.max(2)).fold(1, u32::saturating_mul),
        Operator::Add => tiles.clone().sum(),
        Operator::Subtract | Operator::Divide => tiles.clone().max().unwrap_or(0),
    };
    operators.iter().map(ceiling_with).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::{Effort, Solver};

    #[test]
    fn agrees_with_the_solver_under_every_kind_of_arithmetic() {
        let hands: [&[u32]; 6] = [
            &[7, 1],
            &[5, 5, 1],
            &[900, 1, 3, 3],
            &[2, 1000, 1, 50, 2],
            &[9, 1, 1, 9, 4, 25],
            &[100, 75, 50, 25, 6, 3],
        ];
        for operators in ["asmd", "as", "md", "sd", "am", "smd"] {
            for rest in ["positive.some.1-70", "whole.all.20-999", "whole.some.900-90000"] {
                let ruleset: Ruleset = format!("reach.5.1-9.{operators}.{rest}").parse().unwrap();
                let range = &ruleset.settings().target_range;
                for tiles in hands {
                    let marked = whole_targets(&Tiles::new(tiles).unwrap(), &ruleset);
                    let found: Vec<u32> = range.clone().filter(|&t| marked.contains(t)).collect();
                    let solver = Solver::for_tiles(tiles, &ruleset, Effort::Thorough);
                    assert_eq!(found, solver.targets(range), "{tiles:?} in {ruleset}");
                }
            }
        }
    }
}
