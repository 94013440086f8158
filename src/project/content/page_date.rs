//! Compares the dates that other generators put in front matter with the time of the build.

use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime, civil};

use crate::common::date::{Date, DateError};
use crate::common::diagnostic::Result;
use crate::input::Field;
use crate::project::config::{Config, Timezone};

/// The time of the build, in the site's time zone.
pub struct Now(ZonedDateTime);

#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` is not a date, so there is no telling whether the page may be published\nwrite it as in 2027-01-31 or 2027-01-31T18:00:00+01:00"
)]
struct NotADate(String);

impl Now {
    /// The real time, or the start of the day that `--today` pretends it is.
    pub fn read(config: &Config) -> Result<Self> {
        let zone = config.timezone.as_ref().map_or("UTC", Timezone::name);
        let (real, today) = (Timestamp::now().in_tz(zone)?, to_civil(config.today));
        Ok(Self(if real.date() == today { real } else { today.in_tz(zone)? }))
    }

    pub fn is_before(&self, date: Date) -> bool {
        self.0.date() < to_civil(date)
    }

    /// Whether the date in `field`, and its time if it has one, has come.
    pub fn has_reached(&self, field: &Field) -> Result<bool> {
        let text = field.text()?;
        // However the rest is written, a date in an earlier year has passed.
        let year = text.split(|c: char| !c.is_ascii_digit()).find(|digits| digits.len() == 4);
        if year.and_then(|year| year.parse().ok()).is_some_and(|year: i16| year < self.0.year()) {
            return Ok(true);
        }
        let (date, time) = text.split_once(['T', 't', ' ']).unwrap_or((&text, "00:00"));
        let date = date.parse().map_err(|error| match error {
            DateError::Malformed(_) => field.error(NotADate(text.clone())),
            error => field.error(error),
        })?;
        let moment = self.moment(date, time).ok_or_else(|| field.error(NotADate(text.clone())))?;
        Ok(moment <= self.0)
    }

    /// A `time` without an offset is in the site's time zone.
    fn moment(&self, date: Date, time: &str) -> Option<ZonedDateTime> {
        // Jekyll puts a space before the offset.
        let text = format!("{date}T{}", time.replace(' ', "").replace("UTC", "Z"));
        let pieces = Pieces::parse(&text).ok()?;
        let zone = pieces.to_numeric_offset().map_or(self.0.time_zone().clone(), TimeZone::fixed);
        pieces.date().to_datetime(pieces.time()?).to_zoned_datetime(zone).ok()
    }
}

fn to_civil(date: Date) -> civil::Date {
    civil::date(date.year() as i16, date.month() as i8, date.day() as i8)
}
