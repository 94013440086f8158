//! Reads the recent versions of the lock from git, on every branch that was merged into this one.

use std::collections::HashMap;
use std::io;

use super::daily_boards::Days;
use super::git::Repository;
use super::lock::{self, LOCK_FILE, LockHeader, LockSummary};
use crate::common::date::Date;
use crate::common::diagnostic::Result;
use crate::common::notice::{Notice, Observer};
use crate::input::{Root, Source};

/// How many changes to the lock are read. Each lock holds every earlier day, so a few are enough,
/// and a build costs no more as the history grows.
const MAX_COMMITS: &str = "--max-count=20";
/// The subject of the commit that the deploy recipes make whenever they deploy other boards.
const DEPLOY_SUBJECT: &str = "Record the deployed boards";
/// The first recipes made their commit only when their own build had changed the lock.
const FIRST_DEPLOY_SUBJECT: &str = "Record the boards of new days";
/// Git's name for the incoming side of a conflict, which during a rebase is in no ancestor.
const INCOMING: &str = ":3";
const DAY_FILES: &str = "content/days";

#[derive(Default)]
pub struct History {
    repository: Option<Repository>,
    /// Newest first.
    pub locks: Vec<CommittedLock>,
}

pub struct CommittedLock {
    pub commit: String,
    pub summary: LockSummary,
    pub deploy: Option<Deploy>,
    /// Whether a remote branch has the commit.
    pub is_pushed: bool,
    /// False for the incoming lock and for a lock with a bad checksum. Only their corrections
    /// count.
    pub is_trusted: bool,
    /// The day of the commit, unless it was made on a branch that was merged in later.
    pub main_line_date: Option<Date>,
}

/// The status of the newest commit that a deploy recipe made.
#[derive(Clone, Copy, PartialEq)]
pub enum Deploy {
    /// The commit's boards are live, because a later deploy of other boards would have committed
    /// too.
    Live,
    /// The commit's boards were live, but others may have been deployed since.
    Past,
    /// The commit's boards were live, but the recipe has been deleted, so the site is now published
    /// in another way.
    Discontinued,
}

impl History {
    /// Outside a repository the history is empty. `presume_begun` supplies a date for a lock that
    /// has no `begun` line.
    pub fn read(
        root: &Root,
        presume_begun: impl Fn(&LockSummary) -> Option<Date>,
        observer: &dyn Observer,
    ) -> Self {
        let Some(repository) = Repository::around(root.path()) else { return Self::default() };
        let locks = read_locks(&repository, presume_begun).unwrap_or_else(|cause| {
            observer.notice(Notice::HistoryUnreadable { cause: cause.to_string() });
            Vec::new()
        });
        Self { repository: Some(repository), locks }
    }

    pub fn is_deployed_by_recipe(&self) -> bool {
        self.locks.iter().any(|lock| matches!(lock.deploy, Some(Deploy::Live | Deploy::Past)))
    }

    /// Reads one of the locks in full, and checks its solutions.
    pub fn open(&self, committed: &CommittedLock) -> Result<(LockHeader, Days)> {
        let name = lock_in(&committed.commit);
        let read = |git: &Repository| git.read_files(std::slice::from_ref(&name), Some);
        let files = self.repository.as_ref().map(read).transpose()?;
        let bytes = files.into_iter().flatten().flatten().next().unwrap_or_default();
        lock::parse_records(&Source::decode(name, &bytes)?)
    }
}

impl CommittedLock {
    /// The start of the commit's hash. The incoming lock has none.
    pub fn short_hash(&self) -> Option<String> {
        (self.commit != INCOMING).then(|| format!("{:.10}", self.commit))
    }

    pub fn name(&self) -> String {
        match self.short_hash() {
            Some(hash) => format!("the lock of commit {hash}"),
            None => "the incoming lock".to_owned(),
        }
    }
}

fn lock_in(commit: &str) -> String {
    format!("{commit}:./{LOCK_FILE}")
}

/// A commit, and its nearest ancestors that changed the lock.
struct LockCommit<'a> {
    commit: &'a str,
    parents: Vec<&'a str>,
}

