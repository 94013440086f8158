//! Deals one ruleset's days on every core.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use crate::deal::{Calendar, DealError, Dealt, week_of};
use crate::puzzle::Ruleset;
use crate::solve::solve;

pub struct Deal {
    /// Each day's boards, in playing order.
    pub days: Vec<Vec<Dealt>>,
    /// Set when the ruleset is too small to go a year without a repeat.
    pub shortest_gap: Option<u32>,
}

/// Deals the days from a site's start to its last, counted from 1970-01-01.
///
/// `on_progress` is told each time some more of the boards have been drawn.
pub fn deal_days(
    ruleset: &Ruleset,
    seed: &str,
    days: RangeInclusive<i32>,
    on_progress: &(dyn Fn(u64) + Sync),
) -> Result<Deal, DealError> {
    let ((first_week, first_weekday), (last_week, _)) =
        (week_of(*days.start()), week_of(*days.end()));
    let per_day = ruleset.boards_a_day();
    let draft = |calendar: &Calendar, week| {
        let draft = calendar.draft(week);
        let (weekdays, monday) =
            (0..7, days.start() - first_weekday as i32 + 7 * (week - first_week));
        on_progress(
            (weekdays.filter(|day| days.contains(&(monday + day))).count() * per_day) as u64,
        );
        draft
    };

    // The first week goes alone, so that a ruleset which can deal nothing fails at once.
    let mut calendar = Calendar::new(ruleset, seed);
    let mut boards = calendar.settle(draft(&calendar, first_week))?;
    let later_weeks = (first_week + 1..=last_week).into_par_iter();
    for draft in later_weeks.map(|week| draft(&calendar, week)).collect::<Vec<_>>() {
        boards.extend(calendar.settle(draft)?);
    }

    let wanted = boards[first_weekday * per_day..].par_chunks(per_day).take(days.clone().count());
    let days = wanted.map(|day| day.iter().map(|graded| graded.verify(ruleset, solve)).collect());
    Ok(Deal { days: days.collect::<Result<_, _>>()?, shortest_gap: calendar.shortest_gap() })
}
