//! What day it is for a site.

use super::lock::Summary;
use crate::common::date::Date;
use crate::project::config::{Config, Timezone};

/// Today and the two days after it. The next daily build may come late tomorrow, when the day
/// after has begun in the east.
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
            // East of Greenwich, tomorrow may have begun. That holds under a time zone too, which the
            // pages that are out now may lack.
            latest_on_earth: in_utc.plus_days(1),
            is_pretended: pretended.is_some(),
        }
    }

    /// For looking ahead: a day that is only pretended to have come can still be edited.
    pub fn previewing(self) -> Self {
        Self { latest_on_earth: self.surely_begun(), ..self }
    }

    /// For a site that runs on the real clock: no `--today` frees a day that has really begun.
    pub(super) fn never_behind(self) -> Self {
        Self { latest_on_earth: self.latest_on_earth.max(Date::today().plus_days(1)), ..self }
    }

    /// The last day that has begun both by this clock and by the real one.
    pub(super) fn surely_begun(self) -> Date {
        self.latest_on_earth.min(Date::today().plus_days(1))
    }

    /// The last day to build, for a site that begins at `start`.
    pub fn horizon(self, config: &Config, start: Date) -> Date {
        let asked = self.today.max(start).plus_days(config.days_ahead - 1);
        asked.max(self.today.plus_days(FEWEST_DAYS_AHEAD - 1))
    }

    /// The last day that had begun when `lock` was written, for a site that is always built with
    /// `--today`. Such a build records no date, but its last day shows what the date was.
    pub(super) fn presume_begun(self, config: &Config, lock: &Summary) -> Option<Date> {
        let to_come = config.days_ahead.max(FEWEST_DAYS_AHEAD) - 2;
        let (&begun, &first) =
            (lock.days.keys().nth_back(to_come as usize)?, lock.days.keys().next()?);
        // Every build before the launch ends on the same day as one on the first day.
        let is_launched = begun.days_since(first) > 1;
        (self.is_pretended && is_launched && begun <= self.latest_on_earth).then_some(begun)
    }
}