fn read_locks(
    repository: &Repository,
    presume_begun: impl Fn(&LockSummary) -> Option<Date>,
) -> io::Result<Vec<CommittedLock>> {
    let deploy = newest_deploy(repository)?;
    // Without `--full-history`, git leaves out the side of a merge whose lock was thrown away.
    let mut walk =
        vec!["--parents", "--full-history", "--simplify-merges", "--date-order", MAX_COMMITS];
    if let Some((commit, Deploy::Live)) = &deploy {
        // The live lock was checked against all that came before, and outranks it.
        walk.extend(["--not", commit]);
    }
    let listed = repository.rev_list(&[&walk[..], &["--", LOCK_FILE]].concat())?;
    if listed.is_empty() && deploy.is_none() {
        return Ok(Vec::new());
    }
    let unpushed = repository.rev_list(&["--not", "--remotes", "--"])?;
    let main_line = repository.commit_dates(&["--first-parent", MAX_COMMITS, "--", LOCK_FILE])?;

    let mut changes = vec![LockCommit { commit: INCOMING, parents: Vec::new() }];
    changes.extend(listed.lines().filter_map(|line| {
        let mut hashes = line.split(' ');
        Some(LockCommit { commit: hashes.next()?, parents: hashes.collect() })
    }));
    if let Some((commit, _)) = &deploy
        && changes.iter().all(|change| change.commit != commit)
    {
        changes.push(LockCommit { commit, parents: Vec::new() });
    }
    let names: Vec<String> = changes.iter().map(|change| lock_in(change.commit)).collect();
    let mut summaries = repository.read_files(&names, |bytes| {
        let mut summary = LockSummary::of(str::from_utf8(&bytes).ok()?)?;
        summary.begun = summary.begun.or_else(|| presume_begun(&summary));
        Some(summary)
    })?;
    infer_overrides(repository, &changes, &mut summaries)?;
    let superseded = superseded(&changes, &summaries);

    let locks = changes.iter().zip(summaries).zip(superseded);
    let locks = locks.filter_map(|((LockCommit { commit, .. }, summary), is_superseded)| {
        let deploy = deploy.as_ref().filter(|(hash, _)| hash == commit).map(|(_, kind)| *kind);
        let is_pushed = *commit != INCOMING && !unpushed.contains(commit);
        let (commit, summary) = ((*commit).to_owned(), summary?);
        let is_trusted = commit != INCOMING && !summary.has_bad_checksum();
        let main_line_date = main_line.get(&commit).copied();
        let lock = CommittedLock { commit, summary, deploy, is_pushed, is_trusted, main_line_date };
        (deploy.is_some() || !is_superseded).then_some(lock)
    });
    Ok(locks.collect())
}

fn newest_deploy(repository: &Repository) -> io::Result<Option<(String, Deploy)>> {
    let subjects = format!("({DEPLOY_SUBJECT}|{FIRST_DEPLOY_SUBJECT})");
    let grep = format!("--grep=^{subjects}$");
    let newest_to_change = |paths: &[&str]| {
        let options = ["-1", "--format=%s", "--full-history", "--extended-regexp", &grep, "--"];
        repository.rev_list(&[&options, paths].concat())
    };
    let found = newest_to_change(&[])?;
    let found = found.strip_prefix("commit ").and_then(|found| found.trim_end().split_once('\n'));
    let Some((commit, subject @ (DEPLOY_SUBJECT | FIRST_DEPLOY_SUBJECT))) = found else {
        return Ok(None);
    };
    // Deploys that change other files, and never this lock, are another site's.
    if newest_to_change(&[LOCK_FILE])?.is_empty() && !newest_to_change(&[":/*"])?.is_empty() {
        return Ok(None);
    }
    let deploy = match subject {
        _ if !repository.has_tracked_match(&subjects)? => Deploy::Discontinued,
        DEPLOY_SUBJECT => Deploy::Live,
        _ => Deploy::Past,
    };
    Ok(Some((commit.to_owned(), deploy)))
}

/// Works out the overrides of each lock that the first release wrote. That release records no
/// overrides, and drops those of later releases when it rewrites the file.
fn infer_overrides(
    repository: &Repository,
    changes: &[LockCommit],
    summaries: &mut [Option<LockSummary>],
) -> io::Result<()> {
    let mut by_commit: HashMap<&str, &LockSummary> = HashMap::new();
    for (change, summary) in changes.iter().zip(summaries).rev() {
        let Some(summary) = summary else { continue };
        if !summary.has_checksum() {
            let parents = change.parents.iter().filter_map(|parent| by_commit.get(parent));
            let parents: Vec<&LockSummary> = parents.copied().collect();
            parents.iter().for_each(|parent| summary.overrides.merge(&parent.overrides));
            if let [parent] = parents[..] {
                for date in corrected_days(repository, change.commit, parent, summary)? {
                    summary.overrides.add_correction(date);
                }
            }
        }
        by_commit.insert(change.commit, summary);
    }
    Ok(())
}

/// The days on which `commit` does what `redeal --published` does: it sets other boards, both in
/// the lock and in the day's file, after the day has begun.
fn corrected_days(
    repository: &Repository,
    commit: &str,
    before: &LockSummary,
    after: &LockSummary,
) -> io::Result<Vec<Date>> {
    let is_changed = |date: &Date| before.days.get(date) != after.days.get(date);
    let mut days: Vec<Date> = before.days.keys().copied().filter(is_changed).collect();
    if days.is_empty() {
        return Ok(days);
    }
    let Some((written, paths)) = repository.edits(commit, DAY_FILES)? else {
        return Ok(Vec::new());
    };
    days.retain(|date| *date <= written.plus_days(1) && paths.contains(&date.to_string()));
    Ok(days)
}

/// For each lock, whether the first release replaced it on a later day. That release recorded no
/// overrides, so its change may have been deliberate, and players have seen the new boards since.
fn superseded(changes: &[LockCommit], summaries: &[Option<LockSummary>]) -> Vec<bool> {
    let mut replaced_on: HashMap<&str, Option<Date>> = HashMap::new();
    let mut superseded = Vec::new();
    for (change, summary) in changes.iter().zip(summaries) {
        let replaced = replaced_on.get(change.commit).copied().flatten();
        let unchecked = summary.as_ref().filter(|summary| !summary.has_checksum());
        let latest = replaced.max(unchecked.and_then(|summary| summary.begun));
        for parent in &change.parents {
            let date = replaced_on.entry(parent).or_default();
            *date = latest.max(*date);
        }
        superseded.push(replaced > summary.as_ref().and_then(|summary| summary.begun));
    }
    superseded
}
