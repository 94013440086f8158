//! What day it is for a site.

use super::lock::LockSummary;
use crate::common::date::Date;
use crate::project::config::{Config, Timezone};

/// Today and the next two days are always built. The next daily build may run late tomorrow, when
/// the day after tomorrow has already begun in the east.
const FEWEST_DAYS_AHEAD: u32 = 3;

#[derive(Clone, Copy)]
pub struct Clock {
    /// In the site's time zone, if it has one.
    pub today: Date,
    /// The last day that has begun anywhere on earth.
    pub latest_on_earth: Date,
    /// Whether `--today` gave the date.
    pub is_pretended: bool,
}

impl Clock {
    /// `pretended` stands in for the real date.
    pub fn read(config: &Config, pretended: Option<Date>) -> Self {
        let in_utc = pretended.unwrap_or_else(Date::today);
        Self {
            today: pretended.or(config.timezone.as_ref().map(Timezone::today)).unwrap_or(in_utc),
            // East of Greenwich, tomorrow may have begun. This applies even if the config has a
            // time zone, because the pages that are live now may have been built without one.
            latest_on_earth: in_utc.plus_days(1),
            is_pretended: pretended.is_some(),
        }
    }

    /// For previews: a day that has begun only according to `--today` can still be edited.
    pub fn previewing(self) -> Self {
        Self { latest_on_earth: self.surely_begun(), ..self }
    }

    /// For a site that is built on the real clock: a past `--today` cannot unfreeze a day that has
    /// really begun.
    pub(super) fn never_behind(self) -> Self {
        Self { latest_on_earth: self.latest_on_earth.max(Date::today().plus_days(1)), ..self }
    }

    /// The last day that has begun both by this clock and by the real one.
    pub(super) fn surely_begun(self) -> Date {
        self.latest_on_earth.min(Date::today().plus_days(1))
    }

    /// The last day to build, for a site that begins at `start`.
    pub fn horizon(self, config: &Config, start: Date) -> Date {
        let configured = self.today.max(start).plus_days(config.days_ahead - 1);
        configured.max(self.today.plus_days(FEWEST_DAYS_AHEAD - 1))
    }

    /// Infers the last day that had begun when `lock` was written, for a site that is always built
    /// with `--today`. Such builds record no `begun` date, but the lock's last day reveals it.
    pub(super) fn presume_begun(self, config: &Config, lock: &LockSummary) -> Option<Date> {
        let days_not_begun = config.days_ahead.max(FEWEST_DAYS_AHEAD) - 2;
        let (&begun, &first) =
            (lock.days.keys().nth_back(days_not_begun as usize)?, lock.days.keys().next()?);
        // A build before the launch ends on the same day as a build on launch day, so those two
        // cannot be told apart.
        let is_launched = begun.days_since(first) > 1;
        (self.is_pretended && is_launched && begun <= self.latest_on_earth).then_some(begun)
    }
}
