//! The model of how people solve a board. Hints, reviews, ratings and the order of a week all
//! come from its scores.
//!
//! A small network turns a route's `features` into its *appeal*: the logarithm of how readily a
//! person finds that route. A board's *ease* is ln Σ exp(appeal), which is high if one route is
//! obvious or many are plausible. Ease decides what is dealt, so the model uses only arithmetic
//! that gives the same bits on every platform.
//!
//! # Fitting
//!
//! The weights are fitted to two sets of data at once, neither of which is in this repository:
//!
//! - 13,975 televised Countdown rounds, recorded by the volunteers of cdb.apterous.org and
//!   republished in github.com/hschennum/CogSciFinalProject. A row is `1 1 8 2 7 75,511,1,(75-2)*7`.
//! - Solve times for 935 hands of the 24 game, published by 4nums.com and republished in
//!   github.com/princeton-nlp/tree-of-thought-llm. A row is `1 1 1 8,4.48`.
//!
//! Given those as CSV files with a header, this fits the weights and reports their accuracy:
//!
//! ```sh
//! cargo run --release --features fit --example fit-difficulty ROUNDS.csv TIMES.csv > weights.rs
//! mv weights.rs src/solve/ && scripts/build-wasm
//! ```
//!
//! Fit again after changing the features, the ideas, or the order in which the solver finds routes.
//! A new feature needs a row of zeros in `weights.rs` before the fit will compile. New weights
//! change what a seed deals, and `tests/core/difficulty.rs` checks them against common sense.
//!
//! # Limits
//!
//! The reported accuracy comes from five-fold cross-validation. The features were chosen with all
//! of the data in view, so new data may score a little lower.
//!
//! The model is unmeasured on Forge, on five tiles, on six that must all be used, on larger
//! numbers, and on children. The data also lacks rounds that have no exact solution. For such
//! boards, each feature's `Effect` keeps the scores sensible, and the `Assumed` amounts are guesses.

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
