//! The solver. It indexes the expressions over small subsets of the operands, and then searches
//! backwards from the target until the value that it needs can be looked up.
//!
//! A last step has a small side, which is in the index, and a large side. Given the target, each
//! value of the small side and each operator leave one value for the large side to make. That value
//! is looked up, or searched for in the same way.
//!
//! Three shortcuts make this fast, and none can lose a route:
//!
//! - Equal operands are interchangeable, so each distinct subset is tried once (`subsets`).
//! - A filter rejects nearly every last step before any exact arithmetic (`value_filter`).
//! - A step that only repeats another on the same route is skipped (`redundant_steps`).

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Break, Continue};

use super::expression_index::{Entry, ExpressionIndex};
use super::ratio_hash::{self, Goal};
use super::redundant_steps::RedundantSteps;
use super::subsets::{Subset, operand_count};
use super::subsets_of_four;
use super::value_filter::ValueFilter;
use crate::puzzle::{
    Arithmetic, Board, Expression, MAX_TILES, Number, Operands, Operator, Operators, Ruleset, Tree,
};

/// One solution, or `None` if the board has none. The ruleset's operators, step results and
/// `use_all` apply; its rules for dealing do not.
///
/// This stops at the first solution it meets. [`analyse`](crate::analyse) finds them all.
///
/// ```
/// use sumsmith::{Ruleset, check, solve};
///
/// let board = "100,75,50,25,6,3=952".parse()?;
/// let rules = Ruleset::builtin("countdown").unwrap();
/// let solution = solve(&board, &rules).unwrap();
/// assert!(check(&board, &rules, &solution.to_string()).is_correct());
/// # Ok::<(), sumsmith::BoardError>(())
/// ```
pub fn solve(board: &Board, ruleset: &Ruleset) -> Option<Expression> {
    let solver = Solver::for_tiles(board.tiles(), ruleset, Effort::Quick);
    Some(solver.present(solver.first(board.target())?))
}

/// How much a solver prepares for six operands. With fewer operands, both are the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Fastest at finding one solution, or at listing the values that can be made.
    Quick,
    /// First builds a filter of what each four operands make, which repays itself in one full search.
    Thorough,
}

/// Called with each solution. It returns `Break` to end the search.
type Found<'a> = &'a mut dyn FnMut(Tree) -> ControlFlow<()>;

pub struct Solver {
    /// In ascending order, so that nothing depends on the order in which tiles are shown.
    pub(super) operands: Operands,
    pub(super) use_all: bool,
    pub(super) index: ExpressionIndex,
    filter_of_fours: Option<ValueFilter>,
}

impl Solver {
    pub fn for_tiles(tiles: &[u32], ruleset: &Ruleset, effort: Effort) -> Self {
        let use_all = ruleset.settings().use_all;
        Self::new(Operands::of_tiles(tiles), ruleset.arithmetic(), use_all, effort)
    }

    pub fn new(operands: Operands, arithmetic: Arithmetic, use_all: bool, effort: Effort) -> Self {
        let redundant_steps = RedundantSteps::new(&operands, arithmetic.operators, use_all);
        Self::skipping(redundant_steps, operands, arithmetic, use_all, effort)
    }

    /// Also finds the solutions with a step such as `× 1`, which a player is free to write.
    pub fn with_redundant_steps(operands: Operands, arithmetic: Arithmetic, use_all: bool) -> Self {
        Self::skipping(RedundantSteps::NONE, operands, arithmetic, use_all, Effort::Thorough)
    }

    fn skipping(
        redundant_steps: RedundantSteps,
        mut operands: Operands,
        arithmetic: Arithmetic,
        use_all: bool,
        effort: Effort,
    ) -> Self {
        operands.as_mut_slice().sort_by(|a, b| a.to_float().total_cmp(&b.to_float()));
        let index = ExpressionIndex::new(&operands, arithmetic, redundant_steps);
        let is_filtered = operands.len() == MAX_TILES && effort == Effort::Thorough;
        let filter_of_fours = is_filtered.then(|| subsets_of_four::value_filter(&index));
        Self { operands, use_all, index, filter_of_fours }
    }

