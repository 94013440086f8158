//! Each day's boards in the forms that its files need. These are the same in every language, so they
//! are prepared once.

use std::sync::{Arc, Mutex};

use minijinja::value::Value;
use rayon::prelude::*;

use super::first_view::{FirstView, FirstViewCache};
use super::views::OfferedBoard;
use crate::common::date::Date;
use crate::schedule::{DailyBoards, Schedule};

/// One ruleset's boards on one day.
pub struct Level<'a> {
    pub(super) daily: &'a DailyBoards,
    /// The boards as the scripts read them: `3,11,5,2=56 1,2,3,4=10`.
    pub(super) text: Arc<str>,
    /// The boards for a template, each as an [`OfferedBoard`].
    pub(super) list: Value,
    pub(super) first_view: Arc<FirstView>,
}

/// The levels of every day in the schedule, in date order.
pub fn levels_by_day<'a>(schedule: &'a Schedule) -> Vec<(Date, Vec<Level<'a>>)> {
    let days = Vec::from_iter(schedule.days());
    let cache = Mutex::new(FirstViewCache::default());
    let levels = |dailies: &'a [DailyBoards]| {
        dailies.iter().map(|daily| Level::new(daily, &cache)).collect()
    };
    days.into_par_iter().map(|(date, dailies)| (date, levels(dailies))).collect()
}

impl<'a> Level<'a> {
    fn new(daily: &'a DailyBoards, cache: &Mutex<FirstViewCache<'a>>) -> Self {
        let fraction_boards = daily.fraction_boards();
        let first_view = cache.lock().expect("no thread panics").get(daily, &fraction_boards);
        let boards = daily.boards.iter().map(|solved| solved.board.to_string());
        let text = Vec::from_iter(boards).join(" ").into();
        let list = OfferedBoard::list(daily, &fraction_boards);
        Self { daily, text, list, first_view }
    }
}
