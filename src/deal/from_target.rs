//! Deals a board by choosing a target and splitting it until there are enough tiles. Forge tries
//! this strategy first.

use alloc::vec::Vec;

use super::filters::{Criteria, Graded, grade, prefilter};
use super::rng::Rng;
use crate::puzzle::{Board, MAX_TARGET, Operator, Ruleset, Supply};
use crate::solve::{Effort, Solver};

const TARGETS_TRIED: u32 = 8;
/// Each target gets many tries, so that targets which are hard to split are dealt as often as the
/// rest.
const SPLITTINGS_PER_TARGET: u32 = 400;

/// A board that meets `criteria`, or `None` after a bounded search.
pub fn draw(
    ruleset: &Ruleset,
    supply: &Supply,
    criteria: &Criteria,
    rng: &mut Rng,
) -> Option<Graded> {
    let settings = ruleset.settings();
    let operators: Vec<Operator> = settings.operators.iter().collect();
    let mut splitter = Splitter { operators: &operators, cap: supply.largest_tile(), rng };
    let mut ingots = Vec::new();
    for _ in 0..TARGETS_TRIED {
        let target = splitter.rng.within(&settings.target_range);
        for _ in 0..SPLITTINGS_PER_TARGET {
            ingots.clear();
            ingots.push(target);
            while ingots.len() < settings.tile_count && splitter.split_one(&mut ingots).is_some() {}
            if !supply.has_hand(&ingots) {
                continue;
            }
            splitter.rng.shuffle(&mut ingots);
            let board = Board::new(&ingots, target).ok()?;
            let passed = prefilter(&board, ruleset).and_then(|()| {
                grade(
                    board,
                    ruleset,
                    &Solver::for_tiles(&ingots, ruleset, Effort::Thorough),
                    criteria,
                )
            });
            if let Ok(graded) = passed {
                return Some(graded);
            }
        }
    }
    None
}

struct Splitter<'a> {
    operators: &'a [Operator],
    /// The largest ingot allowed.
    cap: u32,
    rng: &'a mut Rng,
}

impl Splitter<'_> {
    /// Replaces one number with two that make it, starting with any that is too large to keep.
    fn split_one(&mut self, numbers: &mut Vec<u32>) -> Option<()> {
        let oversized = numbers.iter().position(|&number| number > self.cap);
        let place = oversized.unwrap_or_else(|| self.rng.index(numbers.len()));
        let (left, right) = self.split(numbers[place])?;
        numbers[place] = left;
        numbers.push(right);
        Some(())
    }

    /// Never splits off a factor of 1, which would make a step that does nothing.
    fn split(&mut self, value: u32) -> Option<(u32, u32)> {
        let cap = self.cap;
        let mut draw = |low, high| (low <= high).then(|| self.rng.within(&(low..=high)));
        let operator = self.operators[draw(1, self.operators.len() as u32)? as usize - 1];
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
