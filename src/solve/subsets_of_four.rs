//! The subsets of four among six operands. They have some 50,000 expressions, of which a search
//! wants a handful, so those are worked out on demand and none is tabled.

use alloc::vec::Vec;

use super::expression_index::{Entry, Table};
use super::ratio_hash::{self, Goal};
use super::subsets::{SUBSET_COUNT, Subset};
use super::value_filter::Marks;
use crate::puzzle::{Number, Tree};

pub const SIZE: u32 = 4;
const MARK_BITS: u32 = 15;

/// Marks the value of every expression, without making any.
pub fn marks(table: &Table) -> Marks {
    let mut marks = Marks::new(SUBSET_COUNT, MARK_BITS);
    for subset in table.subsets.of_size(SIZE) {
        let mut mark = |hash| marks.insert(subset, hash);
        for (small, large) in table.subsets.splits(subset) {
            for &b in table.entries(small) {
                for &a in table.entries(large) {
                    match Goal::new(a.value).and_then(|a| a.step_hashes(b.value)) {
                        Some(hashes) => hashes.into_iter().for_each(&mut mark),
                        None => {
                            table.each_join(a, b, false, |value, _| mark(ratio_hash::hash(value)))
                        }
                    }
                }
            }
        }
    }
    marks
}

/// The expressions that make `value` from exactly `subset`, as [`Table::find`] would order them.
/// A difficulty is a sum of floats, so their order can decide which board is dealt.
pub fn find(
    table: &Table,
    marks: Option<&Marks>,
    subset: Subset,
    value: Number,
) -> impl Iterator<Item = Tree> {
    let mut trees = Vec::new();
    if marks.is_none_or(|marks| marks.contains(subset, ratio_hash::hash(value))) {
        each_expression(table, subset, Goal::new(value), &mut |made, tree| {
            if made == value {
                trees.push(tree);
            }
        });
    }
    trees.into_iter().rev()
}

/// Visits the expressions over `subset`, passing over most that cannot make the `goal`.
pub fn each_expression(
    table: &Table,
    subset: Subset,
    goal: Option<Goal>,
    visit: &mut dyn FnMut(Number, Tree),
) {
    for (small, large) in table.subsets.splits(subset) {
        for &b in table.entries(small) {
            let wanted = goal.and_then(|goal| goal.step_hashes(b.value));
            let is_marked = |hash| table.marks.contains(large, hash);
            if wanted.is_none_or(|hashes| hashes.into_iter().any(is_marked)) {
                let fits = |a: &&Entry| wanted.is_none_or(|hashes| a.is_among(hashes));
                for &a in table.entries(large).iter().filter(fits) {
                    table.each_join(a, b, small == large, &mut *visit);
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
    fn give_the_same_solutions_however_they_are_searched() {
        let hands = [[1, 1, 2, 2, 3, 3], [100, 75, 50, 25, 6, 3], [1000, 1000, 999, 997, 2, 1]];
        for rules in ["asmd.any.all", "smd.any.all", "asmd.whole.all", "asmd.positive.some"] {
            let ruleset: Ruleset = format!("reach.6.1-9.{rules}.1-999").parse().unwrap();
            for tiles in hands {
                let solver = |effort| Solver::for_tiles(&tiles, &ruleset, effort);
                let (glance, thorough) = (solver(Effort::Glance), solver(Effort::Thorough));
                let marked = Solver::for_many_targets(&tiles, &ruleset);
                for target in [2, 25, 952] {
                    let routes = |solver: &Solver| solver.analyse(target).map(|a| a.route_count());
                    assert_eq!(routes(&thorough), routes(&glance), "{tiles:?} in {rules}");
                    assert_eq!(marked.solutions(target), thorough.solutions(target));
                }
            }
        }
    }
}
