//! `sumsmith boards`.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use clap::Args;
use rayon::prelude::*;
use serde::Serialize;

use super::arguments::{Day, Today};
use super::load::ScheduledSite;
use super::outcome::Outcome;
use super::terminal::Terminal;
use crate::common::date::Date;
use crate::common::diagnostic::{self, Result};
use crate::input::Root;
use crate::puzzle::{Board, Ruleset, Step};
use crate::schedule::{BoardReport, DailyBoards, Schedule};

/// Boards are graded this many at a time, so that output starts at once and can be cut short.
const BATCH: usize = 256;

/// List the site's boards, each with its easiest solution and its rating
#[derive(Args)]
#[command(after_help = "\
Examples:
  sumsmith boards --from 2027-03-01 --to 2027-03-07
  sumsmith boards --ruleset reach-hard --json")]
pub struct Boards {
    /// The first day to list [default: the site's start]
    #[arg(long, value_name = "DATE")]
    from: Option<Day>,
    /// The last day to list [default: the last that a build would write]
    #[arg(long, value_name = "DATE")]
    to: Option<Day>,
    /// List this ruleset alone
    #[arg(long, value_name = "NAME")]
    ruleset: Option<String>,
    #[command(flatten)]
    today: Today,
    /// Print one JSON object a line, with each board's steps, routes, difficulty and idea
    #[arg(long)]
    json: bool,
}

#[derive(Debug, thiserror::Error)]
enum SelectionError {
    #[error("`--from {0}` is later than `--to {1}`")]
    Backwards(Date, Date),
    #[error("the site has none of these days: it runs from {0} to {1}")]
    Outside(Date, Date),
    #[error("the site does not publish `{name}` on these days\n{suggestion}")]
    Unpublished { name: String, suggestion: String },
}

#[derive(Serialize)]
struct JsonRow<'a> {
    date: Date,
    number: u32,
    ruleset: &'a str,
    index: usize,
    tiles: &'a [u32],
    target: u32,
    solution: String,
    steps: Vec<String>,
    routes: usize,
    difficulty: f64,
    rating: u8,
    idea: &'static str,
    solve_rate: Option<f64>,
}

/// A board, and where it is in the site.
struct ListedBoard<'a> {
    date: Date,
    number: u32,
    name: &'a str,
    ruleset: &'a Ruleset,
    index: usize,
    board: &'a Board,
}

impl Boards {
    pub fn run(self, root: &Root, terminal: &Terminal) -> Result<Outcome> {
        let date = |day: Option<Day>| day.map(|day| day.date(root, &self.today)).transpose();
        let (from, to) = (date(self.from)?, date(self.to)?);
        if let Some((from, to)) = from.zip(to).filter(|(from, to)| from > to) {
            return Err(SelectionError::Backwards(from, to).into());
        }
        let ScheduledSite { schedule, .. } = ScheduledSite::load(root, &self.today, terminal)?;
        let dates = from.unwrap_or(schedule.start)..=to.unwrap_or(schedule.last);
        let listed = self.select(&schedule, &dates)?;
        if to.is_some_and(|to| to > schedule.last) {
            terminal.warn(format_args!(
                "the list stops at {}, the site's last day; `days_ahead` sets it",
                schedule.last
            ));
        }
        let name_width = listed.iter().map(|listed| listed.name.len()).max().unwrap_or(0);
        for batch in listed.chunks(BATCH) {
            let lines = batch
                .par_iter()
                .map(|listed| if self.json { listed.json() } else { Ok(listed.text(name_width)) });
            if !terminal.print(lines.collect::<Result<Vec<_>>>()?.join("\n"))? {
                break;
            }
        }
        Ok(Outcome::Yes)
    }

    fn select<'a>(
        &self,
        schedule: &'a Schedule,
        dates: &RangeInclusive<Date>,
    ) -> Result<Vec<ListedBoard<'a>>, SelectionError> {
        let days = schedule.days().filter(|(date, _)| dates.contains(date));
        let mut listed = Vec::new();
        for (date, dailies) in days {
            for DailyBoards { inputs, boards } in dailies {
                let (name, ruleset) = (inputs.name.as_str(), &inputs.ruleset);
                listed.extend(boards.iter().enumerate().map(|(index, solved)| ListedBoard {
                    date,
                    number: schedule.puzzle_number(date),
                    name,
                    ruleset,
                    index,
                    board: &solved.board,
                }));
            }
        }
        if listed.is_empty() {
            return Err(SelectionError::Outside(schedule.start, schedule.last));
        }
        let Some(name) = self.ruleset.as_ref().map(|name| name.trim().to_lowercase()) else {
            return Ok(listed);
        };
        let names: BTreeSet<&str> = listed.iter().map(|listed| listed.name).collect();
        if !names.contains(name.as_str()) {
            return Err(SelectionError::Unpublished {
                suggestion: diagnostic::suggestion(&name, names),
                name,
            });
        }
        listed.retain(|listed| listed.name == name);
        Ok(listed)
    }
}

impl ListedBoard<'_> {
    fn text(&self, name_width: usize) -> String {
        let Self { date, number, name, index, .. } = self;
        let BoardReport { easiest, rating, .. } = BoardReport::of(self.board, self.ruleset);
        let (board, solution) = (self.board.to_string(), easiest.to_string());
        format!(
            "{date}  {name:name_width$}  {board:24}  {solution:34}  No. {number}  index {index}  rating {rating}"
        )
    }

    fn json(&self) -> Result<String> {
        let BoardReport { easiest, routes, difficulty, rating, idea, solve_rate } =
            BoardReport::of(self.board, self.ruleset);
        Ok(serde_json::to_string(&JsonRow {
            date: self.date,
            number: self.number,
            ruleset: self.name,
            index: self.index,
            tiles: self.board.tiles(),
            target: self.board.target(),
            solution: easiest.to_string(),
            steps: easiest.steps().iter().map(Step::to_string).collect(),
            routes,
            difficulty,
            rating,
            idea: idea.name(),
            solve_rate,
        })?)
    }
}
