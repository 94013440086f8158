//! Updates an output folder in two steps. Staging does everything that takes time or disk space, in
//! a hidden folder. Committing only renames and deletes.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::manifest;
use crate::common::address::folder_of;
use crate::common::atomic_write::write_staged;
use crate::common::diagnostic::{IoContext, Result};
use crate::common::files::{Files, MANIFEST_FILE, OWN_PREFIX, ancestors};

/// The entries of the staging folder: the changed files, the manifest that applies while they are
/// moved into place, and the manifest that applies afterwards.
const CHANGED: &str = "changed";
const MANIFEST_DURING: &str = "during";
const MANIFEST_AFTER: &str = "after";

/// A file's path and contents.
type Entry<'a> = (&'a str, &'a [u8]);

/// Staged changes. Dropping the update discards them.
pub struct Update {
    folder: PathBuf,
    staging: PathBuf,
    written: usize,
    /// Files of earlier builds that the site no longer has.
    stale: Vec<String>,
    /// Stale files that the site now has in another letter case. They are deleted first, because on
    /// a case-insensitive file system a later deletion would remove the new file.
    recased: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the site needs the place of `{0}`, which no build wrote\nmove it away, or into static/ to publish it"
)]
struct PathOccupied(PathBuf);

impl Update {
    pub fn stage(folder: &Path, files: &Files) -> Result<Self> {
        let owned = manifest::read(folder)?;
        let all: Vec<Entry> = files.iter().collect();
        let differs = |(path, bytes): &Entry| !has_contents(&folder.join(path), bytes);
        let changed: Vec<Entry> = all
            .par_iter()
            .copied()
            .filter(|file| !owned.contains(file.0) || differs(file))
            .collect();
        let blocked = |file: &Entry| obstacle(folder, file.0, &owned).filter(|_| differs(file));
        if let Some(obstacle) = changed.par_iter().find_map_first(blocked) {
            return Err(PathOccupied(obstacle).into());
        }

        let removed = || owned.iter().filter(|path| !files.contains(path));
        check_writable(
            folder,
            changed.iter().map(|(path, _)| *path).chain(removed().map(String::as_str)),
        )?;

        let names: BTreeSet<String> = changed.iter().map(|(path, _)| path.to_lowercase()).collect();
        let (recased, stale) =
            removed().cloned().partition(|path| names.contains(&path.to_lowercase()));
        let staging = folder.join(format!("{OWN_PREFIX}staging"));
        let update =
            Self { folder: folder.to_owned(), staging, written: changed.len(), stale, recased };
        // A build that was killed leaves its staging folder behind.
        fs::remove_dir_all(&update.staging).ok();
        fs::create_dir(&update.staging).context("write to the folder", folder)?;
        let by_folder = changed.par_chunk_by(|a, b| folder_of(a.0) == folder_of(b.0));
        by_folder.try_for_each(|files| update.stage_folder(files))?;

        let paths = || all.iter().map(|(path, _)| *path);
        if !paths().eq(owned.iter().map(String::as_str)) {
            let during = paths().chain(removed().map(String::as_str));
            let (during, after) = (manifest::text(during), manifest::text(paths()));
            let manifest = folder.join(MANIFEST_FILE);
            for (name, text) in [(MANIFEST_DURING, during), (MANIFEST_AFTER, after)] {
                write_staged(&update.staging.join(name), &manifest, text.as_bytes())
                    .context("write", &manifest)?;
            }
        }
        Ok(update)
    }

    /// Stages some files that share a folder.
    fn stage_folder(&self, files: &[Entry]) -> Result<()> {
        let changed = self.staging.join(CHANGED);
        let folder = changed.join(folder_of(files[0].0));
        fs::create_dir_all(&folder).context("create", &folder)?;
        for (name, bytes) in files {
            let destination = self.folder.join(name);
            write_staged(&changed.join(name), &destination, bytes)
                .context("write", &destination)?;
        }
        Ok(())
    }

