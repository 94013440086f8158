//! The locks that were committed lately, on every line of git's history that leads here.

use std::collections::HashMap;
use std::io;

use super::daily_boards::Days;
use super::git::Repository;
use super::lock::{self, LOCK_FILE, Memory, Summary};
use super::overrides::Overrides;
use crate::site::date::Date;
use crate::site::diagnostic::Result;
use crate::site::input::{Root, Source};
use crate::site::notice::{Notice, Observer};

/// How many changes to the lock are read. Each lock holds every earlier day, so a few are enough,
/// and a build costs no more as the history grows.
const DEPTH: &str = "--max-count=20";
/// The subject of the commit that the deploy recipes make whenever they deploy other boards.
const DEPLOY_SUBJECT: &str = "Record the deployed boards";
/// The first recipes made their commit only when their own build had changed the lock.
const FIRST_DEPLOY_SUBJECT: &str = "Record the boards of new days";
/// Git's name for the incoming side of a conflict, which during a rebase is in no ancestor.
const INCOMING: &str = ":3";

#[derive(Default)]
pub struct History {
    repository: Option<Repository>,
    /// Newest first.
    pub locks: Vec<CommittedLock>,
}

pub struct CommittedLock {
    pub commit: String,
    pub summary: Summary,
    pub deploy: Option<Deploy>,
    /// Whether a remote branch has the commit.
    pub is_pushed: bool,
    /// False for the incoming lock and for one that git has mixed, which count only for corrections.
    pub is_trusted: bool,
}

/// Marks the newest commit that a deploy recipe made.
#[derive(Clone, Copy, PartialEq)]
pub enum Deploy {
    /// Its boards are live, since a later deploy of other boards would have made a commit too.
    Live,
    /// Its boards were live, but others may have been deployed since.
    Past,
}

impl History {
    /// Outside a repository the history is empty. `presume_begun` dates a lock that has no `begun`.
    pub fn read(
        root: &Root,
        presume_begun: impl Fn(&Summary) -> Option<Date>,
        observer: &dyn Observer,
    ) -> Self {
        let Some(repository) = Repository::around(root.path()) else { return Self::default() };
        let locks = read_locks(&repository, presume_begun).unwrap_or_else(|cause| {
            observer.notice(Notice::HistoryUnreadable { cause: cause.to_string() });
            Vec::new()
        });
        Self { repository: Some(repository), locks }
    }

    /// Reads one of the locks in full, and checks its solutions.
    pub fn open(&self, committed: &CommittedLock) -> Result<(Memory, Days)> {
        let name = lock_in(&committed.commit);
        let read = |git: &Repository| git.read_files(std::slice::from_ref(&name), Some);
        let files = self.repository.as_ref().map(read).transpose()?;
        let bytes = files.into_iter().flatten().flatten().next().unwrap_or_default();
        lock::parse_records(&Source::decode(name, &bytes)?)
    }
}

impl CommittedLock {
    pub fn name(&self) -> String {
        match self.commit.as_str() {
            INCOMING => "the incoming lock".to_owned(),
            hash => format!("the lock of commit {hash:.10}"),
        }
    }
}

fn lock_in(commit: &str) -> String {
    format!("{commit}:./{LOCK_FILE}")
}

/// A commit, and its nearest ancestors that changed the lock.
struct Change<'a> {
    commit: &'a str,
    parents: Vec<&'a str>,
}

