//! The model with its weights left open, for the program that fits them.

use alloc::vec::Vec;

use super::Analysis;
pub use super::features::{Effect, INPUTS};
use super::features::{FEATURES, describe};
pub use super::model::{UNITS, Weights, ease, output, slope, unit_totals};
use super::route_key::RouteKey;
use crate::puzzle::Expression;

/// The effect that each input must have.
pub fn effects() -> impl Iterator<Item = Effect> {
    FEATURES.iter().flat_map(|&(effect, inputs)| core::iter::repeat_n(effect, inputs))
}

/// The model's inputs for each route of a board.
pub fn describe_routes(analysis: &Analysis) -> Vec<[f32; INPUTS]> {
    let inputs = |key| describe(&analysis.route(key), &analysis.situation);
    keys(analysis).map(inputs).collect()
}

/// The place of an answer's route among those of [`describe_routes`].
pub fn place_of_route(analysis: &Analysis, answer: &Expression) -> Option<usize> {
    let route = analysis.route_of(answer);
    keys(analysis).position(|key| key == route)
}

fn keys(analysis: &Analysis) -> impl Iterator<Item = RouteKey> {
    analysis.routes.iter().map(|route| route.key)
}