    /// The first solution met, among those with the fewest operands.
    pub fn first(&self, target: u32) -> Option<Tree> {
        self.usable_subsets().find_map(|subset| self.first_from(subset, target))
    }

    /// Every solution. Different bracketings count separately, but redundant steps are skipped, and
    /// so is swapping the operands of `+` or `×`.
    pub fn solutions(&self, target: u32) -> Vec<Tree> {
        let mut solutions = Vec::with_capacity(32);
        for subset in self.usable_subsets() {
            let _ = self.search(subset, target.into(), &mut |tree| {
                solutions.push(tree);
                Continue(())
            });
        }
        solutions
    }

    /// Whether the target is out of reach of every smaller set of the operands.
    pub fn needs_all(&self, target: u32) -> bool {
        let mut fewer = self.subsets_of_sizes(1..self.operands.len() as u32);
        fewer.all(|subset| self.first_from(subset, target).is_none())
    }

    /// Visits the value of every expression that could be an answer.
    pub fn each_value(&self, visit: &mut dyn FnMut(Number)) {
        for subset in self.usable_subsets() {
            self.each_expression(subset, &mut |value, _| visit(value));
        }
    }

    /// A solution as it is shown to a person.
    pub fn present(&self, tree: Tree) -> Expression {
        Expression::regrouped(self.operands, tree, self.index.arithmetic)
    }

    fn usable_subsets(&self) -> impl Iterator<Item = Subset> {
        let count = self.operands.len() as u32;
        self.subsets_of_sizes(if self.use_all { count } else { 1 }..count + 1)
    }

    fn subsets_of_sizes(&self, sizes: core::ops::Range<u32>) -> impl Iterator<Item = Subset> {
        sizes.flat_map(|size| self.index.subsets.of_size(size))
    }

    fn first_from(&self, subset: Subset, target: u32) -> Option<Tree> {
        let mut first = None;
        let _ = self.search(subset, target.into(), &mut |tree| {
            first = Some(tree);
            Break(())
        });
        first
    }

    /// Finds the expressions that make `value` from exactly `subset`.
    #[inline]
    fn search(&self, subset: Subset, value: Number, found: Found<'_>) -> ControlFlow<()> {
        let excludes = |filter: &ValueFilter| !filter.contains(subset, ratio_hash::hash(value));
        if operand_count(subset) <= self.index.depth {
            self.index.find(subset, value).try_for_each(found)
        } else if self.filter_for(subset).is_some_and(excludes) {
            Continue(())
        } else {
            self.search_splits(subset, value, found)
        }
    }

    fn filter_for(&self, subset: Subset) -> Option<&ValueFilter> {
        match operand_count(subset) {
            size if size <= self.index.depth => Some(&self.index.filter),
            subsets_of_four::SIZE => self.filter_of_fours.as_ref(),
            _ => None,
        }
    }

    /// Splits `subset` in every way, and tries each value of the smaller part as one operand of the
    /// last step. For each operator and order, that fixes the value which the larger part must
    /// make.
    fn search_splits(&self, subset: Subset, value: Number, found: Found<'_>) -> ControlFlow<()> {
        let goal = Goal::new(value);
        for (small, large) in self.index.subsets.splits(subset) {
            let precheck = self.filter_for(large).zip(goal);
            for known in self.index.entries(small) {
                let inverses = precheck.map_or(Operators::ALL, |(filter, goal)| {
                    filter.possible_operators(large, goal, known.value)
                });
                if inverses != Operators::NONE {
                    let mut last = LastStep { solver: self, known, large, value, found };
                    last.undo(inverses, small == large)?;
                }
            }
        }
        Continue(())
    }

