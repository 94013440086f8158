//! `sumsmith worksheet`.

mod files;
mod json;

use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValue;
use clap::{ArgGroup, Args, ValueEnum};

use self::json::SheetData;
use super::arguments;
use super::load::load_settings;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::atomic_write;
use crate::common::diagnostic::Result;
use crate::common::limits::TEXT_LENGTH;
use crate::deal::{
    self, BondsError, DealError, Level, MAX_BOARDS, MAX_TABLE, NumberBonds, Sheet, SheetOptions,
    TableError, TimesTable,
};
use crate::input::Root;
use crate::project::config::{self, Config};
use crate::project::strings::Strings;
use crate::puzzle::{MAX_TILE, Operator, Operators, Ruleset, RulesetError};
use crate::render::{self, SheetPages};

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
    ruleset: Option<String>,
    /// Set the twelve facts of one times table. `--operators` may be x, / or x/ [default: x]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number, group = "drill")]
    table: Option<u32>,
    /// Set every pair of numbers that add up to this one
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number, group = "drill", conflicts_with = "operators")]
    bonds: Option<u32>,
    /// How many boards [default: 12, or all of a times table or of number bonds]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = arguments::whole_number)]
    count: Option<u32>,
    /// Any text. The same seed gives the same sheet, here and on the site's worksheet page. An upgrade may change a ruleset's boards [default for a table or bonds: 1]
    #[arg(long, value_name = "TEXT", value_parser = short_text, required_unless_present = "drill")]
    seed: Option<String>,
    /// The HTML file to write [default for a table or bonds: a name such as table-7.html]
    #[arg(long, short, value_name = "FILE", required_unless_present_any = ["drill", "json", "key_output"])]
    output: Option<PathBuf>,
    /// Put the answer key in this HTML file, and leave the key and the seed out of `--output`
    #[arg(long, value_name = "FILE")]
    key_output: Option<PathBuf>,
    /// Print the sheet and its answers as JSON, and write only the files that are named
    #[arg(long)]
    json: bool,
    /// The sheet's heading, in place of the ruleset's name
    #[arg(long, value_name = "TEXT", value_parser = short_text)]
    title: Option<String>,
    /// The operators to allow, in place of the ruleset's
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true, value_parser = config::parse_operators)]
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
enum SheetError {
    #[error("there is no {0} times table to set\ngive `--table` a number from 1 to {MAX_TABLE}")]
    Table(u32),
    #[error(
        "there are no number bonds to {0} to set\ngive `--bonds` a number from 2 to {MAX_TILE}"
    )]
    Bonds(u32),
    #[error("a times table has only × and ÷\ngive `--operators` x, / or x/")]
    TableOperators,
    #[error("{}", fmt::from_fn(|f| .0.explain("`--target-range`", f)))]
    Deal(DealError),
    #[error("{0}\nchange `--tile-count`, or give `--tile-range` to replace the groups")]
    Groups(DealError),
}

impl From<DealError> for SheetError {
    fn from(error: DealError) -> Self {
        match error {
            DealError::Rules(RulesetError::GroupTotal) => Self::Groups(error),
            _ => Self::Deal(error),
        }
    }
}

