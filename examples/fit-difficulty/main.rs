//! Fits the step-cost model to people's solve times, and prints `src/solve/weights.rs`.
//!
//! `docs/solver.md` gives the command and describes the data.

mod data;
mod model;
mod ranks;

use std::process::ExitCode;

use data::Hand;
use model::{Weights, difficulty, fit};

const FOLDS: usize = 5;

fn main() -> ExitCode {
    let Some(path) = std::env::args().nth(1) else {
        eprintln!("usage: fit-difficulty TIMES.csv");
        return ExitCode::from(2);
    };
    match data::read(&path) {
        Ok(hands) => {
            let score = cross_validate(&hands);
            eprintln!(
                "Spearman on held-out hands: {score:.3} ({} hands, {FOLDS} folds)",
                hands.len()
            );
            print_source(&fit(&hands.iter().collect::<Vec<_>>()));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

/// The mean, over the folds, of the rank correlation on the hands that each fit did not see.
fn cross_validate(hands: &[Hand]) -> f64 {
    let score = |fold| {
        let part = |held_out| {
            let hands = hands.iter().enumerate().filter(|(i, _)| (i % FOLDS == fold) == held_out);
            hands.map(|(_, hand)| hand).collect::<Vec<_>>()
        };
        let (weights, unseen) = (fit(&part(false)), part(true));
        let predicted: Vec<f64> = unseen.iter().map(|hand| difficulty(hand, &weights).0).collect();
        ranks::spearman(&predicted, &unseen.iter().map(|hand| hand.seconds).collect::<Vec<_>>())
    };
    (0..FOLDS).map(score).sum::<f64>() / FOLDS as f64
}

fn print_source(weights: &Weights) {
    println!(
        "//! Written by the `fit-difficulty` example, from the results of 4nums.com's players.\n"
    );
    println!("/// In the order of `Feature`.\n#[rustfmt::skip]");
    println!("pub const WEIGHTS: [f32; {}] = [", weights.len());
    for row in weights.chunks(4) {
        println!("   {}", row.iter().map(|weight| format!(" {weight:5.2},")).collect::<String>());
    }
    println!("];");
}
