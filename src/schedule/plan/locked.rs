//! Which of a lock's boards the plan keeps.

use super::twins::TwinBoards;
use super::{Level, Plan};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::schedule::daily_boards::{DailyBoards, Days, DealInputs, UNKNOWN_DEALER};
use crate::schedule::hand_set;

impl Level<'_> {
    /// Whether `daily` is this level's, under its present rules. An upgrade is not a change of
    /// rules, even if it revises a built-in ruleset.
    pub(super) fn has_rules_of(&self, daily: &DailyBoards) -> bool {
        daily.inputs.name == self.named.name
            && self.readings_for(daily).any(|inputs| inputs.rules == daily.inputs.rules)
    }

    /// Whether `daily` has this level's rules, or those of a twin.
    pub(super) fn is_twin_of(&self, daily: &DailyBoards) -> bool {
        self.readings_for(daily).any(|inputs| inputs.board_rules == daily.inputs.board_rules)
    }

    /// The ways in which the release that dealt `daily` may have read this level's config.
    fn readings_for(&self, daily: &DailyBoards) -> impl Iterator<Item = &DealInputs> {
        let former = self.former_inputs.as_deref().filter(|_| daily.is_inherited());
        [&*self.base_inputs].into_iter().chain(former)
    }
}

impl Plan<'_> {
    /// Whether the publisher's settings for `daily` were the `planned` ones.
    pub fn fits(&self, daily: &DailyBoards, planned: &DealInputs) -> bool {
        daily.inputs.seed_hash == planned.seed_hash
            && self.level(&planned.name).is_some_and(|level| level.has_rules_of(daily))
    }

    pub fn is_met_by(&self, date: Date, dailies: &[DailyBoards]) -> bool {
        dailies.len() == self.inputs_for(date).count()
            && self.inputs_for(date).zip(dailies).all(|(planned, daily)| self.fits(daily, &planned))
    }

    /// Whether a lock's `days` plainly come from another start, seed or choice of rulesets.
    pub fn is_contradicted_by(&self, days: &Days) -> bool {
        // The rules are not compared, because an upgrade may change them. Several days are tried,
        // because a day file changes the `seed_hash` of its own day.
        let identity = |inputs: &DealInputs| (inputs.name.clone(), inputs.seed_hash.clone());
        let matches_plan = |(date, dailies): (&Date, &Vec<DailyBoards>)| {
            let found = dailies.iter().map(|daily| identity(&daily.inputs));
            self.inputs_for(*date).map(|inputs| identity(&inputs)).eq(found)
        };
        days.keys().next().is_some_and(|first| {
            *first != self.config.start.value || !days.iter().rev().take(7).any(matches_plan)
        })
    }

    /// The boards of the `outdated` days that need not be dealt again. The lock's other days are
    /// `current`.
    pub fn keep_what_fits(&self, outdated: Days, current: &Days) -> Result<Days> {
        let (mut kept, mut clock_changes) = (Days::new(), Vec::new());
        for (date, dailies) in outdated {
            for level in self.levels.iter().filter(|level| level.runs_on(date)) {
                let locked = dailies.iter().find(|daily| daily.inputs.name == level.named.name);
                let Some(locked) = locked.filter(|locked| level.is_twin_of(locked)) else {
                    continue;
                };
                let Some(daily) = self.amended(level, date, under_rules_of(level, locked))? else {
                    continue;
                };
                if daily.inputs.is_timed() == locked.inputs.is_timed() {
                    self.insert(&mut kept, date, daily);
                } else {
                    clock_changes.push((date, daily));
                }
            }
        }
        // Levels with the same rules have the same boards. If only one of them gains or loses a
        // clock, that one must be dealt afresh.
        let changed = clock_changes.iter().map(|(_, daily)| &*daily.inputs.board_rules).collect();
        let twins = TwinBoards::of(current.iter().chain(&kept), &changed);
        clock_changes.retain(|(date, daily)| twins.sharing_with(*date, daily).is_none());
        for (date, daily) in clock_changes {
            self.insert(&mut kept, date, daily);
        }
        Ok(kept)
    }

    /// `daily`, with any boards that the day's file has set since. Gives `None` if the day must be
    /// dealt again, as when the seed has changed or a place is no longer set by hand.
    fn amended(
        &self,
        level: &Level,
        date: Date,
        daily: DailyBoards,
    ) -> Result<Option<DailyBoards>> {
        if self.fits(&daily, &self.inputs_of(level, date)) {
            return Ok(Some(daily));
        }
        let Some(by_hand) = self.hand_set(&level.named.name, date) else { return Ok(None) };
        let chosen = hand_set::verify(by_hand, &level.named.ruleset)?;
        // The lock does not say which places were set by hand before, so each choice is tried.
        let base_inputs = self.base_inputs_of(&daily);
        let seed_hash_for = |choice: usize| {
            let places = chosen.keys().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
            base_inputs.seed_hash_with(places.map(|(_, &index)| (index, daily.boards[index].board)))
        };
        let had_some_by_hand =
            || (1..1 << chosen.len()).any(|choice| seed_hash_for(choice) == daily.inputs.seed_hash);
        // The dealer can give back the boards that were displaced, unless they were inherited.
        let can_stay = daily.inputs.seed_hash == self.seed_hash
            || (daily.is_inherited() && had_some_by_hand());
        Ok(can_stay.then(|| DailyBoards {
            inputs: base_inputs.with_hand_set(by_hand),
            boards: hand_set::merge_with_dealt(chosen, daily.boards),
        }))
    }
}

/// The `locked` boards, to be played under the rules of `level`. If those have changed, the dealer
/// would deal other boards from them, so these become inherited.
fn under_rules_of(level: &Level, locked: &DailyBoards) -> DailyBoards {
    if level.has_rules_of(locked) {
        return locked.clone();
    }
    let inputs = level.base_inputs.with_seed_hash(locked.inputs.seed_hash.clone());
    DailyBoards { inputs: inputs.dealt_by(UNKNOWN_DEALER), boards: locked.boards.clone() }
}
