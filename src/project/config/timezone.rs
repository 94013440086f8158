//! The time zone in which a new day starts for every player.

use std::str::FromStr;

use jiff::tz::{self, TimeZone};
use jiff::{Timestamp, civil};

use crate::common::date::Date;
use crate::common::diagnostic::nearest;

const NAME_A_CITY: &str = "name a region and the largest city that keeps your time, as in \"Europe/Paris\" or \"America/New_York\"";
/// The least similarity at which a name counts as a misspelling of a city. Below it lie different
/// cities, such as Dubai and Mumbai.
const MISSPELT: f64 = 0.7;

/// The program carries its own zone data, so every machine builds the same site.
#[derive(Clone)]
pub struct Timezone(TimeZone);

#[derive(Debug, thiserror::Error)]
pub enum TimezoneError {
    #[error("there is no time zone `{name}`\n{remedy}")]
    Unknown { name: String, remedy: String },
    #[error("`{0}` keeps winter time all year\n{NAME_A_CITY}")]
    WinterTime(String),
    #[error(
        "`{0}` keeps winter time all year\nfor British time write \"Europe/London\", and for a clock that never changes, \"UTC\""
    )]
    Greenwich(String),
}

impl Timezone {
    /// The zone that this computer is set to, or UTC if that is unknown. A build must not depend
    /// on this.
    pub fn local() -> Self {
        Self(TimeZone::system())
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn today(&self) -> Date {
        self.date_at(Timestamp::now())
    }

    fn date_at(&self, moment: Timestamp) -> Date {
        let date = self.0.to_datetime(moment).date();
        Date::new(date.year().into(), date.month() as u32, date.day() as u32)
    }

    /// The moment at which `date` begins, as a feed writes it. A clock change can skip midnight.
    pub fn start_of(&self, date: Date) -> Option<String> {
        let date = civil::Date::new(date.year() as i16, date.month() as i8, date.day() as i8);
        let start = date.and_then(|date| date.in_tz(self.name())).ok()?;
        Some(start.timestamp().display_with_offset(start.offset()).to_string())
    }
}

impl FromStr for Timezone {
    type Err = TimezoneError;

    fn from_str(text: &str) -> Result<Self, TimezoneError> {
        match text.to_uppercase().as_str() {
            "EST" | "MST" => return Err(TimezoneError::WinterTime(text.to_owned())),
            "GMT" | "GMT0" | "GMT+0" | "GMT-0" | "GREENWICH" => {
                return Err(TimezoneError::Greenwich(text.to_owned()));
            }
            _ => {}
        }
        // The database has a placeholder of this name, which no browser knows.
        let found = tz::db().get(text).ok().filter(|zone| zone.iana_name() != Some("Factory"));
        found.filter(|zone| !zone.is_unknown()).map(Self).ok_or_else(|| TimezoneError::Unknown {
            name: text.to_owned(),
            remedy: match probably_meant(text) {
                Some(name) => format!("did you mean `{name}`?"),
                None => NAME_A_CITY.to_owned(),
            },
        })
    }
}

/// The zone that `text` is probably a misspelling of. People often omit or mistake the region, so
/// the city is matched first.
fn probably_meant(text: &str) -> Option<String> {
    // Never suggest a name with a number, because their signs are reversed: Etc/GMT+1 is an hour
    // behind GMT.
    if text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let city =
        |name: &str| name.rsplit('/').next().unwrap_or(name).to_lowercase().replace(' ', "_");
    let names: Vec<String> = tz::db().available().map(|name| name.to_string()).collect();
    let cities: Vec<String> = names.iter().map(|name| city(name)).collect();
    let meant = nearest(&city(text), cities.iter().map(String::as_str))
        .filter(|meant| strsim::normalized_damerau_levenshtein(&city(text), meant) >= MISSPELT)?;
    let namesakes = names.iter().filter(|name| city(name) == meant).map(String::as_str);
    nearest(text, namesakes.clone()).or(namesakes.min()).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zone(name: &str) -> Timezone {
        name.parse().unwrap()
    }

    #[test]
    fn the_date_is_that_of_the_zone() {
        let moment = "2027-03-03T11:30:00Z".parse().unwrap();
        assert_eq!(zone("Pacific/Auckland").date_at(moment), Date::new(2027, 3, 4));
        assert_eq!(zone("europe/paris").date_at(moment), Date::new(2027, 3, 3));
    }

    #[test]
    fn a_misspelt_city_is_suggested_and_a_far_one_is_not() {
        for (typed, meant) in [
            ("Europe/Lodnon", "Europe/London"),
            ("Europe/Rom", "Europe/Rome"),
            ("America/NewYork", "America/New_York"),
        ] {
            assert_eq!(probably_meant(typed).as_deref(), Some(meant));
        }
        for typed in [
            "America/Boston",
            "America/Ottawa",
            "Europe/Manchester",
            "Europe/Barcelona",
            "Asia/Beijing",
            "Asia/Mumbai",
        ] {
            assert_eq!(probably_meant(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_day_whose_midnight_is_skipped_begins_at_one() {
        let start = zone("America/Havana").start_of(Date::new(2024, 3, 10));
        assert_eq!(start.unwrap(), "2024-03-10T01:00:00-04:00");
    }
}
