//! `[schedule]`: the days on which each published ruleset runs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::common::date::Date;
use crate::common::diagnostic::{Result, suggestion};
use crate::input::{Field, Table};

pub(super) const KEYS: [&str; 3] = ["weekdays", "from", "until"];
const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// The days on which a ruleset runs. The default is every day.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RunDays {
    /// From 1 for Monday.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weekdays: Option<BTreeSet<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Date>,
    /// The last day, which is included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Date>,
}

#[derive(Debug, thiserror::Error)]
enum RunDaysError {
    #[error("`{word}` is not a day of the week\n{suggestion}")]
    NotAWeekday { word: String, suggestion: String },
    #[error(
        "`from` is {from}, which is after `until`, {until}\n`from` is the first day, and `until` the last"
    )]
    Backwards { from: Date, until: Date },
    #[error("`{name}` would never run: none of its `weekdays` falls from {from} to {until}")]
    NoWeekdayInRange { name: String, from: Date, until: Date },
}

impl RunDays {
    /// Reads one ruleset's `entry` in `[schedule]`.
    pub(super) fn read(entry: &Field) -> Result<Self> {
        if !entry.is_table() {
            return Err(entry.must_be("a table, as in { weekdays = [\"sat\", \"sun\"] }"));
        }
        let table = Table::inside(entry)?.allowing(&KEYS)?;
        let days = Self {
            weekdays: table.get("weekdays", read_weekdays)?,
            from: table.get("from", Field::parse)?,
            until: table.get("until", Field::parse)?,
        };
        match days.from.zip(days.until) {
            Some((from, until)) if from > until => {
                Err(entry.key_error(RunDaysError::Backwards { from, until }))
            }
            Some((from, until)) if days.first_from(from).is_none() => {
                let name = entry.name();
                Err(entry.key_error(RunDaysError::NoWeekdayInRange { name, from, until }))
            }
            _ => Ok(days),
        }
    }

    /// Whether `field` has the form of an entry in `[schedule]`.
    pub(super) fn is_entry(field: &Field) -> bool {
        Table::inside(field).is_ok_and(|table| KEYS.iter().any(|key| table.field(key).is_some()))
    }

    pub fn contains(&self, date: Date) -> bool {
        self.weekdays.as_ref().is_none_or(|weekdays| weekdays.contains(&date.weekday()))
            && self.from.is_none_or(|from| from <= date)
            && self.until.is_none_or(|until| date <= until)
    }

    /// The first of these days that is not before `date`, or `None` if they have ended by then.
    pub fn first_from(&self, date: Date) -> Option<Date> {
        let first = self.from.map_or(date, |from| from.max(date));
        first.through(first.plus_days(6)).find(|&date| self.contains(date))
    }
}

/// Reads a list of days or of ranges such as `mon-fri`. One item may hold several, between commas.
fn read_weekdays(list: &Field) -> Result<BTreeSet<u32>> {
    let mut weekdays = BTreeSet::new();
    for item in list.items() {
        for part in item.keyword()?.split(',') {
            let (first, last) = part.split_once(['-', '–']).unwrap_or((part, part));
            let read = |word| weekday_number(word).map_err(|error| item.error(error));
            let (first, last) = (read(first)?, read(last)?);
            // A range may pass Sunday, as `fri-mon` does.
            let last = if last < first { last + 7 } else { last };
            weekdays.extend((first..=last).map(|day| (day - 1) % 7 + 1));
        }
    }
    if weekdays.is_empty() {
        return Err(list.must_be("a list of at least one day, as in [\"sat\", \"sun\"]"));
    }
    Ok(weekdays)
}

/// The number of a day that is named in full, in the plural, or by at least two letters.
fn weekday_number(word: &str) -> Result<u32, RunDaysError> {
    let word = word.trim();
    let stem = word.trim_end_matches(['.', 's']);
    let named = (1..)
        .zip(WEEKDAYS)
        .find(|(_, name)| stem.len() >= 2 && name.to_lowercase().starts_with(stem));
    named.map(|(number, _)| number).ok_or_else(|| RunDaysError::NotAWeekday {
        word: word.to_owned(),
        suggestion: suggestion(word, WEEKDAYS),
    })
}

/// The English name of a `weekday`, which is 1 for Monday.
pub fn weekday_name(weekday: u32) -> &'static str {
    WEEKDAYS[weekday as usize - 1]
}
