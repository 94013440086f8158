//! Writes a site to disk so that neither a failure nor a concurrent build can corrupt it.

mod folder_check;
mod manifest;
pub mod standalone_file;
mod update;

use std::fs;
use std::path::Path;

use self::update::Update;
use crate::common::atomic_write::write_file;
use crate::common::date::Date;
use crate::common::diagnostic::{IoContext, Result};
use crate::common::folder_guard::FolderGuard;
use crate::common::notice::Observer;
use crate::schedule::{BuildOutput, LOCK_FILE};
use crate::site::{BuildOptions, Site};

/// What a build did to the output folder.
pub struct Published {
    pub site: Site,
    pub written: usize,
    pub removed: usize,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the lock would change, starting at {0}, and `--locked` forbids that\nbuild without `--locked`, and commit {LOCK_FILE}"
)]
struct LockOutdated(Date);

/// Builds the site into `folder` and updates the lock. With `locked`, fails if the lock's boards
/// would change.
pub fn publish(
    options: &BuildOptions,
    folder: &Path,
    locked: bool,
    start_over: bool,
    observer: &dyn Observer,
) -> Result<Published> {
    let _sources = FolderGuard::wait_for(options.root.path(), observer)?;
    folder_check::check_output_folder(folder, &options.root)?;
    let mut site = Site::assemble_for(options, Some(BuildOutput { folder, start_over }), observer)?;
    let schedule = &mut site.schedule;
    if let Some(date) = schedule.first_change.filter(|_| locked) {
        return Err(LockOutdated(date).into());
    }
    if options.today.is_none() {
        schedule.remember_begun();
    }

    fs::create_dir_all(folder).context("create", folder)?;
    let _output = FolderGuard::wait_for(folder, observer)?;
    let (update, lock) = rayon::join(|| Update::stage(folder, &site.files), || schedule.new_lock());
    let update = update?;
    // The lock is written first: a published day that is missing from the lock could be dealt
    // differently next time.
    if let Some(lock) = lock.filter(|_| !locked) {
        write_file(&options.root.entry(LOCK_FILE)?, lock.as_bytes())?;
    }
    let (written, removed) = update.commit()?;
    site.warn_of_failed_checks(observer);
    Ok(Published { site, written, removed })
}
