//! What day it is for a site.

use crate::site::config::{Config, Timezone};
use crate::site::date::Date;

#[derive(Clone, Copy)]
pub struct Clock {
    /// In the site's time zone, if it has one.
    pub today: Date,
    /// The last day that has begun anywhere on earth.
    pub latest_on_earth: Date,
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
        }
    }

    /// For looking ahead: a day that is only pretended to have come can still be edited.
    pub fn previewing(self) -> Self {
        Self { latest_on_earth: self.latest_on_earth.min(Date::today().plus_days(1)), ..self }
    }

    /// The last day to build, for a site that begins at `start`.
    pub fn horizon(self, config: &Config, start: Date) -> Date {
        let asked = self.today.max(start).plus_days(config.days_ahead - 1);
        // The next daily build may come late tomorrow, when the day after has begun in the east.
        asked.max(self.today.plus_days(2))
    }
}
