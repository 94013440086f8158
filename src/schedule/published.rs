//! What git's history and the output folder show was published, for the days that have begun.
//!
//! The lock alone cannot tell that a merge, a revert or a deletion has replaced it with another.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::built_days::{self, BuiltDay};
use super::clock::Clock;
use super::daily_boards::{DayDigest, Days};
use super::history::{CommittedLock, Deploy, History};
use super::lock::Memory;
use super::overrides::Overrides;
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::Observer;
use crate::input::Root;
use crate::project::config::Config;

pub struct Evidence {
    /// Without the locks that `--start-over` has disowned.
    pub history: History,
    /// Those of the lock and of the history together.
    pub overrides: Overrides,
    output: PathBuf,
    pub built_days: BTreeMap<Date, BuiltDay>,
    /// For each day, only the claims of the highest rank. The likeliest of them is first.
    claims: BTreeMap<Date, Vec<Claim>>,
    clock: Clock,
}

/// That a day was published with certain boards.
struct Claim {
    witness: Witness,
    boards: DayDigest,
    weight: Weight,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Witness {
    Output,
    /// By its index in the history.
    Commit(usize),
}

/// How sure it is that players had a witness's boards, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    /// The last lock before a loss held the day, which has begun since.
    BuiltAhead,
    /// The lock was the newest when the day began, and a revert has undone it since.
    Reverted,
    /// An output folder among the sources, which may be only an old trial build.
    LocalOutput,
    /// A committed lock saw the day begin, or an output folder elsewhere holds the day.
    Begun,
    /// The deploy itself recorded the day.
    Deployed,
}

/// A day on which some boards are at odds with the evidence.
pub struct Conflict {
    pub date: Date,
    /// Who has the published boards.
    pub witness: Witness,
    /// Whether another witness of the same rank has other boards.
    pub is_disputed: bool,
    is_changed: bool,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(
        "{days} would change, after players may have seen the boards in {witness}\nto keep those boards, run `{restore}` and commit sumsmith.lock; if this clone is behind, pull first\nif they were never published, or you mean to replace them, build with `--start-over`"
    )]
    Changed { days: String, witness: String, restore: String },
    #[error(
        "there are two versions of {days}, and either may have been published\nto keep the boards in {witness}, run `{restore}` and commit sumsmith.lock"
    )]
    Disputed { days: String, witness: String, restore: String },
}

impl Evidence {
    /// `lock` is what the site's lock remembers, if there is one that can be read.
    pub fn gather(
        root: &Root,
        config: &Config,
        clock: Clock,
        lock: Option<&Memory>,
        output: Option<&Path>,
        observer: &dyn Observer,
    ) -> Result<Self> {
        let mut history = History::read(root, |lock| clock.presume_begun(config, lock), observer);
        let mut overrides = lock.map(|memory| memory.overrides.clone()).unwrap_or_default();
        history.locks.iter().for_each(|lock| overrides.merge(&lock.summary.overrides));
        history.locks.retain(|lock| lock.summary.overrides.restarts == overrides.restarts);
        for CommittedLock { summary, .. } in &mut history.locks {
            summary.begun = summary.overrides.begun_after(&overrides, summary.begun);
        }

        let mut evidence = Self {
            history,
            overrides,
            output: output.map(Path::to_owned).unwrap_or_default(),
            built_days: BTreeMap::new(),
            claims: BTreeMap::new(),
            clock,
        };
        if let Some(folder) = output {
            evidence.hear_output(folder, root)?;
        }
        evidence.hear_history(lock.is_none());
        evidence.hear_reverts();
        Ok(evidence)
    }

    fn hear_output(&mut self, folder: &Path, root: &Root) -> Result<()> {
        let top = root.path().canonicalize()?;
        let is_local = folder.canonicalize().is_ok_and(|folder| folder.starts_with(top));
        // Where a recipe deploys the site, a local folder is never what players get.
        if is_local && self.history.is_deployed_by_recipe() {
            return Ok(());
        }
        let weight = if is_local { Weight::LocalOutput } else { Weight::Begun };
        self.built_days = built_days::read(folder, self.clock.latest_on_earth, root)?;
        for (&date, day) in &self.built_days {
            if self.overrides.corrections(date) == 0 {
                let claim = Claim { witness: Witness::Output, boards: day.digest(), weight };
                add_claim(self.claims.entry(date).or_default(), claim);
            }
        }
        Ok(())
    }

    fn hear_history(&mut self, is_lock_lost: bool) {
        let mut locks: Vec<_> = self.history.locks.iter().enumerate().collect();
        let last_held = self.likeliest_locks().next().filter(|_| is_lock_lost);
        // Players had the pushed lock, and of several, the first that was committed.
        locks.sort_by_key(|(index, lock)| (!lock.is_pushed, Reverse(*index)));
        for (index, lock) in locks {
            for (&date, boards) in &lock.summary.days {
                if let Some(weight) = self.weight(lock, date, Some(index) == last_held) {
                    let claim =
                        Claim { witness: Witness::Commit(index), boards: boards.clone(), weight };
                    add_claim(self.claims.entry(date).or_default(), claim);
                }
            }
        }
    }

