//! Works out which boards were published, from git's history and the output folder.
//!
//! The lock itself is not enough, because a merge, a revert or a deletion may have replaced it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::built_days::{self, BuiltDay};
use super::clock::Clock;
use super::daily_boards::{DayDigest, Days};
use super::history::{CommittedLock, Deploy, History};
use super::lock::LockHeader;
use super::overrides::Overrides;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::input::Root;
use crate::project::config::Config;

/// What is known about the boards that players have seen, for the days that have begun.
pub struct PublishedRecords {
    /// The committed locks, except those from before the last `--start-over`.
    pub history: History,
    /// The overrides of the current lock and of the committed ones, merged.
    pub overrides: Overrides,
    output: PathBuf,
    pub built_days: BTreeMap<Date, BuiltDay>,
    /// For each day, the records with the highest confidence. The likeliest of them is first.
    by_day: BTreeMap<Date, Vec<Record>>,
    clock: Clock,
}

/// A sign that a day was published with certain boards.
struct Record {
    source: RecordSource,
    boards: DayDigest,
    confidence: Confidence,
}

/// Where a record was found.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RecordSource {
    Output,
    /// A committed lock, by its index in the history.
    Commit(usize),
}

/// How sure it is that players saw a record's boards, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Confidence {
    /// The lock is lost, and its last committed version held the day, which has begun since.
    BuiltAhead,
    /// The lock was the newest when the day began, and a revert has undone it since.
    Reverted,
    /// An output folder among the sources, which may be only an old trial build.
    LocalOutput,
    /// A committed lock marks the day as begun, or an output folder outside the sources holds the
    /// day.
    Begun,
    /// The deploy itself recorded the day.
    Deployed,
}

/// A day whose boards contradict the records, or whose records contradict each other.
pub struct Conflict {
    pub date: Date,
    /// Where the published boards can be found.
    pub source: RecordSource,
    /// Whether another record with the same confidence has different boards.
    pub is_disputed: bool,
    is_changed: bool,
}

#[derive(Debug, thiserror::Error)]
enum ConflictError {
    #[error(
        "{days} would change, after players may have seen the boards in {found_in}\nto keep those boards, run `{restore}` and commit sumsmith.lock; if this clone is behind, pull first\nif they were never published, or you mean to replace them, build with `--start-over`"
    )]
    Changed { days: String, found_in: String, restore: String },
    #[error(
        "there are two versions of {days}, and either may have been published\nto keep the boards in {found_in}, run `{restore}` and commit sumsmith.lock"
    )]
    Disputed { days: String, found_in: String, restore: String },
}

impl PublishedRecords {
    /// `lock` is the header of the site's lock, if there is a readable one.
    pub fn gather(
        root: &Root,
        config: &Config,
        clock: Clock,
        lock: Option<&LockHeader>,
        output: Option<&Path>,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let mut history = History::read(root, |lock| clock.presume_begun(config, lock), observer);
        let mut overrides = lock.map(|header| header.overrides.clone()).unwrap_or_default();
        history.locks.iter().for_each(|lock| overrides.merge(&lock.summary.overrides));
        history.locks.retain(|lock| lock.summary.overrides.restarts == overrides.restarts);
        for CommittedLock { summary, .. } in &mut history.locks {
            summary.begun = summary.overrides.begun_after(&overrides, summary.begun);
        }

        let mut records = Self {
            history,
            overrides,
            output: output.map(Path::to_owned).unwrap_or_default(),
            built_days: BTreeMap::new(),
            by_day: BTreeMap::new(),
            clock,
        };
        if let Some(folder) = output {
            records.add_output_records(folder, root)?;
        }
        records.add_history_records(lock.is_none());
        records.add_revert_records();
        Ok(records)
    }

    fn add_output_records(&mut self, folder: &Path, root: &Root) -> Result<()> {
        let top = root.path().canonicalize()?;
        let is_local = folder.canonicalize().is_ok_and(|folder| folder.starts_with(top));
        // If a deploy recipe publishes the site, players never see a local output folder.
        if is_local && self.history.is_deployed_by_recipe() {
            return Ok(());
        }
        let confidence = if is_local { Confidence::LocalOutput } else { Confidence::Begun };
        self.built_days = built_days::read(folder, self.clock.latest_on_earth, root)?;
        for (&date, day) in &self.built_days {
            if self.overrides.corrections(date) == 0 {
                let record =
                    Record { source: RecordSource::Output, boards: day.digest(), confidence };
                add_record(self.by_day.entry(date).or_default(), record);
            }
        }
        Ok(())
    }

    fn add_history_records(&mut self, is_lock_lost: bool) {
        let mut locks: Vec<_> = self.history.locks.iter().enumerate().collect();
        let last_before_loss = self.likeliest_locks().next().filter(|_| is_lock_lost);
        // Pushed locks come first, because players saw them, and older commits before newer ones.
        locks.sort_by_key(|(index, lock)| (!lock.is_pushed, Reverse(*index)));
        for (index, lock) in locks {
            for (&date, boards) in &lock.summary.days {
                if let Some(confidence) =
                    self.confidence(lock, date, Some(index) == last_before_loss)
                {
                    let record = Record {
                        source: RecordSource::Commit(index),
                        boards: boards.clone(),
                        confidence,
                    };
                    add_record(self.by_day.entry(date).or_default(), record);
                }
            }
        }
    }

