//! `sumsmith census`.

use clap::Args;
use serde::Serialize;

use super::load::load_settings;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::project::strings::Strings;
use crate::puzzle::Ruleset;
use crate::puzzle::sets::stage_rulesets;
use crate::solve::census;

/// Count the solvable boards that a ruleset's tiles and targets allow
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
    /// For a set, the counts that the two above are the sums of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stages: Vec<Counts>,
}

impl Census {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let (config, strings) = load_settings(root, terminal)?;
        let counts = Counts::of(&config.rulesets.find(&self.ruleset)?.ruleset, terminal)?;
        if self.json {
            terminal.print_json(&counts)?;
        } else {
            terminal.print(counts.text(&strings))?;
        }
        Ok(Outcome::Yes)
    }
}

impl Counts {
    fn of(ruleset: &Ruleset, terminal: &Terminal) -> Result<Self> {
        if !ruleset.is_set() {
            terminal.begin("Counting");
            let counted = census(ruleset, &|more, total| terminal.advance(more, total))?;
            let (selections, solvable_boards) = (counted.selections, counted.solvable_boards);
            return Ok(Self { selections, solvable_boards, stages: Vec::new() });
        }
        let stages = stage_rulesets(ruleset).into_iter().map(|stage| Self::of(&stage, terminal));
        let stages: Vec<Self> = stages.collect::<Result<_>>()?;
        Ok(Self {
            selections: stages.iter().map(|stage| stage.selections).sum(),
            solvable_boards: stages.iter().map(|stage| stage.solvable_boards).sum(),
            stages,
        })
    }

    /// One line, or a line for each stage of a set.
    fn text(&self, strings: &Strings) -> String {
        if self.stages.is_empty() {
            let values = [
                ("selections", self.selections.to_string()),
                ("boards", self.solvable_boards.to_string()),
            ];
            return strings.say("commands.census.done", &values);
        }
        let lines = (1..).zip(&self.stages).map(|(number, stage)| {
            let values = [("number", number.to_string()), ("counts", stage.text(strings))];
            strings.say("commands.census.stage", &values)
        });
        Vec::from_iter(lines).join("\n")
    }
}
