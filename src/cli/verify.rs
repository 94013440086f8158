//! `sumsmith verify`.

use clap::Args;
use serde::Serialize;

use super::arguments::{self, TileArgs};
use super::load::load_settings;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::puzzle::{Board, Message, check};

/// Judge an answer as the game would
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith verify 3 11 5 2 --target 56 --answer '(11 - 3) * (5 + 2)'
  sumsmith verify 3 3 8 8 --target 24 --answer '8/(3-8/3)' --ruleset twenty-four --json
  sumsmith verify 9 4 2 --target 26 --answer '9 + 4 = 13; 13 x 2 = 26'")]
pub struct Verify {
    #[command(flatten)]
    hand: TileArgs,
    /// The number to make
    #[arg(long, short, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number)]
    target: u32,
    /// The expression to judge, or working: lines separated by line breaks or semicolons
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
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u8>,
}

impl Verify {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let board = Board::with(self.hand.tiles()?, self.target)?;
        let (config, strings) = load_settings(root, terminal)?;
        let verdict =
            check(&board, &config.rulesets.find(&self.hand.ruleset)?.ruleset, &self.answer);
        let say = |message: Message| strings.say(message.key, &message.args);
        let said = say(verdict.message());
        let mut message = verdict.on_line(said.clone()).map_or(said, say);
        if let Some(points) = verdict.points() {
            let scores = Message::new("rules.verdict.points").with("count", u32::from(points));
            message = format!("{message} {}", say(scores));
        }
        let (line, points) = (verdict.line(), verdict.points());
        let judgement = Judgement { verdict: verdict.name(), message, line, points };
        if self.json {
            terminal.print_json(&judgement)?;
        } else {
            terminal.print(format_args!("{}: {}", judgement.verdict, judgement.message))?;
        }
        Ok(Outcome::from(verdict.is_correct()))
    }
}
