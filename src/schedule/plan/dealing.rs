//! Asks the dealer for the days that the levels lack.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Level, Plan};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::{Notice, Observer};
use crate::deal::DealRequest;
use crate::project::config::{NamedRuleset, RunDays};
use crate::schedule::daily_boards::{DailyBoards, Days, Solved};
use crate::schedule::hand_set;

/// Dates in order, under the name of a level.
pub type DatesByName = BTreeMap<String, Vec<Date>>;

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
                    let name = named.name.clone();
                    observer.notice(match gap {
                        0 => Notice::RepeatsWithinDay { name },
                        _ => Notice::RepeatsEarly { name, gap },
                    });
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

    /// For each level, the rules and run days of the level and its twins, as text. Boards that were
    /// cached under another key may differ from those that a build would deal now.
    pub fn cache_keys(&self) -> BTreeMap<String, String> {
        let describe = |twin: &Level| {
            let RunDays { weekdays, from, until } = &twin.named.run_days;
            format!("{} {weekdays:?} {from:?} {until:?}\n", twin.base_inputs.rules)
        };
        let key = |level: &Level| {
            let rules = &level.base_inputs.board_rules;
            let twins = self.levels.iter().filter(|it| it.base_inputs.board_rules == *rules);
            (level.named.name.clone(), twins.map(describe).collect())
        };
        self.levels.iter().map(key).collect()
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
}