    /// Makes the changes, and returns how many files were written and how many removed.
    ///
    /// If the process is killed at any point, each file is complete, each page's assets exist, and
    /// the manifest lists everything that was written.
    pub fn commit(self) -> Result<(usize, usize)> {
        let (changed, manifest) = (self.staging.join(CHANGED), self.folder.join(MANIFEST_FILE));
        move_into_place(&self.staging.join(MANIFEST_DURING), &manifest)?;
        self.recased.iter().try_for_each(|path| self.remove(path))?;
        move_into_place(&changed.join("assets"), &self.folder.join("assets"))?;
        move_into_place(&changed, &self.folder)?;
        self.stale.iter().try_for_each(|path| self.remove(path))?;
        move_into_place(&self.staging.join(MANIFEST_AFTER), &manifest)?;
        Ok((self.written, self.stale.len() + self.recased.len()))
    }

    /// Deletes a stale file, and any folders that this leaves empty.
    fn remove(&self, path: &str) -> Result<()> {
        let file = self.folder.join(path);
        let folders = || ancestors(path).skip(1).map(|folder| self.folder.join(folder));
        // A file behind a symbolic link is outside the output folder, so no build wrote it.
        if file.is_file() && !folders().any(|folder| folder.is_symlink()) {
            fs::remove_file(&file).context("delete", &file)?;
            folders().try_for_each(fs::remove_dir).ok();
        }
        Ok(())
    }
}

impl Drop for Update {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.staging).ok();
    }
}

/// Fails unless every folder that a change to `paths` will touch is writable. This creates a trial
/// file, because permissions, access lists and read-only mounts can each forbid writing.
fn check_writable<'a>(top: &Path, paths: impl Iterator<Item = &'a str>) -> Result<()> {
    let is_folder = |path: &PathBuf| path.symlink_metadata().is_ok_and(|found| found.is_dir());
    let names: BTreeSet<&str> = paths.map(folder_of).collect();
    let nearest = |name: &&str| {
        ancestors(name.trim_end_matches('/')).map(|name| top.join(name)).find(is_folder)
    };
    let folders: BTreeSet<PathBuf> = names.par_iter().filter_map(nearest).collect();
    let write_error = |folder: &PathBuf| {
        let trial = folder.join(format!("{OWN_PREFIX}trial"));
        let made = fs::File::create(&trial).and_then(|_| fs::remove_file(&trial));
        made.context("write to the folder", folder).err()
    };
    folders.par_iter().find_map_first(write_error).map_or(Ok(()), Err)
}

fn has_contents(path: &Path, bytes: &[u8]) -> bool {
    let is_same_size =
        path.metadata().is_ok_and(|found| found.is_file() && found.len() == bytes.len() as u64);
    is_same_size && fs::read(path).is_ok_and(|found| found == bytes)
}

/// A file that writing `path` would destroy, and that no build wrote.
fn obstacle(folder: &Path, path: &str, owned: &BTreeSet<String>) -> Option<PathBuf> {
    let is_owned = |file: &Path| {
        file.strip_prefix(folder)
            .is_ok_and(|name| owned.contains(&name.to_string_lossy().replace('\\', "/")))
    };
    let (name, found) = ancestors(path)
        .find_map(|name| Some((name, folder.join(name).symlink_metadata().ok()?)))?;
    if found.is_dir() && name != path {
        return None;
    }
    let replaced =
        walkdir::WalkDir::new(folder.join(name)).follow_root_links(false).into_iter().flatten();
    replaced
        .filter(|entry| !entry.file_type().is_dir())
        .map(|entry| entry.into_path())
        .find(|file| !is_owned(file))
}

/// Moves whatever is at `from` to `to`, file by file where both are folders.
fn move_into_place(from: &Path, to: &Path) -> Result<()> {
    let is_folder = match from.symlink_metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        found => found.context("read", from)?.is_dir(),
    };
    match to.symlink_metadata().map(|found| found.is_dir()) {
        Ok(true) if is_folder => {
            let entries: Vec<_> =
                fs::read_dir(from).and_then(Iterator::collect).context("read", from)?;
            return entries.iter().try_for_each(|entry: &fs::DirEntry| {
                move_into_place(&entry.path(), &to.join(entry.file_name()))
            });
        }
        Ok(true) => fs::remove_dir_all(to).context("delete", to)?,
        Ok(false) if is_folder => fs::remove_file(to).context("delete", to)?,
        _ => {}
    }
    fs::rename(from, to).context("write", to)
}
