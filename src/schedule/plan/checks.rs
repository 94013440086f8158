//! Errors in the plan, and warnings about the parts of it that have no effect.

use super::{Level, Plan};
use crate::common::date::Date;
use crate::common::diagnostic::{Diagnostic, Result};
use crate::common::notice::{Notice, Observer};
use crate::project::config::weekday_name;
use crate::project::content::HandSet;
use crate::schedule::daily_boards::{DailyBoards, Days};
use crate::schedule::hand_set;

#[derive(Debug, thiserror::Error)]
enum CalendarError {
    #[error("`{name}` would never run: its last day is before the site's start, {start}")]
    EndsBeforeStart { name: String, start: Date },
    #[error(
        "there is nothing to play on {weekday} {date}, because `[schedule]` runs no ruleset on that day\nevery day needs one, however far off, since a site that is not rebuilt goes on dealing days\nextend an entry to cover it, or publish a ruleset that has no entry"
    )]
    EmptyDay { weekday: &'static str, date: Date },
}

impl Plan<'_> {
    /// Fails if a level never runs, or if none runs on a day that `is_open`, however far off it is.
    /// The error thus comes with the edit that causes it, and not in some later daily deploy.
    pub fn verify_run_days(&self, is_open: impl Fn(Date) -> bool) -> Result<()> {
        let (start, levels) = (self.start, || self.levels.iter());
        if let Some(level) = levels().find(|it| it.named.run_days.first_from(start).is_none()) {
            let name = level.named.name.clone();
            return Err(at_entry(level, CalendarError::EndsBeforeStart { name, start }));
        }
        let open_days = || start.through(start.plus_days(u32::MAX)).filter(|&date| is_open(date));
        // Once every level that ends has ended, no week has fewer levels than the one before.
        let ends = levels().filter_map(|level| level.named.run_days.until);
        let settled = ends.chain(open_days().next()).fold(start, Date::max).plus_days(7);
        let mut days = open_days().take_while(|&date| date <= settled);
        let Some(empty) = days.find(|&date| !levels().any(|level| level.runs_on(date))) else {
            return Ok(());
        };
        // The entry to mend is probably that of the level which ran last.
        let last_day =
            |level: &&Level| start.through(empty).filter(|&day| level.runs_on(day)).last();
        let level = levels().max_by_key(last_day).expect("a site publishes at least one ruleset");
        Err(at_entry(
            level,
            CalendarError::EmptyDay { weekday: weekday_name(empty.weekday()), date: empty },
        ))
    }

    /// Verifies the boards set by hand on each day that `is_open`, however far off it is.
    pub fn verify_hand_set(
        &self,
        is_open: impl Fn(Date) -> bool,
        observer: &dyn Observer,
    ) -> Result<()> {
        for (&date, file) in self.content.days.iter().filter(|(date, _)| is_open(**date)) {
            if date < self.start {
                observer.notice(Notice::DayBeforeStart { path: file.path.clone() });
            }
            for by_hand in &file.hand_set {
                let named = self
                    .config
                    .rulesets
                    .find(&by_hand.ruleset)
                    .map_err(|error| by_hand.location.error(error))?;
                hand_set::verify(by_hand, &named.ruleset)?;
                let (path, name) = (file.path.clone(), named.name.clone());
                match self.level(&name) {
                    None => observer.notice(Notice::UnpublishedBoards { path, name }),
                    Some(level) if !level.runs_on(date) => {
                        observer.notice(Notice::BoardsOnDayOff { path, name });
                    }
                    Some(_) => {}
                }
            }
        }
        Ok(())
    }

    /// Warns of settings and hand-set boards that are ignored because the locked `days` have
    /// `begun`.
    pub fn report_ignored_changes(
        &self,
        days: &Days,
        begun: &[Date],
        today: Date,
        observer: &dyn Observer,
    ) {
        let Some(&last) = begun.last() else { return };
        if self.start != self.config.start.value {
            observer.notice(Notice::StartIgnored { start: self.start });
        }
        let mut is_recent_change = false;
        for &date in begun {
            let dailies = &days[&date];
            let is_late =
                |by_hand: &&HandSet| !dailies.iter().any(|daily| contains_hand_set(daily, by_hand));
            let file = self.content.days.get(&date);
            match file.zip(file.and_then(|file| file.hand_set.iter().find(is_late))) {
                Some((file, by_hand)) => {
                    let (path, name) = (file.path.clone(), by_hand.ruleset.clone());
                    observer.notice(if dailies.iter().any(|daily| daily.inputs.name == name) {
                        Notice::LateBoards { path, date, name }
                    } else {
                        Notice::BoardsOnDayOff { path, name }
                    });
                }
                // The note stops once today's boards follow the new settings.
                None => {
                    is_recent_change |= date >= today.min(last) && !self.is_met_by(date, dailies)
                }
            }
        }
        if is_recent_change {
            observer.notice(Notice::SettingsIgnoredOnBegunDays { last });
        }
    }
}

/// Points `error` at the level's entry in `[schedule]`.
fn at_entry(level: &Level, error: CalendarError) -> Diagnostic {
    match &level.named.schedule_location {
        Some(location) => location.error(error),
        None => error.into(),
    }
}

fn contains_hand_set(daily: &DailyBoards, by_hand: &HandSet) -> bool {
    daily.inputs.name == by_hand.ruleset
        && by_hand.indexed_boards().all(|(index, board)| daily.has_board_at(index, board))
}
