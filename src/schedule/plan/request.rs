//! Tells the dealer what the site's other days mean for the level that it is to deal.

use std::collections::BTreeSet;

use super::{Level, Plan};
use crate::common::date::Date;
use crate::deal::{BoardsByDay, DealRequest};
use crate::schedule::daily_boards::{DailyBoards, Days};

/// How some existing boards relate to the level that is being dealt.
#[derive(PartialEq)]
enum Relation {
    /// The dealer dealt them from the same rules and seed, perhaps for a level of another name.
    History,
    /// They are the level's own, and stay although the dealer would not deal them.
    Inherited,
    /// They are a twin's, which the level must not repeat.
    Avoided,
    Unrelated,
}

impl Level<'_> {
    fn relation_of(&self, date: Date, daily: &DailyBoards) -> Relation {
        let (own, other) = (&self.base_inputs, &daily.inputs);
        if !self.is_twin_of(daily) {
            Relation::Unrelated
        } else if other.rules == own.rules && !daily.is_inherited() {
            // A day with boards set by hand has another hash, and is dealt again if it is needed.
            if other.seed_hash == own.seed_hash { Relation::History } else { Relation::Unrelated }
        } else if other.name == own.name {
            Relation::Inherited
        } else if other.is_timed() != own.is_timed() {
            // Players could rehearse the timed board with no clock.
            Relation::Avoided
        } else if !self.runs_on(date) {
            // The two levels take turns, or one follows the other, so players see them as one.
            Relation::Avoided
        } else {
            Relation::Unrelated
        }
    }
}

impl Plan<'_> {
    /// The request for a level's `dates`, given the `existing` days.
    pub(super) fn request<'r>(
        &'r self,
        level: &Level<'r>,
        dates: &[Date],
        existing: &Days,
    ) -> DealRequest<'r> {
        let (mut history, mut avoided) = (BoardsByDay::new(), BoardsByDay::new());
        let mut inherited = Vec::new();
        let mut avoid = |date: Date, daily: &DailyBoards| {
            avoided.entry(date.day_number()).or_default().extend(daily.bare_boards());
        };
        for (&date, dailies) in existing {
            for daily in dailies {
                match level.relation_of(date, daily) {
                    Relation::History => _ = history.insert(date.day_number(), daily.bare_boards()),
                    Relation::Inherited => inherited.push((date, daily)),
                    Relation::Avoided => avoid(date, daily),
                    Relation::Unrelated => {}
                }
            }
        }
        // Days under an earlier seed shift no others, so nothing is inherited once the seed changes.
        let has_this_seed = |&(date, DailyBoards { inputs, .. }): &(Date, &DailyBoards)| {
            inputs.seed_hash == self.seed_hash
                || inputs.seed_hash == self.inputs_of(level, date).seed_hash
        };
        if !inherited.iter().any(has_this_seed) {
            inherited.clear();
        }
        inherited.iter().for_each(|&(date, daily)| avoid(date, daily));
        let inherited: BTreeSet<Date> = inherited.into_iter().map(|(date, _)| date).collect();

        // Levels with the same rules share one series of boards, whichever of them has the day.
        let shares_series = |other: &&Level| other.base_inputs.rules == level.base_inputs.rules;
        let in_series: Vec<&Level> =
            self.levels.iter().filter(shares_series).chain([level]).collect();
        let is_played = |date: Date| {
            dates.binary_search(&date).is_ok()
                || history.contains_key(&date.day_number())
                || (!inherited.contains(&date) && in_series.iter().any(|it| it.runs_on(date)))
        };
        let end_of_last_week = dates.last().unwrap_or(&self.start).plus_days(6);
        let off_days = self.start.through(end_of_last_week).filter(|&date| !is_played(date));
        DealRequest {
            ruleset: &level.named.ruleset,
            seed: &self.config.seed,
            start: self.start.day_number(),
            days: dates.iter().map(|date| date.day_number()).collect(),
            off_days: off_days.map(Date::day_number).collect(),
            history,
            avoided,
        }
    }
}
