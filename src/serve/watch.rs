//! Waits for the files that a site is built from to change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::common::diagnostic::{IoContext, Result};
use crate::input::{CONFIG_FILE, Folder, Root};
use crate::schedule::LOCK_FILE;

/// Text editors save in several steps, so a rebuild waits until nothing has changed for this long.
const DEBOUNCE: Duration = Duration::from_millis(60);

pub struct Watcher {
    root: Root,
    watcher: RecommendedWatcher,
    changes: Receiver<()>,
}

impl Watcher {
    pub fn new(root: &Root) -> Result<Self> {
        let folder: PathBuf = root.path().canonicalize().context("watch", root.path())?;
        let (sender, changes) = mpsc::channel();
        let top = folder.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let is_relevant = |event: &Event| {
                !event.kind.is_access() && event.paths.iter().any(|path| is_input(&top, path))
            };
            if event.as_ref().is_ok_and(is_relevant) {
                sender.send(()).ok();
            }
        })?;
        // Not recursive: the root may hold huge unrelated folders, and the output of `build`.
        watcher.watch(&folder, RecursiveMode::NonRecursive)?;
        let mut watcher = Self { root: root.clone(), watcher, changes };
        watcher.watch_folders();
        Ok(watcher)
    }

    pub fn wait(&mut self) -> Result<()> {
        self.changes.recv()?;
        while self.changes.recv_timeout(DEBOUNCE).is_ok() {}
        // The change may have been a new folder.
        self.watch_folders();
        Ok(())
    }

    /// Errors are ignored: either the folder is missing, or the build will report its problem.
    fn watch_folders(&mut self) {
        for folder in Folder::ALL {
            if let Some(path) =
                self.root.entry(folder.name()).ok().and_then(|path| path.canonicalize().ok())
            {
                self.watcher.watch(&path, RecursiveMode::Recursive).ok();
            }
        }
    }
}

fn is_input(root: &Path, path: &Path) -> bool {
    let mut inputs = Folder::ALL.map(Folder::name).into_iter().chain([CONFIG_FILE, LOCK_FILE]);
    let name = path.file_name().unwrap_or_default();
    path.parent() != Some(root) || inputs.any(|input| name.eq_ignore_ascii_case(input))
}