    /// A site that is built only now and then has days that no lock saw begin. New boards for such
    /// a day may have been published before they were committed, but a return to old ones is a revert.
    fn hear_reverts(&mut self) {
        let locks = self.history.locks.iter().enumerate();
        let main_line: Vec<_> =
            locks.filter(|(_, lock)| lock.is_trusted && lock.current_from.is_some()).collect();
        let Some((_, newest)) = main_line.first() else { return };
        for (&date, now) in newest.summary.days.range(..=self.clock.surely_begun()) {
            let is_late = |lock: &CommittedLock| {
                lock.current_from.is_some_and(|day| date <= day.plus_days(1))
            };
            let mut in_time = main_line.iter().skip_while(|(_, lock)| is_late(lock));
            if let Some(&(index, current)) = in_time.next()
                && let Some(boards) = current.summary.days.get(&date).filter(|then| *then != now)
                && in_time.any(|(_, older)| older.summary.days.get(&date) == Some(now))
                && self.overrides.corrections(date) == 0
            {
                let (witness, boards) = (Witness::Commit(index), boards.clone());
                let claim = Claim { witness, boards, weight: Weight::Reverted };
                add_claim(self.claims.entry(date).or_default(), claim);
            }
        }
    }

    /// What `lock` counts for on `date`, if it counts at all.
    fn weight(&self, lock: &CommittedLock, date: Date, is_last_held: bool) -> Option<Weight> {
        let corrections = lock.summary.overrides.corrections(date);
        if corrections < self.overrides.corrections(date) {
            return None;
        }
        let saw_it_begin = Some(date) <= lock.summary.begun && lock.is_trusted;
        // An output folder that holds the day may have taken over from the deploy.
        let was_served = lock.deploy == Some(Deploy::Live)
            && date <= self.clock.surely_begun()
            && !self.built_days.contains_key(&date);
        if was_served || (saw_it_begin && lock.deploy.is_some()) {
            Some(Weight::Deployed)
        } else if saw_it_begin || corrections > 0 {
            Some(Weight::Begun)
        } else {
            (is_last_held && date <= self.clock.latest_on_earth).then_some(Weight::BuiltAhead)
        }
    }

    /// The history's locks by index, from the one that is likeliest to be live.
    pub fn likeliest_locks(&self) -> impl Iterator<Item = usize> + use<> {
        let locks = &self.history.locks;
        let mut indexes: Vec<_> = (0..locks.len()).filter(|&at| locks[at].is_trusted).collect();
        indexes.sort_by_key(|&at| Reverse((locks[at].is_pushed, locks[at].summary.begun)));
        indexes.into_iter()
    }

    /// The days that `days` lacks, or has with boards that some witness contradicts.
    pub fn conflicts(&self, days: &Days) -> Vec<Conflict> {
        let conflict = |(&date, claims): (&Date, &Vec<Claim>)| {
            let Claim { witness, ref boards, .. } = *claims.first()?;
            let is_changed = days.get(&date).is_none_or(|day| DayDigest::of(day) != *boards);
            let is_disputed = claims.iter().any(|claim| claim.boards != *boards);
            let conflict = Conflict { date, witness, is_disputed, is_changed };
            (is_changed || is_disputed).then_some(conflict)
        };
        self.claims.par_iter().filter_map(conflict).collect()
    }

    /// Fails unless `days` has every published day as it was.
    pub fn verify(&self, days: &Days) -> Result<()> {
        let conflicts = self.conflicts(days);
        let Some(first) = conflicts.first() else { return Ok(()) };
        let days = match conflicts.len() {
            1 => first.date.to_string(),
            count => format!("{count} days from {}", first.date),
        };
        let witness = match first.witness {
            Witness::Output => format!("`{}`", self.output.display()),
            Witness::Commit(index) => self.history.locks[index].name(),
        };
        let mut restore = "sumsmith restore".to_owned();
        if !self.built_days.is_empty() {
            restore += &format!(" --output {}", self.output.display());
        }
        if self.clock.is_pretended {
            restore += &format!(" --today {}", self.clock.today);
        }
        Err(if first.is_changed {
            Fault::Changed { days, witness, restore }.into()
        } else {
            Fault::Disputed { days, witness, restore }.into()
        })
    }

    pub fn is_empty(&self) -> bool {
        self.claims.is_empty()
    }
}

/// Adds `claim` to those of one day, of which only the weightiest are kept.
fn add_claim(claims: &mut Vec<Claim>, claim: Claim) {
    claims.retain(|other| other.weight >= claim.weight);
    if claims.iter().all(|other| other.weight == claim.weight) {
        claims.push(claim);
    }
}
