//! Deals a board by choosing a target and splitting it until there are enough tiles. Forge tries
//! this strategy first.

use alloc::vec::Vec;

use super::filters::{Criteria, grade, prefilter};
use super::graded::Graded;
use super::preferences::Preference;
use super::rng::Rng;
use crate::puzzle::{Board, MAX_TARGET, Operator, Operators, Ruleset, Supply};
use crate::solve::{Effort, Solver};

const SPLITTINGS_TRIED: u32 = 3_200;
/// Each target gets many tries, so that targets which are hard to split are dealt as often as the
/// rest.
const SPLITTINGS_PER_TARGET: usize = 400;
/// A target is given up after this many of its boards have been rejected, since it may have no
/// other kind.
const BOARDS_PER_TARGET: usize = 10;

/// A board that meets `criteria`, or `None` after a bounded search.
pub fn draw(
    ruleset: &Ruleset,
    supply: &Supply,
    criteria: &Criteria,
    rng: &mut Rng,
) -> Option<Graded> {
    let (settings, preferences) = (ruleset.settings(), &criteria.preferences);
    let operators: Vec<Operator> = settings.operators.iter().collect();
    let mut splitter = Splitter { operators: &operators, cap: supply.largest_tile(), rng };
    let must_divide = preferences.wanted.contains(Preference::Division);
    let mut ingots = Vec::new();
    let mut tries = 0..SPLITTINGS_TRIED;
    while !tries.is_empty() {
        let target = splitter.rng.within(&preferences.targets(ruleset));
        let propose = |_| {
            let used = splitter.split_into(&mut ingots, target, settings.tile_count)?;
            // Ingots that were split without a division are hardly ever easiest to fuse with one.
            if must_divide && !used.contains(Operator::Divide) || !supply.has_hand(&ingots) {
                return None;
            }
            splitter.rng.shuffle(&mut ingots);
            Board::new(&ingots, target).ok()
        };
        let boards = tries.by_ref().take(SPLITTINGS_PER_TARGET).filter_map(propose);
        let found =
            boards.take(BOARDS_PER_TARGET).find_map(|board| accept(board, ruleset, criteria));
        if found.is_some() {
            return found;
        }
    }
    None
}

/// Grades `board` if it meets `criteria`. The cheapest tests come first.
fn accept(board: Board, ruleset: &Ruleset, criteria: &Criteria) -> Option<Graded> {
    let preferences = &criteria.preferences;
    if prefilter(&board, ruleset).is_err()
        || !preferences.unmet_by_numbers(&board, ruleset).is_empty()
    {
        return None;
    }
    let solver = Solver::for_tiles(board.tiles(), ruleset, Effort::Thorough);
    if preferences.misses_all_tiles(|| solver.needs_all(board.target())) {
        return None;
    }
    let graded = grade(board, ruleset, &solver, criteria).ok()?;
    preferences.unmet_by_solution(&graded, ruleset).is_empty().then_some(graded)
}

struct Splitter<'a> {
    operators: &'a [Operator],
    /// The largest ingot allowed.
    cap: u32,
    rng: &'a mut Rng,
}

impl Splitter<'_> {
    /// Fills `numbers` with `count` that make `target`, and returns the operators used.
    fn split_into(
        &mut self,
        numbers: &mut Vec<u32>,
        target: u32,
        count: usize,
    ) -> Option<Operators> {
        numbers.clear();
        numbers.push(target);
        (1..count).map(|_| self.split_one(numbers)).collect()
    }

    /// Replaces one number with two that make it, starting with any that is too large to keep.
    fn split_one(&mut self, numbers: &mut Vec<u32>) -> Option<Operator> {
        let oversized = numbers.iter().position(|&number| number > self.cap);
        let place = oversized.unwrap_or_else(|| self.rng.index(numbers.len()));
        let operator = self.operators[self.rng.index(self.operators.len())];
        let (left, right) = self.split(numbers[place], operator)?;
        numbers[place] = left;
        numbers.push(right);
        Some(operator)
    }

    /// Never splits off a factor of 1, which would make a step that does nothing.
    fn split(&mut self, value: u32, operator: Operator) -> Option<(u32, u32)> {
        let cap = self.cap;
        let mut draw = |low, high| (low <= high).then(|| self.rng.within(&(low..=high)));
        let (left, right) = match operator {
            Operator::Add => draw(1, value - 1).map(|right| (value - right, right))?,
            Operator::Subtract => draw(1, cap).map(|right| (value + right, right))?,
            Operator::Multiply => {
                let factors = || (2..=cap.min(value / 2)).filter(|&f| value.is_multiple_of(f));
                let right = factors().nth(draw(1, factors().count() as u32)? as usize - 1)?;
                (value / right, right)
            }
            // A large divisor leaves a dividend that few further splits could bring under the cap.
            Operator::Divide => draw(2, cap / 2).map(|right| (value * right, right))?,
        };
        (left <= MAX_TARGET).then_some((left, right))
    }
}
