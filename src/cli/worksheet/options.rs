//! The options of `sumsmith worksheet`, and their defaults.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{ArgGroup, Args, ValueEnum};

use crate::cli::arguments;
use crate::common::limits::TEXT_LENGTH;
use crate::deal::Level;
use crate::project::config;
use crate::project::strings::Strings;
use crate::puzzle::{Operator, Operators};

/// A drill (a times table or number bonds) needs no ruleset, but the template always expects one.
const DRILL_RULESET: &str = "forge-easy";
const DRILL_SEED: &str = "1";

/// Write a printable sheet of boards, with its answer key
#[derive(Args)]
#[command(group = ArgGroup::new("drill").conflicts_with_all(["tile_count", "tile_range", "target_range", "difficulty"]))]
#[command(override_usage = "\
sumsmith worksheet [OPTIONS] --ruleset <NAME> --seed <TEXT> --output <FILE>
       sumsmith worksheet [OPTIONS] --table <N>
       sumsmith worksheet [OPTIONS] --bonds <N>")]
#[command(after_help = "\
Examples:
  sumsmith worksheet --table 7
  sumsmith worksheet --bonds 20
  sumsmith worksheet --table 7 --operators x/ --seed friday --output sevens.html
  sumsmith worksheet --ruleset reach-beginner --count 12 --seed plum --output monday.html \
      --key-output monday-key.html
  sumsmith worksheet --ruleset forge-normal --count 8 --seed 4b --json \
      --operators '+-' --tile-range 1-10 --difficulty easy")]
pub struct Worksheet {
    /// The ruleset to deal from: a built-in one, or one of the site's
    #[arg(long, value_name = "NAME", required_unless_present = "drill")]
    pub(super) ruleset: Option<String>,
    /// Make a sheet of the twelve facts of one times table. `--operators` may be x, / or x/ [default: x]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number, group = "drill")]
    pub(super) table: Option<u32>,
    /// Make a sheet of every pair of numbers that add up to this one
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number, group = "drill", conflicts_with = "operators")]
    pub(super) bonds: Option<u32>,
    /// How many boards [default: 12, or all of a times table or of number bonds]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number)]
    pub(super) count: Option<u32>,
    /// Any text. The same seed gives the same sheet, here and on the site's worksheet page. An upgrade may change a ruleset's boards [default for a table or bonds: 1]
    #[arg(long, value_name = "TEXT", value_parser = short_text, required_unless_present = "drill")]
    pub(super) seed: Option<String>,
    /// The HTML file to write [default for a table or bonds: a name such as table-7.html]
    #[arg(long, short, value_name = "FILE", required_unless_present_any = ["drill", "json", "key_output"])]
    pub(super) output: Option<PathBuf>,
    /// Put the answer key in this HTML file, and leave it out of `--output`
    #[arg(long, value_name = "FILE")]
    pub(super) key_output: Option<PathBuf>,
    /// Print the sheet and its answers as JSON, and write only the files that are named
    #[arg(long)]
    pub(super) json: bool,
    /// The sheet's heading, in place of the ruleset's name
    #[arg(long, value_name = "TEXT", value_parser = short_text)]
    pub(super) title: Option<String>,
    /// The operators to allow, in place of the ruleset's
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true, value_parser = config::parse_operators)]
    pub(super) operators: Option<Operators>,
    /// How many tiles a board has, in place of the ruleset's
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number)]
    pub(super) tile_count: Option<u32>,
    /// The lowest and highest tile, in place of the ruleset's range, deck or groups
    #[arg(long, value_name = "A-B", value_parser = arguments::range)]
    pub(super) tile_range: Option<RangeInclusive<u32>>,
    /// The lowest and highest target, in place of the ruleset's
    #[arg(long, value_name = "A-B", value_parser = arguments::range)]
    pub(super) target_range: Option<RangeInclusive<u32>>,
    /// Deal from one third of the ruleset's range of difficulty [default: all of it]
    #[arg(long, ignore_case = true)]
    pub(super) difficulty: Option<Level>,
}

impl Worksheet {
    pub(super) fn ruleset_name(&self) -> &str {
        self.ruleset.as_deref().unwrap_or(DRILL_RULESET)
    }

    pub(super) fn seed(&self) -> &str {
        self.seed.as_deref().unwrap_or(DRILL_SEED).trim()
    }

    /// For a drill, its kind and number, which make up its title and file name.
    pub(super) fn drill(&self) -> Option<(&'static str, u32)> {
        self.table.map(|table| ("table", table)).or(self.bonds.map(|total| ("bonds", total)))
    }

    /// The default file for a drill. Each choice of operators gets a different name.
    pub(super) fn default_output(&self) -> Option<PathBuf> {
        let (kind, n) = self.drill().filter(|_| !self.json && self.key_output.is_none())?;
        let has = |operator| self.operators.is_some_and(|given| given.contains(operator));
        let suffix = match (has(Operator::Multiply), has(Operator::Divide)) {
            (_, false) => "",
            (false, true) => "-division",
            (true, true) => "-mixed",
        };
        Some(format!("{kind}-{n}{suffix}.html").into())
    }

    /// The sheet's title, or an empty string if the ruleset's name is to be used.
    pub(super) fn title(&self, strings: &Strings) -> String {
        match (self.title.as_deref().unwrap_or_default().trim(), self.drill()) {
            ("", Some((kind, n))) => {
                strings.say(&format!("classroom.sheet.{kind}"), &[("number", n.to_string())])
            }
            (given, _) => given.to_owned(),
        }
    }
}

fn short_text(text: &str) -> Result<String, String> {
    if text.trim().chars().count() > TEXT_LENGTH {
        return Err(format!("it must have at most {TEXT_LENGTH} characters"));
    }
    Ok(text.to_owned())
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}
