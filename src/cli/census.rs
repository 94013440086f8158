//! `sumsmith census`.

use clap::Args;
use serde::Serialize;

use super::load::load_settings;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::solve::census;

/// Count the solvable boards of a ruleset, before any dealing filter
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith census --ruleset countdown
  sumsmith census --ruleset twenty-four --json")]
pub struct Census {
    /// The ruleset to count: a built-in one, or one of the site's
    #[arg(long, value_name = "NAME")]
    ruleset: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Counts {
    selections: u64,
    solvable_boards: u64,
}

impl Census {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let (config, strings) = load_settings(root, terminal)?;
        let ruleset = &config.rulesets.find(&self.ruleset)?.ruleset;
        terminal.begin("Counting");
        let census = census(ruleset, &|more, total| terminal.advance(more, total))?;
        let counts =
            Counts { selections: census.selections, solvable_boards: census.solvable_boards };
        if self.json {
            terminal.print_json(&counts)?;
        } else {
            let values = [
                ("selections", counts.selections.to_string()),
                ("boards", counts.solvable_boards.to_string()),
            ];
            terminal.print(strings.say("commands.census.done", &values))?;
        }
        Ok(Outcome::Yes)
    }
}
