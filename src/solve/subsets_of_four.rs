//! The values of the four-operand subsets of six operands. These subsets have about 50,000
//! expressions, of which a search needs only a few, so they get a filter and no index.
//! The filter makes a search for every solution about seven times faster.

use super::expression_index::ExpressionIndex;
use super::ratio_hash::{self, Goal};
use super::subsets::SUBSET_COUNT;
use super::value_filter::ValueFilter;

pub const SIZE: u32 = 4;
const FILTER_BITS: u32 = 15;

/// Builds a filter of every value that these subsets can make, without building the expressions.
pub fn value_filter(index: &ExpressionIndex) -> ValueFilter {
    let mut filter = ValueFilter::new(SUBSET_COUNT, FILTER_BITS);
    for subset in index.subsets.of_size(SIZE) {
        let mut insert = |hash| filter.insert(subset, hash);
        for (small, large) in index.subsets.splits(subset) {
            for &b in index.entries(small) {
                for &a in index.entries(large) {
                    match Goal::new(a.value).and_then(|a| a.step_hashes(b.value)) {
                        Some(hashes) => hashes.into_iter().for_each(&mut insert),
                        None => {
                            index.each_join(a, b, false, |value, _| insert(ratio_hash::hash(value)))
                        }
                    }
                }
            }
        }
    }
    filter
}

#[cfg(test)]
mod tests {
    use crate::puzzle::Ruleset;
    use crate::solve::{Effort, Solver};

    #[test]
    fn the_filter_loses_no_solution() {
        let hands = [[1, 1, 2, 2, 3, 3], [100, 75, 50, 25, 6, 3], [1000, 1000, 999, 997, 2, 1]];
        for rules in ["asmd.any.all", "smd.any.all", "asmd.whole.all", "asmd.positive.some"] {
            let ruleset: Ruleset = format!("reach.6.1-9.{rules}.1-999").parse().unwrap();
            for tiles in hands {
                let solver = |effort| Solver::for_tiles(&tiles, &ruleset, effort);
                let (quick, thorough) = (solver(Effort::Quick), solver(Effort::Thorough));
                for target in [2, 25, 952] {
                    let solutions = thorough.solutions(target);
                    assert_eq!(solutions, quick.solutions(target), "{tiles:?} in {rules}");
                }
            }
        }
    }
}
