//! Brings the lock's days up to date with the plan, dealing as little as possible.

use std::mem;

use super::Schedule;
use super::daily_boards::Days;
use super::plan::{DatesByName, Plan};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;

impl Schedule {
    /// Gives each day that `is_open` the levels of the plan. A level's boards come from the lock if
    /// they can, then from `cached`, and otherwise from the dealer.
    pub(super) fn bring_up_to_date(
        &mut self,
        plan: &Plan,
        is_open: impl Fn(Date) -> bool,
        cached: Option<&Self>,
        observer: &dyn Observer,
    ) -> Result<()> {
        let (outdated, current): (Days, Days) = mem::take(&mut self.days)
            .into_iter()
            .partition(|(date, dailies)| is_open(*date) && !plan.is_met_by(*date, dailies));
        self.days = current;
        let incomplete: Vec<Date> =
            self.start.through(self.last).filter(|date| !self.days.contains_key(date)).collect();
        self.first_change = self.first_change.or(outdated.keys().chain(&incomplete).min().copied());

        for (date, dailies) in plan.keep_what_fits(outdated, &self.days)? {
            // Nothing is dealt for a day that the site does not build, so it stays only if whole.
            if self.covers(date) || (date > self.last && plan.is_met_by(date, &dailies)) {
                self.days.insert(date, dailies);
            }
        }

        let mut to_deal = DatesByName::new();
        for date in incomplete {
            for planned in plan.inputs_for(date) {
                let mut dailies = self.days.get(&date).into_iter().flatten();
                if dailies.any(|daily| daily.inputs.name == planned.name) {
                    continue;
                }
                let name = &planned.name;
                let cached =
                    cached.filter(|it| it.cache_keys.get(name) == self.cache_keys.get(name));
                let mut dailies = cached.and_then(|it| it.days.get(&date)).into_iter().flatten();
                // Only the lock says which days are inherited.
                match dailies.find(|daily| !daily.is_inherited() && plan.fits(daily, &planned)) {
                    Some(daily) => plan.insert(&mut self.days, date, daily.clone()),
                    None => {
                        self.new_boards += planned.ruleset.boards_a_day();
                        to_deal.entry(name.clone()).or_default().push(date);
                    }
                }
            }
        }
        plan.deal(&to_deal, &mut self.days, observer)
    }
}
