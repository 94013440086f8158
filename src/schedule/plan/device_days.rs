//! The days that began after a site's last built day. Players' devices dealt those, so the lock
//! must take the same boards.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::Plan;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::deal::{DealError, LoneWeek, week_of};
use crate::schedule::daily_boards::{DailyBoards, Days, DealInputs, Solved, UNKNOWN_DEALER};

impl Plan<'_> {
    /// The days after the `locked` ones and up to `last`, as devices dealt them. There are none if
    /// the last build had another seed or another dealer, since its boards cannot then be dealt.
    pub fn device_days(&self, locked: &Days, last: Date, observer: &dyn Observer) -> Result<Days> {
        let last_week = Vec::from_iter(locked.iter().rev().take(7));
        let is_as_dealt_now =
            |daily: &DailyBoards| !daily.is_inherited() && daily.inputs.seed_hash == self.seed_hash;
        if !last_week.iter().flat_map(|(_, dailies)| *dailies).any(is_as_dealt_now) {
            return Ok(Days::new());
        }
        let is_config_kept = last_week.iter().all(|(date, day)| self.is_met_by(**date, day));
        let (&last_locked, last_dailies) = last_week[0];
        let inputs_on = |date: Date| -> Vec<Arc<DealInputs>> {
            let running = Vec::from_iter(self.levels.iter().filter(|level| level.runs_on(date)));
            if is_config_kept && !running.is_empty() {
                return running.iter().map(|level| Arc::clone(&level.base_inputs)).collect();
            }
            // The lock's last week is all that is left of the config that the devices had.
            let same_weekday = last_week.iter().find(|(day, _)| day.weekday() == date.weekday());
            let dailies = same_weekday.map_or(last_dailies, |(_, dailies)| dailies);
            dailies.iter().map(|daily| self.base_inputs_of(daily)).collect()
        };
        let dates = Vec::from_iter(last_locked.plus_days(1).through(last));
        let planned = Vec::from_iter(dates.into_iter().map(|date| (date, inputs_on(date))));
        let count = |day: &[Arc<DealInputs>]| -> u64 {
            day.iter().map(|inputs| inputs.ruleset.boards_a_day() as u64).sum()
        };
        observer.dealing(planned.iter().map(|(_, day)| count(day)).sum());

        let week = |date: &Date| week_of(date.day_number()).0;
        let weeks = planned.par_chunk_by(|(a, _), (b, _)| week(a) == week(b)).map(|days| {
            let dealt = deal_week(days, &self.config.seed);
            observer.dealt(days.iter().map(|(_, day)| count(day)).sum());
            dealt
        });
        Ok(weeks.collect::<Result<Vec<Days>, _>>()?.into_iter().flatten().collect())
    }
}

/// Deals some `days` of one week. The site's own dealer would give other boards, so they are marked
/// as inherited.
fn deal_week(days: &[(Date, Vec<Arc<DealInputs>>)], seed: &str) -> Result<Days, DealError> {
    let (mut weeks_by_rules, mut dealt) = (BTreeMap::new(), Days::new());
    for (date, levels) in days {
        let (week, weekday) = week_of(date.day_number());
        for inputs in levels {
            if !weeks_by_rules.contains_key(&inputs.rules) {
                weeks_by_rules.insert(&inputs.rules, LoneWeek::deal(&inputs.ruleset, seed, week)?);
            }
            let boards = weeks_by_rules[&inputs.rules].day(weekday)?;
            let boards = boards.iter().map(Solved::from).collect();
            let inputs = inputs.dealt_by(UNKNOWN_DEALER);
            dealt.entry(*date).or_default().push(DailyBoards { inputs, boards });
        }
    }
    Ok(dealt)
}