    /// Visits every expression over exactly `subset`. Those too large for the index are computed on
    /// the fly.
    fn each_expression(&self, subset: Subset, visit: &mut dyn FnMut(Number, Tree)) {
        if operand_count(subset) <= self.index.depth {
            return self.index.entries(subset).iter().for_each(|e| visit(e.value, e.tree));
        }
        for (small, large) in self.index.subsets.splits(subset) {
            self.each_expression(large, &mut |a, tree| {
                for b in self.index.entries(small) {
                    self.index.each_join(Entry::new(a, tree), *b, small == large, &mut *visit);
                }
            });
        }
    }
}

/// A step that must make `value` from the `known` operand and an expression over the subset
/// `large`.
struct LastStep<'a> {
    solver: &'a Solver,
    known: &'a Entry,
    large: Subset,
    value: Number,
    found: Found<'a>,
}

impl LastStep<'_> {
    /// Applies each of the `inverses` to `value` to find the missing operand, and searches for
    /// that. With `equal_halves`, swapped steps are skipped, because the caller also tries the
    /// halves the other way round.
    #[inline(never)]
    fn undo(&mut self, inverses: Operators, equal_halves: bool) -> ControlFlow<()> {
        let [add, subtract, multiply, divide] = Operator::ALL;
        let (value, known) = (self.value, self.known.value);
        if inverses.contains(add) {
            self.complete(subtract, false, value.apply(add, known))?;
        }
        if inverses.contains(subtract) {
            self.complete(add, false, value.apply(subtract, known))?;
            if !equal_halves {
                self.complete(subtract, true, known.apply(subtract, value))?;
            }
        }
        if inverses.contains(multiply) {
            self.complete(divide, false, value.apply(multiply, known))?;
        }
        if inverses.contains(divide) {
            self.complete(multiply, false, value.apply(divide, known))?;
            if !equal_halves {
                self.complete(divide, true, known.apply(divide, value))?;
            }
        }
        Continue(())
    }

    /// Searches for the missing operand, `needed`. That is `None` if computing it divided by zero.
    #[inline(always)]
    fn complete(
        &mut self,
        operator: Operator,
        known_first: bool,
        needed: Option<Number>,
    ) -> ControlFlow<()> {
        let Self { solver, large, .. } = *self;
        if !solver.index.arithmetic.operators.contains(operator) {
            return Continue(());
        }
        match needed.map(|needed| solver.index.arithmetic.results.admit(needed)) {
            Some(Ok(needed)) if !solver.index.redundant_steps.includes_result(needed) => solver
                .search(large, needed, &mut |tree| self.offer(operator, known_first, needed, tree)),
            None if self.value.is_zero() && self.known.value.is_zero() => {
                self.offer_anything(operator, known_first)
            }
            _ => Continue(()),
        }
    }

    /// Offers every expression over `large`, since zero multiplied or divided by any of them is
    /// zero.
    #[cold]
    fn offer_anything(&mut self, operator: Operator, known_first: bool) -> ControlFlow<()> {
        let mut flow = Continue(());
        self.solver.each_expression(self.large, &mut |other, tree| {
            if flow.is_continue() {
                flow = self.offer(operator, known_first, other, tree);
            }
        });
        flow
    }

    /// Reports a solution, unless its last step is illegal or redundant.
    #[inline(never)]
    fn offer(
        &mut self,
        operator: Operator,
        known_first: bool,
        other: Number,
        tree: Tree,
    ) -> ControlFlow<()> {
        let known = self.known;
        let (left, right) = if known_first { (known.value, other) } else { (other, known.value) };
        let ExpressionIndex { arithmetic, redundant_steps, .. } = &self.solver.index;
        if redundant_steps.includes_step(left, operator, right)
            || arithmetic.step(left, operator, right).is_err()
        {
            return Continue(());
        }
        (self.found)(tree.join_either(operator, known.tree, known_first))
    }
}
