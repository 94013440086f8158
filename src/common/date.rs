//! Plain calendar dates. This is the only module that knows chrono, which is no longer
//! maintained, so that replacing chrono would touch nothing else.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::SystemTime;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const YEARS: RangeInclusive<i32> = 1970..=2999;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// A day in no particular time zone, written `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(NaiveDate);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DateError {
    #[error(
        "`{0}` is ambiguous: countries differ on whether the day or the month comes first\nwrite year-month-day, as in 2027-01-31"
    )]
    Ambiguous(String),
    #[error(
        "`{0}` is not a date in the form year-month-day\nwrite it as in 2027-01-31, with no time"
    )]
    Malformed(String),
    #[error("there is no such day as `{0}`")]
    NoSuchDay(String),
    #[error("`{0}` is outside the years {first} to {last}", first = YEARS.start(), last = YEARS.end())]
    OutOfRange(String),
}

impl Date {
    /// # Panics
    ///
    /// If there is no such day. Parse any date that comes from a user.
    pub const fn new(year: i32, month: u32, day: u32) -> Self {
        Self(NaiveDate::from_ymd_opt(year, month, day).expect("the date exists"))
    }

    /// Today's date in UTC.
    pub fn today() -> Self {
        let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let days = u32::try_from(elapsed.as_secs() / SECONDS_A_DAY).unwrap_or(u32::MAX);
        Self::new(1970, 1, 1).plus_days(days)
    }

    pub fn plus_days(self, days: u32) -> Self {
        Self(self.0.checked_add_days(chrono::Days::new(days.into())).unwrap_or(NaiveDate::MAX))
    }

    /// Days since 1970-01-01, which is how the dealers count.
    pub fn day_number(self) -> i32 {
        self.0.to_epoch_days()
    }

    /// The number of days from `start` to this day, or 0 if `start` is later.
    pub fn days_since(self, start: Self) -> u32 {
        u32::try_from(self.day_number() - start.day_number()).unwrap_or(0)
    }

    /// The number of days between this day and `other`, whichever is first.
    pub fn days_apart(self, other: Self) -> u32 {
        self.day_number().abs_diff(other.day_number())
    }

    /// This day and every one after it, up to and including `last`.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> {
        self.0.iter_days().map(Self).take_while(move |date| *date <= last)
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// From 1 for January.
    pub fn month(self) -> u32 {
        self.0.month()
    }

    pub fn day(self) -> u32 {
        self.0.day()
    }

    /// From 1 for Monday.
    pub fn weekday(self) -> u32 {
        self.0.weekday().number_from_monday()
    }
}

impl FromStr for Date {
    type Err = DateError;

    /// Parses a year-month-day date. Other orders are refused rather than guessed at.
    fn from_str(text: &str) -> Result<Self, DateError> {
        let text = text.trim();
        let parts: Option<Vec<u16>> = text
            .split(['-', '/', '.', '‐', '‑', '–'])
            .map(|part| part.parse::<u16>().ok())
            .collect();
        let error = match parts.as_deref() {
            Some(&[year, month, day]) if YEARS.contains(&i32::from(year)) => {
                match NaiveDate::from_ymd_opt(year.into(), month.into(), day.into()) {
                    Some(date) => return Ok(Self(date)),
                    None => DateError::NoSuchDay,
                }
            }
            Some([1000..=u16::MAX, _, _]) => DateError::OutOfRange,
            Some([1..=12, 1..=12, _]) => DateError::Ambiguous,
            _ => DateError::Malformed,
        };
        Err(error(text.to_owned()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_that_starts_with_its_year_is_read() {
        for text in ["2027-02-01", " 2027-2-1 ", "2027/02/01", "2027.02.01", "2027–02–01"] {
            assert_eq!(text.parse(), Ok(Date::new(2027, 2, 1)), "{text}");
        }
    }

    #[test]
    fn any_other_date_is_refused_with_its_cause() {
        let refused = |text: &str, error: fn(String) -> DateError| {
            assert_eq!(text.parse::<Date>(), Err(error(text.to_owned())));
        };
        refused("01/02/2027", DateError::Ambiguous);
        refused("31.01.2027", DateError::Malformed);
        refused("2027-02-01T10:00:00", DateError::Malformed);
        refused("2027-02-29", DateError::NoSuchDay);
        refused("9999-01-01", DateError::OutOfRange);
    }

    #[test]
    fn days_are_counted_across_a_leap_day() {
        let (start, end) = (Date::new(2028, 2, 28), Date::new(2028, 3, 1));
        assert_eq!(start.plus_days(2), end);
        assert_eq!(end.days_since(start), 2);
        assert_eq!(start.through(end).count(), 3);
        assert_eq!(Date::new(1970, 1, 2).day_number(), 1);
    }
}
