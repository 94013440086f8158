//! Fits the weights by gradient descent, with the Adam optimiser.
//!
//! One loss covers the three things that were observed: which route a contestant took, whether a
//! round was solved, and how long a hand of the 24 game takes.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sumsmith::fit::{Effect, INPUTS, UNITS, Weights, ease, effects, output, slope, unit_totals};

use crate::data::{Inputs, Observation, Outcome};

const EPOCHS: usize = 40;
const BATCH_SIZE: usize = 64;
/// The learning rate starts here, and falls to zero.
const FIRST_RATE: f32 = 0.008;
/// The hidden units start with random weights, in a range this wide.
const INITIAL_SPREAD: f32 = 0.3;
/// The hidden units' weights are pulled to zero harder than the first unit's, so that an effect
/// holds for every route unless the data shows otherwise.
const FIRST_UNIT_DECAY: f32 = 1e-4;
const HIDDEN_UNIT_DECAY: f32 = 1e-3;
/// The weights in the loss of a round's outcome and of a hand's time. A route taken weighs 1.
const OUTCOME_WEIGHT: f32 = 2.0;
const TIME_WEIGHT: f32 = 40.0;
/// There are far fewer hands than rounds, so an epoch visits each hand this many times.
const VISITS_PER_HAND: usize = 4;

#[derive(Clone, Copy)]
pub struct Model {
    pub weights: Weights,
    /// How much each unit of ease adds to the log-odds that a round is solved.
    pub odds_slope: f32,
    /// The line from a hand's ease to its [`pace`]. Only the fit needs this line.
    pace_slope: f32,
    pace_offset: f32,
}

impl Model {
    const ZERO: Self = Self {
        weights: [[0.0; UNITS]; INPUTS],
        odds_slope: 0.0,
        pace_slope: 0.0,
        pace_offset: 0.0,
    };

    pub fn appeals(&self, observation: &Observation) -> Vec<f32> {
        observation.routes.iter().map(|inputs| output(&self.unit_totals(inputs))).collect()
    }

    pub fn solve_rate(&self, ease: f32) -> f32 {
        1.0 / (1.0 + libm::expf(-self.odds_slope * ease))
    }

    pub fn pace(&self, ease: f32) -> f32 {
        self.pace_slope * ease + self.pace_offset
    }

    fn unit_totals(&self, inputs: &Inputs) -> [f32; UNITS] {
        unit_totals(&self.weights, inputs.iter().map(|&(input, amount)| (input.into(), amount)))
    }

    fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        let lines = [&mut self.odds_slope, &mut self.pace_slope, &mut self.pace_offset];
        self.weights.as_flattened_mut().iter_mut().chain(lines)
    }

    /// The gradient of the loss on a batch, weight decay included.
    fn gradient(&self, batch: &[&Observation]) -> Self {
        let decay = |unit| if unit == 0 { FIRST_UNIT_DECAY } else { HIDDEN_UNIT_DECAY };
        let weights = self
            .weights
            .map(|row| std::array::from_fn(|unit| batch.len() as f32 * decay(unit) * row[unit]));
        let mut gradient = Self { weights, ..Self::ZERO };
        batch.iter().for_each(|observation| self.add_gradient(observation, &mut gradient));
        gradient
    }

    /// Backpropagates the loss on one observation. `by_x` is the loss's derivative by `x`.
    fn add_gradient(&self, observation: &Observation, gradient: &mut Self) {
        let appeals = self.appeals(observation);
        let ease = ease(appeals.iter().copied());
        let (by_ease, taken) = match observation.outcome {
            Outcome::Round { solved, taken } => {
                let by_odds = OUTCOME_WEIGHT * (self.solve_rate(ease) - f32::from(solved));
                gradient.odds_slope += by_odds * ease;
                // The loss on the route taken is the ease less that route's appeal.
                (by_odds * self.odds_slope + f32::from(taken.is_some()), taken)
            }
            Outcome::Hand { seconds } => {
                let by_pace = TIME_WEIGHT * (self.pace(ease) - pace(seconds));
                gradient.pace_slope += by_pace * ease;
                gradient.pace_offset += by_pace;
                (by_pace * self.pace_slope, None)
            }
        };
        for (place, (inputs, appeal)) in observation.routes.iter().zip(appeals).enumerate() {
            let by_appeal = by_ease * libm::expf(appeal - ease) - f32::from(taken == Some(place));
            let totals = self.unit_totals(inputs);
            let by_totals: [f32; UNITS] =
                std::array::from_fn(|unit| by_appeal * slope(unit, totals[unit]));
            for &(input, amount) in inputs {
                let by_weights = &mut gradient.weights[usize::from(input)];
                for (by_weight, by_total) in by_weights.iter_mut().zip(by_totals) {
                    *by_weight += by_total * amount;
                }
            }
        }
    }

    /// Corrects each weight that goes against its feature's [`Effect`].
    fn obey_effects(&mut self) {
        for (row, effect) in self.weights.iter_mut().zip(effects()) {
            for (unit, weight) in row.iter_mut().enumerate() {
                *weight = match (effect, unit) {
                    (Effect::Harder, _) if *weight * slope(unit, 1.0) > 0.0 => 0.0,
                    (Effect::Uniform | Effect::Assumed(_), 1..) => 0.0,
                    (Effect::Assumed(appeal), 0) => appeal,
                    _ => *weight,
                };
            }
        }
    }
}

/// How fast a hand is solved. The time itself would let the few slowest hands dominate the fit.
fn pace(seconds: f32) -> f32 {
    7.0 / libm::powf(seconds, 0.7)
}

/// The same observations always give the same model.
pub fn fit(observations: &[&Observation]) -> Model {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut model = Model { odds_slope: 1.0, pace_slope: 0.2, pace_offset: 1.0, ..Model::ZERO };
    for weight in model.weights.iter_mut().flat_map(|row| &mut row[1..]) {
        *weight = INITIAL_SPREAD * (rng.next_u32() as f32 / u32::MAX as f32 - 0.5);
    }
    let visits = |observation: &Observation| match observation.outcome {
        Outcome::Round { .. } => 1,
        Outcome::Hand { .. } => VISITS_PER_HAND,
    };
    let mut order: Vec<_> = observations.iter().flat_map(|&row| vec![row; visits(row)]).collect();
    let mut optimiser = Adam { mean: Model::ZERO, mean_square: Model::ZERO };
    for epoch in 0..EPOCHS {
        order.sort_by_cached_key(|_| rng.next_u32());
        let batches = order.chunks(BATCH_SIZE);
        let batch_count = batches.len() as f32;
        for (place, batch) in batches.enumerate() {
            let progress = (epoch as f32 + place as f32 / batch_count) / EPOCHS as f32;
            let gradient = model.gradient(batch);
            optimiser.step(&mut model, gradient, FIRST_RATE * (1.0 - progress));
            model.obey_effects();
        }
    }
    // Two decimals predict as well, and make the wasm smaller.
    model.parameters().for_each(|parameter| *parameter = (*parameter * 100.0).round() / 100.0);
    model
}

/// Running means of each parameter's gradient, and of its square.
struct Adam {
    mean: Model,
    mean_square: Model,
}

impl Adam {
    fn step(&mut self, model: &mut Model, mut gradient: Model, rate: f32) {
        let means = self.mean.parameters().zip(self.mean_square.parameters());
        for ((parameter, gradient), (mean, mean_square)) in
            model.parameters().zip(gradient.parameters()).zip(means)
        {
            *mean += 0.1 * (*gradient - *mean);
            *mean_square += 0.01 * (*gradient * *gradient - *mean_square);
            *parameter -= rate * *mean / (mean_square.sqrt() + 1e-6);
        }
    }
}