impl Worksheet {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let output = self.output.clone().or_else(|| self.default_output());
        files::check(root, output.as_deref(), self.key_output.as_deref())?;
        let (config, strings) = load_settings(root, terminal)?;
        let named = config.rulesets.find(self.ruleset.as_deref().unwrap_or(DRILL_RULESET))?;
        let seed = self.seed.as_deref().unwrap_or(DRILL_SEED).trim();
        terminal.begin("Dealing");
        let sheet = self.deal(&named.ruleset, seed)?;
        let worksheet = render::Worksheet {
            ruleset: named,
            title: &self.title(&strings),
            seed,
            sheet,
            has_separate_key: self.key_output.is_some(),
        };
        if output.is_some() || self.key_output.is_some() {
            let pages = render::render_worksheet(root, &config, &strings, &worksheet, terminal)?;
            let count = worksheet.sheet.boards.len();
            let parts: Vec<_> = self.outputs(output.as_deref(), &pages).collect();
            let mut contents = Vec::new();
            for (path, html, _) in &parts {
                contents.push((path, files::contents(root, path, html)?));
            }
            atomic_write::write_files(&contents)?;
            for (path, _, key) in parts {
                let values = [("count", count.to_string()), ("file", path.display().to_string())];
                terminal.remark(strings.say(key, &values));
            }
            // An upgrade may have changed what the seed deals since the pupils' pages were printed.
            if output.is_none() && self.drill().is_none() {
                let code = [("code", worksheet.sheet.code())];
                terminal.remark(strings.say("commands.worksheet.check_code", &code));
            }
            if let Some(link) = homework_link(&worksheet.sheet, &config) {
                terminal.remark(strings.say("commands.worksheet.homework", &[("link", link)]));
            }
            self.warn_of_leaks(terminal);
        }
        if self.json {
            terminal.print_json(&SheetData::new(&worksheet, self.table, self.bonds))?;
        }
        Ok(Outcome::Yes)
    }

    fn deal(&self, ruleset: &Ruleset, seed: &str) -> Result<Sheet, SheetError> {
        let (count, operators) = (self.count.map(|count| count as usize), self.operators);
        if let Some(table) = self.table {
            return TimesTable { table, operators, count }.sheet(seed).map_err(
                |error| match error {
                    TableError::Table => SheetError::Table(table),
                    TableError::Operators => SheetError::TableOperators,
                    TableError::Count => DealError::Count(MAX_BOARDS).into(),
                },
            );
        }
        if let Some(total) = self.bonds {
            return NumberBonds { total, count }.sheet(seed).map_err(|error| match error {
                BondsError::Total => SheetError::Bonds(total),
                BondsError::Deal(cause) => cause.into(),
            });
        }
        let options = SheetOptions {
            count,
            seed: seed.to_owned(),
            operators,
            tile_count: self.tile_count.map(|count| count as usize),
            tile_range: self.tile_range.clone(),
            target_range: self.target_range.clone(),
            difficulty: self.difficulty,
        };
        Ok(deal::worksheet(ruleset, &options)?)
    }

    /// For a drill, its kind and number, which make up its title and file name.
    fn drill(&self) -> Option<(&'static str, u32)> {
        self.table.map(|table| ("table", table)).or(self.bonds.map(|total| ("bonds", total)))
    }

    /// The default file for a drill. Each choice of operators gets a different name.
    fn default_output(&self) -> Option<PathBuf> {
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
    fn title(&self, strings: &Strings) -> String {
        match (self.title.as_deref().unwrap_or_default().trim(), self.drill()) {
            ("", Some((kind, n))) => {
                strings.say(&format!("classroom.sheet.{kind}"), &[("number", n.to_string())])
            }
            (given, _) => given.to_owned(),
        }
    }

    /// The path and HTML of each file to write, and the key of the message that reports it.
    fn outputs<'a>(
        &'a self,
        output: Option<&'a Path>,
        pages: &'a SheetPages,
    ) -> impl Iterator<Item = (&'a Path, &'a String, &'static str)> {
        let key =
            self.key_output.as_deref().map(|path| (path, &pages.key, "commands.worksheet.key"));
        let sheet = output.map(|path| match (key, self.drill()) {
            (Some(_), None) => (path, &pages.pupils, "commands.worksheet.pupils"),
            (Some(_), Some(_)) => (path, &pages.pupils, "commands.worksheet.drill_pupils"),
            (None, None) => (path, &pages.both, "commands.worksheet.done"),
            (None, Some(_)) => (path, &pages.both, "commands.worksheet.drill_done"),
        });
        sheet.into_iter().chain(key)
    }

    fn warn_of_leaks(&self, terminal: &Terminal) {
        if self.key_output.is_none() || self.output.is_none() {
            return;
        }
        // A browser prints the file's address at the foot of each page.
        let name = self.output.as_ref().map(|path| path.to_string_lossy().into_owned());
        for (text, flag) in [(&name, "--output"), (&self.title, "--title")] {
            if text
                .as_ref()
                .zip(self.seed.as_ref())
                .is_some_and(|(text, seed)| contains_phrase(text, seed))
            {
                terminal.warn(format_args!(
                    "`{flag}` holds the seed, and can be seen on the printed pages; \
                     choose a seed that pupils cannot read there"
                ));
            }
        }
    }
}

/// The address at which pupils play `sheet`, if the site has one. The worksheet page makes the same link.
fn homework_link(sheet: &Sheet, config: &Config) -> Option<String> {
    let base_url = config.base_url.as_ref().filter(|_| config.tools.has_homework())?;
    sheet.homework()?;
    let boards = Vec::from_iter(sheet.boards.iter().map(|dealt| dealt.board.to_string()));
    Some(format!(
        "{base_url}homework/#set1/{}/{}/{}",
        sheet.ruleset,
        boards.join("/"),
        sheet.code()
    ))
}

fn short_text(text: &str) -> Result<String, String> {
    if text.trim().chars().count() > TEXT_LENGTH {
        return Err(format!("it must have at most {TEXT_LENGTH} characters"));
    }
    Ok(text.to_owned())
}

/// Whether `text` contains the words of `phrase` in sequence, ignoring case and punctuation.
fn contains_phrase(text: &str, phrase: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|sign: char| !sign.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    let phrase = words(phrase);
    !phrase.is_empty() && words(text).windows(phrase.len()).any(|run| run == phrase)
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}
