//! Repairs a lock that is lost, damaged, in conflict, or different from what was published.

use std::collections::btree_map::{BTreeMap, Entry};
use std::path::Path;

use super::Schedule;
use super::clock::Clock;
use super::daily_boards::{DayDigest, Days};
use super::lock::{self, LockHeader};
use super::published::{PublishedRecords, RecordSource};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::input::Root;
use crate::project::config::Config;

#[derive(Debug, thiserror::Error)]
#[error(
    "neither git's history nor `{0}` holds the published boards\nin a shallow clone, run `git fetch --unshallow` first; if the site is in another folder, name that with `--output`\notherwise, take sumsmith.lock from a backup"
)]
struct NothingToRestoreFrom(String);

/// Days whose boards were taken from one place.
pub struct RestoredDays {
    /// In order, and never empty.
    pub dates: Vec<Date>,
    pub source: RestoredFrom,
}

pub enum RestoredFrom {
    Output,
    /// A commit, by its short hash.
    Commit(String),
    /// The other side of a merge or a rebase.
    IncomingLock,
}

impl Schedule {
    /// Puts the published boards of every begun day back in the lock, and returns the days that
    /// changed. Returns `None` if the lock needed no repair.
    pub fn restore(
        root: &Root,
        config: &Config,
        clock: Clock,
        output: &Path,
        observer: &dyn Observer,
    ) -> Result<Option<Vec<RestoredDays>>> {
        let intact = lock::read_unless_damaged(root)?;
        let header = intact.as_ref().map(|(header, _)| header);
        let records =
            PublishedRecords::gather(root, config, clock, header, Some(output), observer)?;
        if intact.as_ref().is_some_and(|(_, days)| records.conflicts(days).is_empty()) {
            return Ok(None);
        }
        let open = |index: usize| records.history.open(&records.history.locks[index]);
        let open_whole = |index: usize| {
            let (header, days) = open(index).ok()?;
            let overrides = records.history.locks[index].summary.overrides.clone();
            let sources = days.keys().map(|&date| (date, RecordSource::Commit(index))).collect();
            Some((LockHeader { overrides, ..header }, days, sources))
        };
        let before = intact.as_ref().map(|(_, days)| days.clone()).unwrap_or_default();
        let base = intact
            .filter(|(header, _)| header.overrides.restarts == records.overrides.restarts)
            .map(|(header, days)| (header, days, BTreeMap::new()))
            .or_else(|| records.likeliest_locks().find_map(open_whole));
        if base.is_none() && records.is_empty() {
            return Err(NothingToRestoreFrom(output.display().to_string()).into());
        }

        let (mut header, mut days, mut sources) = base.unwrap_or_default();
        header.begun = header.overrides.begun_after(&records.overrides, header.begun);
        header.overrides = records.overrides.clone();
        let mut opened = BTreeMap::new();
        for conflict in records.conflicts(&days) {
            let published = match conflict.source {
                RecordSource::Output => Some(records.built_days[&conflict.date].solve()?),
                RecordSource::Commit(index) => {
                    let (their_header, their_days) = match opened.entry(index) {
                        Entry::Occupied(entry) => entry.into_mut(),
                        Entry::Vacant(entry) => entry.insert(open(index)?),
                    };
                    // A day that is put back must stay frozen, whatever the clock says later.
                    header.begun = header.begun.max(their_header.begun.min(Some(conflict.date)));
                    their_days.remove(&conflict.date)
                }
            };
            days.extend(published.map(|dailies| (conflict.date, dailies)));
            sources.insert(conflict.date, conflict.source);
            if conflict.is_disputed {
                header.overrides.add_correction(conflict.date);
            }
        }
        lock::write(root, &header, &days)?;
        let digest = |days: &Days, date: &Date| days.get(date).map(|day| DayDigest::of(day));
        sources.retain(|date, _| digest(&before, date) != digest(&days, date));
        Ok(Some(group_by_source(sources, &records)))
    }
}

fn group_by_source(
    sources: BTreeMap<Date, RecordSource>,
    records: &PublishedRecords,
) -> Vec<RestoredDays> {
    let mut groups: BTreeMap<RecordSource, Vec<Date>> = BTreeMap::new();
    for (date, source) in sources {
        groups.entry(source).or_default().push(date);
    }
    let describe = |source| match source {
        RecordSource::Output => RestoredFrom::Output,
        RecordSource::Commit(index) => {
            let hash = records.history.locks[index].short_hash();
            hash.map_or(RestoredFrom::IncomingLock, RestoredFrom::Commit)
        }
    };
    let groups = groups.into_iter();
    groups.map(|(source, dates)| RestoredDays { dates, source: describe(source) }).collect()
}
