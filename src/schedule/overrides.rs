//! The publisher's explicit decisions to change days that have begun.
//!
//! The lock records them, so that other clones and the daily deploy accept the change too.

use std::collections::BTreeMap;
use std::fmt;

use crate::common::date::Date;

#[derive(Clone, Default, PartialEq)]
pub struct Overrides {
    /// How many times `build --start-over` has discarded what was published.
    pub restarts: u32,
    /// Maps each `begun` date that `reopen` undid to the last day that had really begun.
    pub reopened: BTreeMap<Date, Date>,
    /// How often each day's boards were corrected after the day had begun.
    corrections: BTreeMap<Date, u32>,
}

impl Overrides {
    pub fn corrections(&self, date: Date) -> u32 {
        self.corrections.get(&date).copied().unwrap_or(0)
    }

    /// Makes the lock's boards for `date` prevail over those of every earlier lock.
    pub fn add_correction(&mut self, date: Date) {
        self.corrections.insert(date, self.corrections(date).saturating_add(1));
    }

    /// Adds the decisions that another copy of the lock records.
    pub fn merge(&mut self, other: &Self) {
        self.restarts = self.restarts.max(other.restarts);
        self.reopened.extend(&other.reopened);
        for (&date, &count) in &other.corrections {
            self.corrections.insert(date, count.max(self.corrections(date)));
        }
    }

    /// The effective `begun` date of a lock with these overrides, once any `reopen` in `later` is
    /// applied.
    pub fn begun_after(&self, later: &Self, begun: Option<Date>) -> Option<Date> {
        let reopened_to =
            |date| later.reopened.get(&date).filter(|_| !self.reopened.contains_key(&date));
        begun.map(|date| reopened_to(date).copied().unwrap_or(date))
    }

    /// Parses one line of a lock. Returns `None` if the line records no decision.
    pub fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["#:", "started-over", count] => self.restarts = count.parse().ok()?,
            ["#:", "reopened", begun, kept] => {
                self.reopened.insert(begun.parse().ok()?, kept.parse().ok()?);
            }
            ["#:", "corrected", date, count] => {
                self.corrections.insert(date.parse().ok()?, count.parse().ok()?);
            }
            _ => return None,
        }
        Some(())
    }
}

impl fmt::Display for Overrides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.restarts > 0 {
            writeln!(f, "#: started-over {}", self.restarts)?;
        }
        for (begun, kept) in &self.reopened {
            writeln!(f, "#: reopened {begun} {kept}")?;
        }
        for (date, count) in &self.corrections {
            writeln!(f, "#: corrected {date} {count}")?;
        }
        Ok(())
    }
}
