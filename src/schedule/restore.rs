//! Mends a lock that is lost, damaged, in conflict, or at odds with what was published.

use std::collections::btree_map::{BTreeMap, Entry};
use std::path::Path;

use super::Schedule;
use super::clock::Clock;
use super::daily_boards::{DayDigest, Days};
use super::lock::{self, Memory};
use super::published::{Evidence, Witness};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::input::Root;
use crate::project::config::Config;

#[derive(Debug, thiserror::Error)]
#[error(
    "neither git's history nor `{0}` holds the published boards\nin a shallow clone, run `git fetch --unshallow` first; if the site is in another folder, name that with `--output`\notherwise, take sumsmith.lock from a backup"
)]
struct NoEvidence(String);

/// Days whose boards were taken from one place.
pub struct RestoredDays {
    /// In order, and never empty.
    pub dates: Vec<Date>,
    pub source: RestoredFrom,
}

pub enum RestoredFrom {
    Output,
    /// By the start of its hash.
    Commit(String),
    /// The other side of a merge or a rebase.
    IncomingLock,
}

impl Schedule {
    /// Gives every begun day in the lock its published boards, and says which days that changed.
    /// Gives `None` if the lock was left alone.
    pub fn restore(
        root: &Root,
        config: &Config,
        clock: Clock,
        output: &Path,
        observer: &dyn Observer,
    ) -> Result<Option<Vec<RestoredDays>>> {
        let sound = lock::read_unless_damaged(root)?;
        let memory = sound.as_ref().map(|(memory, _)| memory);
        let evidence = Evidence::gather(root, config, clock, memory, Some(output), observer)?;
        if sound.as_ref().is_some_and(|(_, days)| evidence.conflicts(days).is_empty()) {
            return Ok(None);
        }
        let open = |index: usize| evidence.history.open(&evidence.history.locks[index]);
        let open_whole = |index: usize| {
            let (memory, days) = open(index).ok()?;
            let overrides = evidence.history.locks[index].summary.overrides.clone();
            let witnesses = days.keys().map(|&date| (date, Witness::Commit(index))).collect();
            Some((Memory { overrides, ..memory }, days, witnesses))
        };
        let before = sound.as_ref().map(|(_, days)| days.clone()).unwrap_or_default();
        let basis = sound
            .filter(|(memory, _)| memory.overrides.restarts == evidence.overrides.restarts)
            .map(|(memory, days)| (memory, days, BTreeMap::new()))
            .or_else(|| evidence.likeliest_locks().find_map(open_whole));
        if basis.is_none() && evidence.is_empty() {
            return Err(NoEvidence(output.display().to_string()).into());
        }

        let (mut memory, mut days, mut witnesses) = basis.unwrap_or_default();
        memory.begun = memory.overrides.begun_after(&evidence.overrides, memory.begun);
        memory.overrides = evidence.overrides.clone();
        let mut opened = BTreeMap::new();
        for conflict in evidence.conflicts(&days) {
            let published = match conflict.witness {
                Witness::Output => Some(evidence.built_days[&conflict.date].solve()?),
                Witness::Commit(index) => {
                    let (their_memory, their_days) = match opened.entry(index) {
                        Entry::Occupied(entry) => entry.into_mut(),
                        Entry::Vacant(entry) => entry.insert(open(index)?),
                    };
                    // A day that is put back must stay frozen, whatever the clock says later.
                    memory.begun = memory.begun.max(their_memory.begun.min(Some(conflict.date)));
                    their_days.remove(&conflict.date)
                }
            };
            days.extend(published.map(|dailies| (conflict.date, dailies)));
            witnesses.insert(conflict.date, conflict.witness);
            if conflict.is_disputed {
                memory.overrides.add_correction(conflict.date);
            }
        }
        lock::write(root, &memory, &days)?;
        let digest = |days: &Days, date: &Date| days.get(date).map(|day| DayDigest::of(day));
        witnesses.retain(|date, _| digest(&before, date) != digest(&days, date));
        Ok(Some(group_by_source(witnesses, &evidence)))
    }
}

fn group_by_source(witnesses: BTreeMap<Date, Witness>, evidence: &Evidence) -> Vec<RestoredDays> {
    let mut groups: BTreeMap<Witness, Vec<Date>> = BTreeMap::new();
    for (date, witness) in witnesses {
        groups.entry(witness).or_default().push(date);
    }
    let source = |witness| match witness {
        Witness::Output => RestoredFrom::Output,
        Witness::Commit(index) => {
            let hash = evidence.history.locks[index].short_hash();
            hash.map_or(RestoredFrom::IncomingLock, RestoredFrom::Commit)
        }
    };
    let groups = groups.into_iter();
    groups.map(|(witness, dates)| RestoredDays { dates, source: source(witness) }).collect()
}
