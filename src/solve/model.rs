//! The model of how people solve a board. Each route gets an *appeal*: the logarithm of how readily
//! a person finds that route. `docs/solver.md` says how the model was fitted.

use super::features::{INPUTS, Situation, describe};
use super::floats::larger;
use super::route::Route;
use super::weights::{ODDS_SLOPE, WEIGHTS};

/// The model is a network with one hidden layer of this many units.
pub const UNITS: usize = 16;

/// Each input's weight in each unit.
pub type Weights = [[f32; UNITS]; INPUTS];

pub fn appeal(route: &Route, situation: &Situation) -> f32 {
    let inputs = describe(route, situation).into_iter().enumerate();
    output(&unit_totals(&WEIGHTS, inputs.filter(|&(_, amount)| amount != 0.0)))
}

/// The weighted sum of the inputs, for each unit. An input is its index and its amount.
#[inline]
pub fn unit_totals(weights: &Weights, inputs: impl Iterator<Item = (usize, f32)>) -> [f32; UNITS] {
    let mut totals = [0.0; UNITS];
    for (input, amount) in inputs {
        for (total, weight) in totals.iter_mut().zip(&weights[input]) {
            *total += weight * amount;
        }
    }
    totals
}

/// How much of a unit's total counts towards the appeal. The first unit always counts, and holds
/// what is true of every route. The others count only above zero, alternately against and for.
#[inline]
pub fn slope(unit: usize, total: f32) -> f32 {
    match unit {
        0 => 1.0,
        _ if total <= 0.0 => 0.0,
        _ if unit % 2 == 1 => -1.0,
        _ => 1.0,
    }
}

/// The appeal that these totals give.
#[inline]
pub fn output(totals: &[f32; UNITS]) -> f32 {
    totals.iter().enumerate().map(|(unit, &total)| slope(unit, total) * total).sum()
}

/// A board's *ease*: the logarithm of how readily a person finds any of its routes. There must be
/// at least one.
pub fn ease(appeals: impl Iterator<Item = f32> + Clone) -> f32 {
    // Appeals are taken relative to the highest, so that the exponentials do not underflow. The
    // platform's own functions may differ in their last bit, and ease decides what is dealt.
    let highest = appeals.clone().fold(f32::MIN, larger);
    highest + libm::logf(appeals.map(|appeal| libm::expf(appeal - highest)).sum())
}

/// The chance that a board of this ease is solved on television. At zero, that is a half.
pub fn solve_rate(ease: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-ODDS_SLOPE * ease))
}
