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
use crate::schedule::device_level::DeviceLevel;

impl Plan<'_> {
    /// The levels that a build of this plan gives to devices.
    pub fn device_levels(&self) -> Vec<DeviceLevel> {
        let levels = self.levels.iter();
        levels.map(|level| DeviceLevel::new(&level.base_inputs, &level.named.run_days)).collect()
    }

    /// The days after the `locked` ones and up to `last`, as devices dealt them from the `levels` of
    /// the last build. There are none if that build had another seed or another dealer, since its
    /// boards cannot then be dealt.
    pub fn device_days(
        &self,
        levels: &[DeviceLevel],
        locked: &Days,
        last: Date,
        observer: &dyn Observer,
    ) -> Result<Days> {
        let inputs: Option<Vec<_>> =
            levels.iter().map(|level| level.inputs_to_reproduce(&self.seed_hash)).collect();
        let (Some(inputs), Some(last_locked)) = (inputs, locked.keys().next_back()) else {
            return Ok(Days::new());
        };
        let inputs_on = |date: Date| -> Vec<Arc<DealInputs>> {
            let running =
                levels.iter().zip(&inputs).filter(|(level, _)| level.run_days.contains(date));
            running.map(|(_, inputs)| Arc::clone(inputs)).collect()
        };
        let dates = last_locked.plus_days(1).through(last);
        let planned = Vec::from_iter(dates.map(|date| (date, inputs_on(date))));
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
