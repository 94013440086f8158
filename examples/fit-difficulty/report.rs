//! How well the model predicts rows that its fit did not see.

use std::fmt;

use sumsmith::fit::ease;

use crate::data::{Observation, Outcome};
use crate::statistics::{auc, spearman};
use crate::training::Model;

#[derive(Default)]
pub struct Report {
    /// Each round's predicted solve rate, and whether it was solved.
    rounds: Vec<(f32, bool)>,
    /// For each recorded method, how many routes were predicted to be easier.
    easier_routes: Vec<usize>,
    /// Each hand's predicted and real difficulty.
    hands: Vec<(f32, f32)>,
}

impl Report {
    pub fn add(&mut self, model: &Model, observation: &Observation) {
        let appeals = model.appeals(observation);
        let ease = ease(appeals.iter().copied());
        match observation.outcome {
            Outcome::Round { solved, taken } => {
                self.rounds.push((model.solve_rate(ease), solved));
                self.easier_routes.extend(taken.map(|taken| {
                    // Of routes that tie, the solver shows the first.
                    let is_easier = |&(place, &appeal): &(usize, &f32)| {
                        appeal > appeals[taken] || (appeal == appeals[taken] && place < taken)
                    };
                    appeals.iter().enumerate().filter(is_easier).count()
                }));
            }
            Outcome::Hand { seconds } => self.hands.push((model.pace(ease), seconds)),
        }
    }

    fn percent_among_easiest(&self, count: usize) -> f64 {
        let among = self.easier_routes.iter().filter(|&&easier| easier < count).count();
        100.0 * among as f64 / self.easier_routes.len() as f64
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rounds, easier_routes, hands } = self;
        writeln!(f, "AUC, solved against not: {:.3} ({} rounds)", auc(rounds), rounds.len())?;
        writeln!(
            f,
            "The contestant's route is the easiest: {:.1}%, among the three easiest: {:.1}% ({} rounds)",
            self.percent_among_easiest(1),
            self.percent_among_easiest(3),
            easier_routes.len(),
        )?;
        writeln!(f, "Spearman with solve time: {:.3} ({} hands)", -spearman(hands), hands.len())?;
        write!(f, "Solve rate in each tenth, predicted/real:")?;
        let mut sorted = rounds.clone();
        sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
        sorted.chunks(sorted.len().div_ceil(10)).try_for_each(|tenth| {
            let percent = |total: f32| 100.0 * total / tenth.len() as f32;
            let predicted = percent(tenth.iter().map(|&(rate, _)| rate).sum());
            let real = percent(tenth.iter().map(|&(_, solved)| f32::from(solved)).sum());
            write!(f, " {predicted:.1}/{real:.1}")
        })
    }
}
