//! Each day's boards in the forms that its files need. These are the same in every language, so they
//! are prepared once.

use std::sync::Arc;

use minijinja::value::{Serde, Value};
use rayon::prelude::*;

use super::first_view::{FirstView, FirstViewCache};
use super::views::BoardView;
use crate::common::date::Date;
use crate::schedule::{DailyBoards, Schedule};

/// One ruleset's boards on one day.
pub struct Level<'a> {
    pub(super) daily: &'a DailyBoards,
    /// The boards as the scripts read them: `3,11,5,2=56 1,2,3,4=10`.
    pub(super) text: Arc<str>,
    /// The boards for a template, each as its tiles and target.
    pub(super) list: Value,
    pub(super) first_view: Arc<FirstView>,
}

/// The levels of every day in the schedule, in date order.
pub fn levels_by_day(schedule: &Schedule) -> Vec<(Date, Vec<Level<'_>>)> {
    let mut cache = FirstViewCache::default();
    let days: Vec<(Date, Vec<_>)> = schedule
        .days()
        .map(|(date, dailies)| {
            (date, dailies.iter().map(|daily| (daily, cache.get(daily))).collect())
        })
        .collect();
    let day = |(date, levels): (Date, Vec<_>)| (date, levels.into_iter().map(Level::new).collect());
    days.into_par_iter().map(day).collect()
}

impl<'a> Level<'a> {
    fn new((daily, first_view): (&'a DailyBoards, Arc<FirstView>)) -> Self {
        let boards = || daily.boards.iter().map(|solved| &solved.board);
        let text = Vec::from_iter(boards().map(ToString::to_string)).join(" ").into();
        let list = Serde(Vec::from_iter(boards().map(BoardView::from))).into();
        Self { daily, text, list, first_view }
    }
}
