//! A second solver, as plain as can be, that shares no code with the real one.

use std::collections::BTreeSet;

use sumsmith::{Operator, Settings, StepResults};

type Fraction = (i128, i128);

/// Every whole number from 1 up that the tiles can make.
pub fn targets(tiles: &[u32], settings: &Settings) -> BTreeSet<u32> {
    let mut search = Search { settings, seen: BTreeSet::new(), targets: BTreeSet::new() };
    search.visit(tiles.iter().map(|&tile| (tile.into(), 1)).collect());
    search.targets
}

struct Search<'a> {
    settings: &'a Settings,
    seen: BTreeSet<Vec<Fraction>>,
    targets: BTreeSet<u32>,
}

impl Search<'_> {
    /// Replaces two of the numbers with their result, in every way there is.
    fn visit(&mut self, mut numbers: Vec<Fraction>) {
        if numbers.len() == 1 || !self.settings.use_all {
            let whole = numbers.iter().filter(|&&(top, bottom)| bottom == 1 && top > 0);
            self.targets.extend(whole.filter_map(|&(top, _)| u32::try_from(top).ok()));
        }
        numbers.sort();
        if numbers.len() == 1 || !self.seen.insert(numbers.clone()) {
            return;
        }
        for first in 0..numbers.len() {
            for second in 0..numbers.len() - 1 {
                let mut rest = numbers.clone();
                let (left, right) = (rest.remove(first), rest.remove(second));
                for operator in self.settings.operators.iter() {
                    if let Some(result) = step(left, operator, right, self.settings.step_results) {
                        self.visit([&rest[..], &[result]].concat());
                    }
                }
            }
        }
    }
}

pub fn step(
    (a, b): Fraction,
    operator: Operator,
    (c, d): Fraction,
    results: StepResults,
) -> Option<Fraction> {
    let (top, bottom) = match operator {
        Operator::Add => (a * d + c * b, b * d),
        Operator::Subtract => (a * d - c * b, b * d),
        Operator::Multiply => (a * c, b * d),
        Operator::Divide => (a * d, b * c),
    };
    let divisor = gcd(top.abs(), bottom.abs()) * bottom.signum();
    let (top, bottom) = (top.checked_div(divisor)?, bottom / divisor);
    let legal = match results {
        StepResults::Positive => bottom == 1 && top > 0,
        StepResults::Whole => bottom == 1 && top >= 0,
        StepResults::Any => true,
        _ => unimplemented!("the naive solver does not know {results}"),
    };
    legal.then_some((top, bottom))
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
