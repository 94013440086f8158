//! `sumsmith solve`.

use clap::Args;
use serde::Serialize;

use super::arguments::{self, TileArgs};
use super::load::load_settings;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::diagnostic::Result;
use crate::input::Root;
use crate::play::review::Explanation;
use crate::project::strings::Strings;
use crate::puzzle::sets::target_span;
use crate::puzzle::{Board, Ruleset, Tiles};
use crate::solve::{analyse, nearest_targets, reachable_targets};

/// Solve a board, or list the targets that some tiles can reach
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith solve 100 75 50 25 6 3 --target 952
  sumsmith solve 3 3 8 8 --target 24 --ruleset twenty-four --all
  sumsmith solve 3 11 5 2 --ruleset forge-normal --json")]
pub struct Solve {
    #[command(flatten)]
    hand: TileArgs,
    /// The number to make [default: list every one in the ruleset's range that can be made]
    #[arg(long, short, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number)]
    target: Option<u32>,
    /// List every different route, easiest first
    #[arg(long, requires = "target")]
    all: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct JsonAnswer<'a> {
    solvable: bool,
    solution: Option<&'a String>,
    routes: usize,
    difficulty: Option<f64>,
    idea: Option<&'static str>,
    solve_rate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<&'a [u32]>,
}

/// The options and output that every kind of answer needs.
struct Printer<'a> {
    all: bool,
    json: bool,
    name: &'a str,
    ruleset: &'a Ruleset,
    strings: Strings,
    terminal: &'a Terminal,
}

impl Solve {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let tiles = self.hand.tiles()?;
        let (config, strings) = load_settings(root, terminal)?;
        let named = config.rulesets.find(&self.hand.ruleset)?;
        let (name, ruleset) = (named.name.as_str(), &named.ruleset);
        let printer = Printer { all: self.all, json: self.json, name, ruleset, strings, terminal };
        match self.target {
            Some(target) => printer.solve(&Board::with(tiles, target)?),
            None => printer.list_targets(&tiles),
        }
    }
}

impl Printer<'_> {
    fn solve(&self, board: &Board) -> Result<Outcome> {
        let Self { ruleset, strings, terminal, .. } = self;
        let Some(analysis) = analyse(board, ruleset) else {
            return self.report_unsolvable(board);
        };
        let routes: Vec<String> = analysis.routes().iter().map(ToString::to_string).collect();
        if self.json {
            terminal.print_json(&JsonAnswer {
                solvable: true,
                solution: routes.first(),
                routes: routes.len(),
                difficulty: Some(analysis.difficulty()),
                idea: Some(analysis.idea().name()),
                solve_rate: analysis.solve_rate(),
                solutions: self.all.then_some(&routes),
                nearest: None,
            })?;
        } else {
            let shown = routes.iter().take(if self.all { routes.len() } else { 1 });
            terminal.print(
                shown
                    .map(|route| format!("{route} = {}", board.target()))
                    .collect::<Vec<_>>()
                    .join("\n"),
            )?;
            self.explain(&Explanation::of_easiest(&analysis, ruleset));
            let values =
                [("count", routes.len().to_string()), ("rating", analysis.rating().to_string())];
            terminal.remark(strings.say("commands.solve.routes", &values));
        }
        Ok(Outcome::Yes)
    }

    fn explain(&self, Explanation { idea, sentences, .. }: &Explanation) {
        let Self { strings, terminal, .. } = self;
        let name = strings.say(&format!("review.idea.{idea}.name"), &[]);
        terminal.remark(strings.say("commands.solve.idea", &[("idea", name)]));
        for sentence in sentences {
            terminal.remark(strings.say(sentence.key, &sentence.args));
        }
    }

    fn report_unsolvable(&self, board: &Board) -> Result<Outcome> {
        let Self { ruleset, strings, terminal, .. } = self;
        let (below, above) = nearest_targets(board, ruleset);
        let nearest: Vec<u32> = below.into_iter().chain(above).collect();
        if self.json {
            let solutions = self.all.then_some(&[][..]);
            terminal.print_json(&JsonAnswer {
                solvable: false,
                solution: None,
                routes: 0,
                difficulty: None,
                idea: None,
                solve_rate: None,
                solutions,
                nearest: Some(&nearest),
            })?;
        } else {
            let key = if nearest.is_empty() {
                "commands.solve.unsolvable"
            } else {
                "commands.solve.nearest"
            };
            terminal.print(strings.say(
                key,
                &[("count", nearest.len().to_string()), ("targets", joined(&nearest, ", "))],
            ))?;
        }
        Ok(Outcome::No)
    }

    fn list_targets(&self, tiles: &Tiles) -> Result<Outcome> {
        let Self { ruleset, strings, terminal, .. } = self;
        let range = target_span(ruleset);
        let mut settings = ruleset.extend();
        settings.target_range = range.clone();
        let targets = reachable_targets(tiles, &Ruleset::new(settings)?);
        if self.json {
            terminal.print_json(&serde_json::json!({ "targets": targets }))?;
        } else {
            if !targets.is_empty() {
                terminal.print(joined(&targets, "\n"))?;
            }
            let key = match (range.start() == range.end(), targets.is_empty()) {
                (false, _) => "commands.solve.targets",
                (true, false) => "commands.solve.only_target_made",
                (true, true) => "commands.solve.only_target_missed",
            };
            let values = [
                ("count", targets.len().to_string()),
                ("low", range.start().to_string()),
                ("high", range.end().to_string()),
                ("target", range.start().to_string()),
            ];
            terminal.remark(strings.say(key, &values));
            terminal.remark(
                strings.say("commands.solve.other_targets", &[("ruleset", self.name.into())]),
            );
        }
        Ok(Outcome::from(!targets.is_empty()))
    }
}

fn joined(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}
