//! Which of a lock's boards the plan can keep or deal from, even if an earlier dealer dealt them.

use super::Plan;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::deal::BoardsByDay;
use crate::schedule::daily_boards::{DailyBoards, Days, DealInputs};
use crate::schedule::hand_set;

impl Plan<'_> {
    /// Whether the publisher's settings for `daily` were the `planned` ones. An upgrade is not a
    /// change of settings, even if it brings another dealer or revises a built-in ruleset.
    pub fn fits(&self, daily: &DailyBoards, planned: &DealInputs) -> bool {
        self.has_rules_of(daily, planned) && daily.inputs.seed_hash == planned.seed_hash
    }

    pub(super) fn has_rules_of(&self, daily: &DailyBoards, planned: &DealInputs) -> bool {
        let DealInputs { name, rules, .. } = &*daily.inputs;
        let is_former = || daily.is_inherited() && self.former_rules.get(&**name) == Some(rules);
        *name == planned.name && (*rules == planned.rules || is_former())
    }

    /// An inherited run with the boards that the day's file has set since. Its other boards stay,
    /// because dealing the day again would replace them all. Gives `None` if the settings have
    /// changed too, or a place is no longer set by hand.
    pub fn amended(
        &self,
        date: Date,
        daily: &DailyBoards,
        planned: &DealInputs,
    ) -> Result<Option<DailyBoards>> {
        let is_candidate = daily.is_inherited() && self.has_rules_of(daily, planned);
        let Some(by_hand) = self.hand_set(&planned.name, date).filter(|_| is_candidate) else {
            return Ok(None);
        };
        let chosen = hand_set::verify(by_hand, &planned.ruleset)?;
        // The lock does not say which places were set by hand before, so each choice is tried.
        let base_inputs = self.base_inputs_of(daily);
        let seed_hash_for = |choice: usize| {
            let places = chosen.keys().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
            base_inputs.seed_hash_with(places.map(|(_, &index)| (index, daily.boards[index].board)))
        };
        let has_same_seed = daily.inputs.seed_hash == self.seed_hash
            || (1..1 << chosen.len()).any(|choice| seed_hash_for(choice) == daily.inputs.seed_hash);
        Ok(has_same_seed.then(|| DailyBoards {
            inputs: base_inputs.with_hand_set(by_hand),
            boards: hand_set::merge_with_dealt(chosen, daily.boards.clone()),
        }))
    }

    /// The history and the inherited days that `existing` holds for a request to deal `dates`.
    pub(super) fn known_days(
        &self,
        base_inputs: &DealInputs,
        dates: &[Date],
        existing: [&Days; 2],
    ) -> (BoardsByDay, BoardsByDay) {
        let (mut history, mut inherited) = (BoardsByDay::new(), BoardsByDay::new());
        // Days under an earlier seed shift no others, so nothing is inherited once the seed changes.
        let mut is_seed_kept = false;
        for (&date, dailies) in existing.into_iter().flatten() {
            for daily in dailies.iter().filter(|daily| self.has_rules_of(daily, base_inputs)) {
                // A day with boards set by hand has another hash, so it is not part of the history.
                let is_as_dealt = daily.inputs.seed_hash == base_inputs.seed_hash;
                if daily.is_inherited() && dates.binary_search(&date).is_err() {
                    let by_hand = self.hand_set(&base_inputs.name, date);
                    is_seed_kept |= is_as_dealt
                        || by_hand
                            .is_some_and(|set| self.fits(daily, &base_inputs.with_hand_set(set)));
                    inherited.entry(date.day_number()).or_insert_with(|| daily.bare_boards());
                } else if is_as_dealt && !daily.is_inherited() {
                    history.entry(date.day_number()).or_insert_with(|| daily.bare_boards());
                }
            }
        }
        (history, if is_seed_kept { inherited } else { BoardsByDay::new() })
    }
}
