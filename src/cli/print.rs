//! `sumsmith print`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;

use super::arguments::{Day, Today};
use super::load::ScheduledSite;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::atomic_write;
use crate::common::diagnostic::Result;
use crate::common::language::Language;
use crate::input::{Folder, Root};
use crate::output::standalone_file;
use crate::project::strings::Strings;
use crate::project::theme::Theme;
use crate::render::{PRINT_MARKER, Puzzle, Renderer};

/// In millimetres. Any narrower, and six tiles would be too small to read.
const WIDTHS: RangeInclusive<f64> = 35.0..=400.0;
const MILLIMETRES_IN: [(&str, f64); 6] =
    [("mm", 1.0), ("cm", 10.0), ("in", 25.4), ("pc", 25.4 / 6.0), ("pt", 25.4 / 72.0), ("", 1.0)];

/// Write a day's puzzle as an SVG for a newspaper column, or as a PNG to post
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith print 2027-03-14 --ruleset reach-standard --output sunday.svg
  sumsmith print 2027-03-14 --ruleset forge-normal --output sunday.svg --width 120mm
  sumsmith print today --ruleset reach-standard --card --output today.png")]
pub struct Print {
    /// The day, as year-month-day, `today` or `tomorrow`
    date: Day,
    /// The ruleset whose board, run or set to print
    #[arg(long, value_name = "NAME")]
    ruleset: String,
    /// Draw a PNG for a newsletter or a post, with no solution on it
    #[arg(long, conflicts_with = "width")]
    card: bool,
    /// The file to write: an SVG, or with --card a PNG
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// The column's width, in mm, cm, in, pc or pt
    #[arg(long, value_name = "LENGTH", default_value = "60mm", allow_hyphen_values = true, value_parser = millimetres)]
    width: f64,
    /// The language to print in [default: the site's first]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    #[command(flatten)]
    today: Today,
}

#[derive(Debug, thiserror::Error)]
enum OutputError {
    #[error(
        "will not write `{0}`, because a column is an SVG file\ngive `--output` a name that ends in .svg, or add `--card` for a PNG"
    )]
    NotSvg(PathBuf),
    #[error(
        "will not write `{0}`, because a card is a PNG file\ngive `--output` a name that ends in .png"
    )]
    NotPng(PathBuf),
    #[error(
        "will not write a PNG to `{0}`, because that is a terminal\ngive `--output` a name that ends in .png"
    )]
    Terminal(PathBuf),
}

impl Print {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        self.check_output(root)?;
        let date = self.date.date(root, &self.today)?;
        let ScheduledSite { config, strings, schedule, .. } =
            ScheduledSite::load(root, &self.today, terminal)?;
        let load = |language: Language| Strings::load_in(&language.into(), root, &config, terminal);
        let translated = self.language.map(load).transpose()?;
        let words = translated.as_ref().unwrap_or(&strings);
        let theme = Theme::load(root, &[words], &config, terminal)?;
        let statics = root.read_folder(Folder::Static)?;
        let folder = config.folder_of(words.language());
        let renderer = Renderer::new(&config, words, &theme, &statics, &folder)?;
        let puzzle = Puzzle::find(renderer, &statics, &schedule, date, &self.ruleset)?;
        let contents = if self.card {
            puzzle.card(terminal)?
        } else {
            puzzle.column(self.width)?.into_bytes()
        };
        atomic_write::write_file(&self.output, contents)?;
        let values = [
            ("number", schedule.puzzle_number(date).to_string()),
            ("file", self.output.display().to_string()),
        ];
        terminal.remark(strings.say("editor.print.done", &values));
        Ok(Outcome::Yes)
    }

    fn check_output(&self, root: &Root) -> Result<()> {
        let path = self.output.clone();
        let is_not = |extension| standalone_file::has_wrong_extension(&self.output, &[extension]);
        Err(match self.card {
            false if is_not("svg") => OutputError::NotSvg(path),
            true if is_not("png") => OutputError::NotPng(path),
            true if standalone_file::is_terminal(&path) => OutputError::Terminal(path),
            _ => return standalone_file::protect_sources(root, &path, "--output", PRINT_MARKER),
        }
        .into())
    }
}

fn millimetres(text: &str) -> Result<f64, String> {
    let text = text.trim().to_lowercase().replace(',', ".");
    let in_unit = |(unit, size): &(&str, f64)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * size)
    };
    let width = MILLIMETRES_IN.iter().find_map(in_unit);
    match width.ok_or("it must be a length in mm, cm, in, pc or pt, as in 60mm")? {
        width if WIDTHS.contains(&width) => Ok((width * 100.0).round() / 100.0),
        _ => Err(format!("it must be from {}mm to {}mm", WIDTHS.start(), WIDTHS.end())),
    }
}
