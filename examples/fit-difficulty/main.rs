//! Fits the model of how people solve boards, and prints `src/solve/weights.rs`.
//!
//! `src/solve/model.rs` gives the command and describes the data.

mod data;
mod report;
mod statistics;
mod training;

use std::process::ExitCode;

use data::Observation;
use report::Report;
use sumsmith::fit::{INPUTS, UNITS};
use training::{Model, fit};

const FOLDS: usize = 5;

fn main() -> ExitCode {
    let [rounds, hands] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        eprintln!("usage: fit-difficulty ROUNDS.csv TIMES.csv");
        return ExitCode::from(2);
    };
    match data::read_rounds(rounds).and_then(|rounds| Ok([rounds, data::read_hands(hands)?])) {
        Ok(files) => {
            let observations: Vec<&Observation> = files.iter().flatten().collect();
            eprintln!("On rows held out of the fit:\n{}", cross_validate(&observations));
            print_source(&fit(&observations));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

/// Predicts each row with a model that was fitted to the rows of the other folds.
fn cross_validate(observations: &[&Observation]) -> Report {
    let mut report = Report::default();
    for fold in 0..FOLDS {
        let rows = |held_out: bool| {
            let numbered = observations.iter().enumerate();
            numbered.filter(move |(row, _)| (row % FOLDS == fold) == held_out).map(|(_, &row)| row)
        };
        let model = fit(&rows(false).collect::<Vec<_>>());
        rows(true).for_each(|observation| report.add(&model, observation));
    }
    report
}

fn print_source(model: &Model) {
    println!("//! Written by the `fit-difficulty` example. `docs/solver.md` credits the data.\n");
    println!("/// How much each unit of ease adds to the log-odds that a board is solved.");
    println!("pub const ODDS_SLOPE: f32 = {:.2};\n", model.odds_slope);
    println!("/// A row for each input, in the order of `Feature`, and a column for each unit.");
    println!("#[rustfmt::skip]\npub static WEIGHTS: [[f32; {UNITS}]; {INPUTS}] = [");
    for row in &model.weights {
        // Adding zero turns −0 into 0.
        println!("    [{}],", row.map(|weight| format!("{:5.2}", weight + 0.0)).join(", "));
    }
    println!("];");
}
