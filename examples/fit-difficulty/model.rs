//! Finds the weights under which difficulty best predicts a hand's place among the solve times.

use std::array;

use sumsmith::fit::{FEATURE_COUNT, SIZE_WEIGHTS};

use crate::data::Hand;
use crate::ranks::percentiles;

pub type Weights = [f64; FEATURE_COUNT];

const ITERATIONS: usize = 1_500;
const LEARNING_RATE: f64 = 0.05;
/// The pull of each weight towards zero.
const RIDGE: f64 = 0.01;

/// −ln Σ exp(−cost) over the hand's solutions, and its gradient in the weights.
pub fn difficulty(hand: &Hand, weights: &Weights) -> (f64, Weights) {
    let (mut total, mut gradient) = (0.0, [0.0; FEATURE_COUNT]);
    for solution in &hand.solutions {
        let amounts = solution.amounts.map(f64::from);
        let weighed: f64 =
            amounts.iter().zip(weights).map(|(amount, weight)| amount * weight).sum();
        let chance = (-weighed - f64::from(solution.fixed)).exp();
        total += chance;
        gradient.iter_mut().zip(amounts).for_each(|(slope, amount)| *slope += chance * amount);
    }
    (-total.ln(), gradient.map(|slope| slope / total))
}

/// Least squares between a logistic curve of difficulty and the percentile of solve time.
pub fn fit(hands: &[&Hand]) -> Weights {
    let goals = percentiles(&hands.iter().map(|hand| hand.seconds).collect::<Vec<_>>());
    let mut weights = [Adam::at(0.0); FEATURE_COUNT];
    let (mut offset, mut steepness) = (Adam::at(0.0), Adam::at(1.0));
    for iteration in 0..ITERATIONS {
        let current = weights.map(|weight| weight.value);
        let graded: Vec<_> = hands.iter().map(|hand| difficulty(hand, &current)).collect();
        let mean = |of: &dyn Fn(&(f64, Weights)) -> f64| {
            graded.iter().map(of).sum::<f64>() / graded.len() as f64
        };
        // Difficulties are centred, so adding one constant to every operator's weight changes no
        // prediction. Only the ridge penalty decides that constant.
        let (centre, drift): (f64, Weights) =
            (mean(&|g| g.0), array::from_fn(|i| mean(&|g| g.1[i])));
        let mut slopes = current.map(|weight| RIDGE * weight);
        let (mut offset_slope, mut steepness_slope) = (0.0, 0.0);
        for ((difficulty, gradient), goal) in graded.iter().zip(&goals) {
            let guess =
                1.0 / (1.0 + (-offset.value - steepness.value * (difficulty - centre)).exp());
            let error = (guess - goal) * guess * (1.0 - guess);
            offset_slope += error;
            steepness_slope += error * (difficulty - centre);
            for (index, slope) in slopes.iter_mut().enumerate() {
                *slope += error * steepness.value * (gradient[index] - drift[index]);
            }
        }
        let rate = LEARNING_RATE * (1.0 - iteration as f64 / ITERATIONS as f64);
        offset.descend(offset_slope, rate);
        steepness.descend(steepness_slope, rate);
        weights.iter_mut().zip(slopes).for_each(|(weight, slope)| weight.descend(slope, rate));
        weights[SIZE_WEIGHTS].iter_mut().for_each(|weight| weight.value = weight.value.max(0.0));
    }
    weights.map(|weight| weight.value)
}

/// One parameter under the Adam optimiser.
#[derive(Clone, Copy)]
struct Adam {
    value: f64,
    momentum: f64,
    variance: f64,
}

impl Adam {
    fn at(value: f64) -> Self {
        Self { value, momentum: 0.0, variance: 0.0 }
    }

    fn descend(&mut self, slope: f64, rate: f64) {
        self.momentum += 0.1 * (slope - self.momentum);
        self.variance += 0.01 * (slope * slope - self.variance);
        self.value -= rate * self.momentum / (self.variance.sqrt() + 1e-9);
    }
}