    /// Detects reverts on a site that is built only now and then, and so has days that no lock
    /// marks as begun. New boards for such a day are accepted, because they may have been published
    /// before they were committed. A return to older boards is treated as a revert.
    fn add_revert_records(&mut self) {
        let locks = self.history.locks.iter().enumerate();
        let main_line: Vec<_> =
            locks.filter(|(_, lock)| lock.is_trusted && lock.main_line_date.is_some()).collect();
        let Some((_, newest)) = main_line.first() else { return };
        for (&date, now) in newest.summary.days.range(..=self.clock.surely_begun()) {
            let is_late = |lock: &CommittedLock| {
                lock.main_line_date.is_some_and(|day| date <= day.plus_days(1))
            };
            let mut in_time = main_line.iter().skip_while(|(_, lock)| is_late(lock));
            if let Some(&(index, current)) = in_time.next()
                && let Some(boards) = current.summary.days.get(&date).filter(|then| *then != now)
                && in_time.any(|(_, older)| older.summary.days.get(&date) == Some(now))
                && self.overrides.corrections(date) == 0
            {
                let (source, boards) = (RecordSource::Commit(index), boards.clone());
                let record = Record { source, boards, confidence: Confidence::Reverted };
                add_record(self.by_day.entry(date).or_default(), record);
            }
        }
    }

    /// How much `lock` can be trusted about `date`, or `None` if it says nothing about what was
    /// published.
    fn confidence(
        &self,
        lock: &CommittedLock,
        date: Date,
        is_last_before_loss: bool,
    ) -> Option<Confidence> {
        let corrections = lock.summary.overrides.corrections(date);
        if corrections < self.overrides.corrections(date) {
            return None;
        }
        let saw_it_begin = Some(date) <= lock.summary.begun && lock.is_trusted;
        // If the output folder holds the day, that folder may have replaced the deploy as the live
        // site.
        let was_served = lock.deploy == Some(Deploy::Live)
            && date <= self.clock.surely_begun()
            && !self.built_days.contains_key(&date);
        if was_served || (saw_it_begin && lock.deploy.is_some()) {
            Some(Confidence::Deployed)
        } else if saw_it_begin || corrections > 0 {
            Some(Confidence::Begun)
        } else {
            (is_last_before_loss && date <= self.clock.latest_on_earth)
                .then_some(Confidence::BuiltAhead)
        }
    }

    /// The indexes of the trusted locks, starting with the one that is likeliest to be live.
    pub fn likeliest_locks(&self) -> impl Iterator<Item = usize> + use<> {
        let locks = &self.history.locks;
        let mut indexes: Vec<_> = (0..locks.len()).filter(|&at| locks[at].is_trusted).collect();
        indexes.sort_by_key(|&at| Reverse((locks[at].is_pushed, locks[at].summary.begun)));
        indexes.into_iter()
    }

    /// The published days that `days` lacks, or has with boards that a record contradicts.
    pub fn conflicts(&self, days: &Days) -> Vec<Conflict> {
        let conflict = |(&date, records): (&Date, &Vec<Record>)| {
            let Record { source, ref boards, .. } = *records.first()?;
            let is_changed = days.get(&date).is_none_or(|day| DayDigest::of(day) != *boards);
            let is_disputed = records.iter().any(|record| record.boards != *boards);
            let conflict = Conflict { date, source, is_disputed, is_changed };
            (is_changed || is_disputed).then_some(conflict)
        };
        self.by_day.par_iter().filter_map(conflict).collect()
    }

    /// Fails unless `days` has every published day as it was.
    pub fn verify(&self, days: &Days) -> Result<()> {
        let conflicts = self.conflicts(days);
        let Some(first) = conflicts.first() else { return Ok(()) };
        let days = match conflicts.len() {
            1 => first.date.to_string(),
            count => format!("{count} days from {}", first.date),
        };
        let found_in = match first.source {
            RecordSource::Output => format!("`{}`", self.output.display()),
            RecordSource::Commit(index) => self.history.locks[index].name(),
        };
        let mut restore = "sumsmith restore".to_owned();
        if !self.built_days.is_empty() {
            restore += &format!(" --output {}", self.output.display());
        }
        if self.clock.is_pretended {
            restore += &format!(" --today {}", self.clock.today);
        }
        Err(if first.is_changed {
            ConflictError::Changed { days, found_in, restore }.into()
        } else {
            ConflictError::Disputed { days, found_in, restore }.into()
        })
    }

    /// The last day that there is a record of.
    pub fn last_day(&self) -> Option<Date> {
        self.by_day.keys().next_back().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.by_day.is_empty()
    }
}

/// Adds `record` to one day's records, keeping only those with the highest confidence.
fn add_record(records: &mut Vec<Record>, record: Record) {
    records.retain(|other| other.confidence >= record.confidence);
    if records.iter().all(|other| other.confidence == record.confidence) {
        records.push(record);
    }
}
