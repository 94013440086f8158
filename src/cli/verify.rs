//! `sumsmith verify`.

use clap::Args;
use serde::Serialize;

use super::arguments::{self, Hand};
use super::terminal::Terminal;
use super::{Outcome, load_settings};
use crate::puzzle::{Board, check};
use crate::site::{Result, Root};

/// Judge an answer as the game would
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith verify 3 11 5 2 --target 56 --answer '(11 - 3) * (5 + 2)'
  sumsmith verify 3 3 8 8 --target 24 --answer '8/(3-8/3)' --ruleset twenty-four --json")]
pub struct Verify {
    #[command(flatten)]
    hand: Hand,
    /// The number to make
    #[arg(long, short, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number)]
    target: u32,
    /// The expression to judge
    #[arg(long, short, value_name = "TEXT", allow_hyphen_values = true)]
    answer: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Judgement {
    verdict: &'static str,
    message: String,
}

impl Verify {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let board = Board::with(self.hand.tiles()?, self.target)?;
        let (config, strings) = load_settings(root, terminal)?;
        let verdict =
            check(&board, &config.rulesets.find(&self.hand.ruleset)?.ruleset, &self.answer);
        let message = verdict.message();
        let judgement =
            Judgement { verdict: verdict.name(), message: strings.say(message.key, &message.args) };
        if self.json {
            terminal.print_json(&judgement)?;
        } else {
            terminal.print(format_args!("{}: {}", judgement.verdict, judgement.message))?;
        }
        Ok(Outcome::from(verdict.is_correct()))
    }
}
