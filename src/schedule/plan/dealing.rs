//! Asks the dealer for the days that the levels lack, and tells it what the other days hold.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::{Level, Plan};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::{Notice, Observer};
use crate::deal::{BoardsByDay, DealRequest};
use crate::project::config::{NamedRuleset, RunDays};
use crate::schedule::daily_boards::{DailyBoards, Days, Solved};
use crate::schedule::hand_set;

/// Dates in order, under the name of a level.
pub type DatesByName = BTreeMap<String, Vec<Date>>;

/// What one day's existing boards mean for a level that is being dealt.
#[derive(PartialEq)]
enum Bearing {
    /// The dealer dealt them from the same rules and seed, perhaps for a level of another name.
    History,
    /// They are the level's own, and stay although the dealer would not deal them.
    Inherited,
    /// They are a twin's, which the level must not repeat.
    Avoided,
    Unrelated,
}

impl Plan<'_> {
    /// Deals the dates `to_deal` into `days`.
    pub fn deal(
        &self,
        to_deal: &DatesByName,
        days: &mut Days,
        observer: &dyn Observer,
    ) -> Result<()> {
        for turn in self.turns(to_deal) {
            let requests: Vec<DealRequest> = turn
                .iter()
                .map(|level| self.request(level, &to_deal[&level.named.name], days))
                .collect();
            observer.dealing(requests.iter().map(DealRequest::workload).sum());
            let deals: Vec<_> = requests
                .par_iter()
                .map(|request| request.deal(&|boards| observer.dealt(boards)))
                .collect();
            for (level, deal) in turn.into_iter().zip(deals) {
                let named = level.named;
                let deal = deal.map_err(|cause| named.undealable(cause))?;
                if let Some(gap) = deal.shortest_gap {
                    observer.notice(Notice::RepeatsEarly { name: named.name.clone(), gap });
                }
                let dealt: Vec<Vec<Solved>> = deal
                    .days
                    .par_iter()
                    .map(|day| day.iter().map(Solved::from).collect())
                    .collect();
                for (&date, mut boards) in to_deal[&named.name].iter().zip(dealt) {
                    if let Some(by_hand) = self.hand_set(&named.name, date) {
                        let chosen = hand_set::verify(by_hand, &named.ruleset)?;
                        boards = hand_set::merge_with_dealt(chosen, boards);
                    }
                    let inputs = self.inputs_of(level, date);
                    self.insert(days, date, DailyBoards { inputs, boards });
                }
            }
        }
        Ok(())
    }

    /// The boards that the level of `daily` has on `date` and on its other days up to `last`, before
    /// any are set by hand. `days` supplies those that it can, and the rest are dealt.
    pub fn dealt_days(
        &self,
        daily: &DailyBoards,
        date: Date,
        last: Date,
        days: &Days,
        observer: &dyn Observer,
    ) -> Result<BTreeMap<Date, Vec<Solved>>> {
        let (name, ruleset) = (&daily.inputs.name, &daily.inputs.ruleset);
        // A day that has begun may have rules, or a level, that the config no longer has.
        let retired = NamedRuleset::plain(name, ruleset.clone());
        let retired = Level::new(&retired, &self.seed_hash);
        let level = self.level(name).filter(|level| level.has_rules_of(daily)).unwrap_or(&retired);
        let (mut known, mut to_deal) = (BTreeMap::new(), Vec::new());
        for day in date.through(last).filter(|&day| day == date || level.runs_on(day)) {
            let is_known = |other: &&DailyBoards| {
                level.has_rules_of(other)
                    && (other.is_inherited() || other.inputs.seed_hash == self.seed_hash)
            };
            match days.get(&day).into_iter().flatten().find(is_known) {
                Some(other) => _ = known.insert(day, other.boards.clone()),
                None => to_deal.push(day),
            }
        }
        let request = self.request(level, &to_deal, days);
        observer.dealing(request.workload());
        let deal = request.deal(&|boards| observer.dealt(boards))?;
        let dealt = deal.days.iter().map(|day| day.iter().map(Solved::from).collect());
        known.extend(to_deal.into_iter().zip(dealt));
        Ok(known)
    }

    /// For each level, a text of the rules and run days of it and its twins. Days that were dealt
    /// with another such text may differ from those that a build would deal now.
    pub fn calendars(&self) -> BTreeMap<String, String> {
        let describe = |twin: &Level| {
            let RunDays { weekdays, from, until, .. } = &twin.named.run_days;
            format!("{} {weekdays:?} {from:?} {until:?}\n", twin.base_inputs.rules)
        };
        let calendar = |level: &Level| {
            let rules = &level.base_inputs.board_rules;
            let twins = self.levels.iter().filter(|it| it.base_inputs.board_rules == *rules);
            (level.named.name.clone(), twins.map(describe).collect())
        };
        self.levels.iter().map(calendar).collect()
    }

    /// The levels `to_deal`, in groups that can be dealt at once. Twins take turns, so that each can
    /// avoid the boards of those before it. Untimed levels go first, and then those that start first.
    fn turns(&self, to_deal: &DatesByName) -> Vec<Vec<&Level<'_>>> {
        let mut levels =
            Vec::from_iter(self.levels.iter().filter(|it| to_deal.contains_key(&it.named.name)));
        levels.sort_by_key(|Level { named, base_inputs, .. }| {
            (base_inputs.is_timed(), named.run_days.from, named.run_days.weekdays.is_some())
        });
        let mut turns: Vec<Vec<&Level>> = Vec::new();
        for level in levels {
            let is_twin = |it: &&Level| it.base_inputs.board_rules == level.base_inputs.board_rules;
            match turns.iter_mut().find(|turn| !turn.iter().any(is_twin)) {
                Some(turn) => turn.push(level),
                None => turns.push(vec![level]),
            }
        }
        turns
    }

    /// The request for a level's `dates`, given the `existing` days.
    fn request<'r>(
        &'r self,
        level: &Level<'r>,
        dates: &[Date],
        existing: &Days,
    ) -> DealRequest<'r> {
        let (mut history, mut avoided) = (BoardsByDay::new(), BoardsByDay::new());
        let mut inherited_days = BTreeSet::new();
        // Days under an earlier seed shift no others, so nothing is inherited once the seed changes.
        let is_seed_kept = existing.iter().any(|(&date, dailies)| {
            let mut inherited =
                dailies.iter().filter(|it| bearing(level, date, it) == Bearing::Inherited);
            inherited.any(|DailyBoards { inputs, .. }| {
                inputs.seed_hash == self.seed_hash
                    || inputs.seed_hash == self.inputs_of(level, date).seed_hash
            })
        });
        for (&date, dailies) in existing {
            for daily in dailies {
                let bearing = bearing(level, date, daily);
                let is_inherited = bearing == Bearing::Inherited && is_seed_kept;
                if bearing == Bearing::History {
                    history.entry(date.day_number()).or_insert_with(|| daily.bare_boards());
                } else if is_inherited || bearing == Bearing::Avoided {
                    avoided.entry(date.day_number()).or_default().extend(daily.bare_boards());
                    inherited_days.extend(is_inherited.then_some(date));
                }
            }
        }
        // Levels with the same rules share one series of boards, whichever of them has the day.
        let sharers =
            self.levels.iter().filter(|it| it.base_inputs.rules == level.base_inputs.rules);
        let sharers: Vec<&Level> = sharers.chain([level]).collect();
        let is_played = |date: Date| {
            dates.binary_search(&date).is_ok()
                || history.contains_key(&date.day_number())
                || (!inherited_days.contains(&date) && sharers.iter().any(|it| it.runs_on(date)))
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

fn bearing(level: &Level, date: Date, daily: &DailyBoards) -> Bearing {
    let (own, other) = (&level.base_inputs, &daily.inputs);
    if !level.is_twin_of(daily) {
        Bearing::Unrelated
    } else if other.rules == own.rules && !daily.is_inherited() {
        // A day with boards set by hand has another hash, and is dealt again if it is needed.
        if other.seed_hash == own.seed_hash { Bearing::History } else { Bearing::Unrelated }
    } else if other.name == own.name {
        Bearing::Inherited
    } else if other.is_timed() != own.is_timed() || !level.runs_on(date) {
        // A twin's boards would be a rehearsal for the clock, or a replay of the level that
        // this one stands in for.
        Bearing::Avoided
    } else {
        Bearing::Unrelated
    }
}
