//! Deals the days to come afresh, in the lock. This is how a site takes up a newer dealer.

use std::collections::BTreeSet;

use super::daily_boards::{DailyBoards, Days, UNKNOWN_DEALER};
use super::plan::{DatesByName, Plan};
use super::{Schedule, ScheduleError, lock};
use crate::common::date::Date;
use crate::common::diagnostic::{Result, suggestion};
use crate::common::notice::Observer;
use crate::input::Root;
use crate::project::config::Config;
use crate::project::content::Content;

/// The arguments of `sumsmith redeal --from`.
pub struct RedealFrom<'a> {
    pub from: Date,
    /// With `None`, every ruleset.
    pub name: Option<&'a str>,
}

#[derive(Default)]
pub struct RedealtDays {
    /// The days that have other boards now, in order.
    pub changed: Vec<Date>,
    /// How many boards differ.
    pub changed_boards: usize,
    /// The days that were kept because they have begun, in order.
    pub begun: Vec<Date>,
    /// The other boards that were kept, in order.
    pub hand_set: Vec<KeptByHand>,
}

/// One ruleset's boards for a day, of which a day file sets some or all.
pub struct KeptByHand {
    pub date: Date,
    pub name: String,
    pub path: String,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no sumsmith.lock here, so no day has boards to replace\nrun `sumsmith build` to deal them, or name the site's folder with `--root`"
)]
struct NoLock;

impl RedealFrom<'_> {
    pub fn apply(
        &self,
        root: &Root,
        config: &Config,
        content: &Content,
        schedule: &Schedule,
        observer: &dyn Observer,
    ) -> Result<RedealtDays> {
        let Schedule { start, last, .. } = *schedule;
        if !schedule.had_lock() {
            return Err(NoLock.into());
        }
        if self.from > last {
            return Err(ScheduleError::NoDay { date: self.from, start, last }.into());
        }
        let plan = Plan::new(config, content, start);
        let names = self.names(config)?;

        let mut report = RedealtDays::default();
        let mut to_deal = DatesByName::new();
        for (&date, dailies) in schedule.days.range(self.from..) {
            if schedule.has_begun(date) {
                report.begun.push(date);
                continue;
            }
            let running = dailies.iter().map(|daily| daily.inputs.name.clone());
            for name in running.filter(|name| names.contains(name)) {
                match content.days.get(&date).filter(|file| file.boards_for(&name).is_some()) {
                    Some(file) => {
                        report.hand_set.push(KeptByHand { date, name, path: file.path.clone() });
                    }
                    None => to_deal.entry(name).or_default().push(date),
                }
            }
        }

        let mut days = days_that_stay(&schedule.days, &to_deal, &report.hand_set);
        plan.deal(&to_deal, &mut days, observer)?;
        for (date, dailies) in days.range(self.from..) {
            let [old, new] = [&schedule.days[date], dailies]
                .map(|dailies| dailies.iter().flat_map(DailyBoards::bare_boards));
            let changed_boards = old.zip(new).filter(|(old, new)| old != new).count();
            report.changed.extend((changed_boards > 0).then_some(*date));
            report.changed_boards += changed_boards;
        }
        lock::write(root, &schedule.header, &days)?;
        Ok(report)
    }

    /// The names of the rulesets to deal.
    fn names(&self, config: &Config) -> Result<Vec<String>> {
        let published = config.rulesets.published();
        let mut names: Vec<String> = published.iter().map(|named| named.name.clone()).collect();
        if let Some(name) = self.name.map(|name| name.trim().to_lowercase()) {
            if !names.contains(&name) {
                let suggestion = suggestion(&name, names.iter().map(String::as_str));
                return Err(ScheduleError::Unpublished { name, date: self.from, suggestion }.into());
            }
            names = vec![name];
        }
        Ok(names)
    }
}

/// `days`, without the boards that are `to_deal`.
fn days_that_stay(days: &Days, to_deal: &DatesByName, hand_set: &[KeptByHand]) -> Days {
    let mut staying = days.clone();
    let mut had_inherited = BTreeSet::new();
    for (name, dates) in to_deal {
        for date in dates {
            let dailies = staying.entry(*date).or_default();
            let removed = dailies.extract_if(.., |daily| daily.inputs.name == *name);
            had_inherited.extend(removed.filter(DailyBoards::is_inherited).map(|_| name));
        }
    }
    // A kept run was dealt around inherited boards that are now gone, so the dealer might not deal
    // it again. It becomes inherited itself, and the new days then avoid its boards.
    for kept in hand_set.iter().filter(|kept| had_inherited.contains(&kept.name)) {
        let dailies = staying.entry(kept.date).or_default().iter_mut();
        for daily in dailies.filter(|daily| daily.inputs.name == kept.name) {
            daily.inputs = daily.inputs.dealt_by(UNKNOWN_DEALER);
        }
    }
    staying
}