fn read_locks(
    repository: &Repository,
    presume_begun: impl Fn(&Summary) -> Option<Date>,
) -> io::Result<Vec<CommittedLock>> {
    let deploy = newest_deploy(repository)?;
    // Without `--full-history`, git leaves out the side of a merge whose lock was thrown away.
    let mut walk = vec!["--parents", "--full-history", "--simplify-merges", "--date-order", DEPTH];
    if let Some((commit, Deploy::Live)) = &deploy {
        // The live lock was checked against all that came before, and outranks it.
        walk.extend(["--not", commit]);
    }
    let listed = repository.rev_list(&[&walk[..], &["--", LOCK_FILE]].concat())?;
    if listed.is_empty() && deploy.is_none() {
        return Ok(Vec::new());
    }
    let unpushed = repository.rev_list(&["--not", "--remotes", "--"])?;

    let mut changes = vec![Change { commit: INCOMING, parents: Vec::new() }];
    changes.extend(listed.lines().filter_map(|line| {
        let mut hashes = line.split(' ');
        Some(Change { commit: hashes.next()?, parents: hashes.collect() })
    }));
    if let Some((commit, _)) = &deploy
        && changes.iter().all(|change| change.commit != commit)
    {
        changes.push(Change { commit, parents: Vec::new() });
    }
    let names: Vec<String> = changes.iter().map(|change| lock_in(change.commit)).collect();
    let mut summaries = repository.read_files(&names, |bytes| {
        let mut summary = Summary::of(str::from_utf8(&bytes).ok()?)?;
        summary.begun = summary.begun.or_else(|| presume_begun(&summary));
        Some(summary)
    })?;
    inherit_overrides(&changes, &mut summaries);
    let settled = settled(&changes, &summaries);

    let locks = changes.iter().zip(summaries).zip(settled);
    let locks = locks.filter_map(|((Change { commit, .. }, summary), is_settled)| {
        let deploy = deploy.as_ref().filter(|(hash, _)| hash == commit).map(|(_, kind)| *kind);
        let is_pushed = *commit != INCOMING && !unpushed.contains(commit);
        let (commit, summary) = ((*commit).to_owned(), summary?);
        let is_trusted = commit != INCOMING && !summary.is_mixed();
        let lock = CommittedLock { commit, summary, deploy, is_pushed, is_trusted };
        (deploy.is_some() || !is_settled).then_some(lock)
    });
    Ok(locks.collect())
}

fn newest_deploy(repository: &Repository) -> io::Result<Option<(String, Deploy)>> {
    let pattern = format!("--grep=^({DEPLOY_SUBJECT}|{FIRST_DEPLOY_SUBJECT})$");
    let found = repository.rev_list(&["-1", "--format=%s", "--extended-regexp", &pattern, "--"])?;
    Ok(found.strip_prefix("commit ").and_then(|found| match found.trim_end().split_once('\n')? {
        (commit, DEPLOY_SUBJECT) => Some((commit.to_owned(), Deploy::Live)),
        (commit, FIRST_DEPLOY_SUBJECT) => Some((commit.to_owned(), Deploy::Past)),
        _ => None,
    }))
}

/// The first release drops a lock's overrides when it rewrites the file, though they still hold.
fn inherit_overrides(changes: &[Change], summaries: &mut [Option<Summary>]) {
    let mut by_commit: HashMap<&str, Overrides> = HashMap::new();
    for (change, summary) in changes.iter().zip(summaries).rev() {
        let Some(summary) = summary else { continue };
        if !summary.has_checksum() {
            let inherited = change.parents.iter().filter_map(|parent| by_commit.get(parent));
            inherited.for_each(|overrides| summary.overrides.merge(overrides));
        }
        by_commit.insert(change.commit, summary.overrides.clone());
    }
}

/// Which locks the first release has since replaced, on a later day. That release recorded no
/// overrides, so what it changed may have been meant, and players have had the change since.
fn settled(changes: &[Change], summaries: &[Option<Summary>]) -> Vec<bool> {
    let mut replaced_on: HashMap<&str, Option<Date>> = HashMap::new();
    let mut settled = Vec::new();
    for (change, summary) in changes.iter().zip(summaries) {
        let replaced = replaced_on.get(change.commit).copied().flatten();
        let unchecked = summary.as_ref().filter(|summary| !summary.has_checksum());
        let latest = replaced.max(unchecked.and_then(|summary| summary.begun));
        for parent in &change.parents {
            let date = replaced_on.entry(parent).or_default();
            *date = latest.max(*date);
        }
        settled.push(replaced > summary.as_ref().and_then(|summary| summary.begun));
    }
    settled
}
