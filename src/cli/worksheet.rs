//! `sumsmith worksheet`.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::terminal::Terminal;
use super::{Outcome, arguments, load_settings};
use crate::deal::{self, DealError, Level, SheetOptions};
use crate::puzzle::{Operators, RulesetError};
use crate::site::{self, Result, Root};

/// Write a printable sheet of boards, with its answer key
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith worksheet --ruleset reach-beginner --count 12 --seed monday --output monday.html
  sumsmith worksheet --ruleset forge-normal --count 8 --seed 4b --output 4b.html \\
      --operators '+-' --tile-range 1-10 --difficulty easy
  sumsmith worksheet --ruleset forge-easy --count 12 --seed 3a --output 3a.html \\
      --title 'Times tables' --tile-count 2 --operators x --tile-range 2-12 --target-range 4-144")]
pub struct Worksheet {
    /// The ruleset to deal from: a built-in one, or one of the site's
    #[arg(long, value_name = "NAME")]
    ruleset: String,
    /// How many boards
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number)]
    count: u32,
    /// Any text. The same seed gives the same sheet, here and on the site's worksheet page
    #[arg(long, value_name = "TEXT")]
    seed: String,
    /// The HTML file to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// The sheet's heading, in place of the ruleset's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The operators to allow, in place of the ruleset's
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true, value_parser = site::parse_operators)]
    operators: Option<Operators>,
    /// How many tiles a board has, in place of the ruleset's
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number)]
    tile_count: Option<u32>,
    /// The lowest and highest tile, in place of the ruleset's range, deck or groups
    #[arg(long, value_name = "A-B", value_parser = arguments::range)]
    tile_range: Option<RangeInclusive<u32>>,
    /// The lowest and highest target, in place of the ruleset's
    #[arg(long, value_name = "A-B", value_parser = arguments::range)]
    target_range: Option<RangeInclusive<u32>>,
    /// Deal from one part of the ruleset's range of difficulty [default: all of it]
    #[arg(long, ignore_case = true)]
    difficulty: Option<Level>,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "will not write `{0}`, because a worksheet is an HTML file\n\
         give `--output` a name that ends in .html\n\
         for a PDF, open that file in a browser, print it, and choose \"Save as PDF\""
    )]
    NotHtml(PathBuf),
    #[error("{}", fmt::from_fn(|f| .0.explain("`--target-range`", f)))]
    Deal(DealError),
    #[error("{0}\nchange `--tile-count`, or give `--tile-range` to replace the groups")]
    Groups(DealError),
}

impl From<DealError> for Fault {
    fn from(error: DealError) -> Self {
        match error {
            DealError::Rules(RulesetError::GroupTotal) => Self::Groups(error),
            _ => Self::Deal(error),
        }
    }
}

impl Worksheet {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        if is_another_kind_of_file(&self.output) {
            return Err(Fault::NotHtml(self.output).into());
        }
        let (config, strings) = load_settings(root, terminal)?;
        let named = config.rulesets.find(&self.ruleset)?;
        let seed = self.seed.trim();
        let options = SheetOptions {
            count: self.count as usize,
            seed: seed.to_owned(),
            operators: self.operators,
            tile_count: self.tile_count.map(|count| count as usize),
            tile_range: self.tile_range,
            target_range: self.target_range,
            difficulty: self.difficulty,
        };
        let worksheet = site::Worksheet {
            ruleset: named,
            title: self.title.as_deref().unwrap_or_default().trim(),
            seed,
            sheet: deal::worksheet(&named.ruleset, &options).map_err(Fault::from)?,
        };
        let html = site::render_worksheet(root, &config, &strings, &worksheet, terminal)?;
        site::write_file(&self.output, &html)?;
        let facts =
            [("count", self.count.to_string()), ("file", self.output.display().to_string())];
        terminal.remark(strings.say("commands.worksheet.done", &facts));
        Ok(Outcome::Yes)
    }
}

/// A name with no ending, such as `/dev/stdout`, will do unless writing to it would lose something.
fn is_another_kind_of_file(path: &Path) -> bool {
    match path.extension() {
        Some(end) => !end.eq_ignore_ascii_case("html") && !end.eq_ignore_ascii_case("htm"),
        None => path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0),
    }
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}
