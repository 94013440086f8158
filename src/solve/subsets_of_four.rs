//! Searches the four-operand subsets of six operands. They have about 50,000 expressions, of which
//! a search needs only a few, so these are computed on demand and not indexed.

use alloc::vec::Vec;

use super::expression_index::{Entry, ExpressionIndex};
use super::ratio_hash::{self, Goal};
use super::subsets::{SUBSET_COUNT, Subset};
use super::value_filter::ValueFilter;
use crate::puzzle::{Number, Tree};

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

/// The expressions that make `value` from exactly `subset`, in the order that
/// [`ExpressionIndex::find`] would give. The order matters: of two solutions that tie, the first
/// is shown.
pub fn find(
    index: &ExpressionIndex,
    filter: Option<&ValueFilter>,
    subset: Subset,
    value: Number,
) -> impl Iterator<Item = Tree> {
    let mut trees = Vec::new();
    if filter.is_none_or(|filter| filter.contains(subset, ratio_hash::hash(value))) {
        each_expression(index, subset, Goal::new(value), &mut |made, tree| {
            if made == value {
                trees.push(tree);
            }
        });
    }
    trees.into_iter().rev()
}

/// Visits the expressions over `subset`. With a `goal`, most of those that cannot equal it are
/// skipped.
pub fn each_expression(
    index: &ExpressionIndex,
    subset: Subset,
    goal: Option<Goal>,
    visit: &mut dyn FnMut(Number, Tree),
) {
    for (small, large) in index.subsets.splits(subset) {
        for &b in index.entries(small) {
            let wanted = goal.and_then(|goal| goal.step_hashes(b.value));
            let may_exist = |hash| index.filter.contains(large, hash);
            if wanted.is_none_or(|hashes| hashes.into_iter().any(may_exist)) {
                let fits = |a: &&Entry| wanted.is_none_or(|hashes| a.matches_any_hash(hashes));
                for &a in index.entries(large).iter().filter(fits) {
                    index.each_join(a, b, small == large, &mut *visit);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzle::Ruleset;
    use crate::solve::{Effort, Solver};

    #[test]
    fn every_search_strategy_finds_the_same_solutions() {
        let hands = [[1, 1, 2, 2, 3, 3], [100, 75, 50, 25, 6, 3], [1000, 1000, 999, 997, 2, 1]];
        for rules in ["asmd.any.all", "smd.any.all", "asmd.whole.all", "asmd.positive.some"] {
            let ruleset: Ruleset = format!("reach.6.1-9.{rules}.1-999").parse().unwrap();
            for tiles in hands {
                let solver = |effort| Solver::for_tiles(&tiles, &ruleset, effort);
                let (quick, thorough) = (solver(Effort::Quick), solver(Effort::Thorough));
                let filtered = Solver::for_many_targets(&tiles, &ruleset);
                for target in [2, 25, 952] {
                    let routes = |solver: &Solver| solver.analyse(target).map(|a| a.route_count());
                    assert_eq!(routes(&thorough), routes(&quick), "{tiles:?} in {rules}");
                    assert_eq!(filtered.solutions(target), thorough.solutions(target));
                }
            }
        }
    }
}
