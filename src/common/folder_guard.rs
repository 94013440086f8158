//! Makes commands that write, and share a folder, run one after another.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use crate::common::diagnostic::{IoContext, Result};
use crate::common::files::OWN_PREFIX;
use crate::common::notice::{Notice, Observer};

/// The sole use of a folder. The system ends it when this is dropped or the process dies.
pub struct FolderGuard {
    _held: File,
}

impl FolderGuard {
    pub fn wait_for(folder: &Path, observer: &dyn Observer) -> Result<Self> {
        // Only Unix can lock a folder itself.
        let opened = if cfg!(unix) {
            File::open(folder)
        } else {
            File::create(folder.join(format!("{OWN_PREFIX}turn")))
        };
        let file = opened.context("open", folder)?;
        let locked = match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                observer.notice(Notice::Waiting);
                file.lock()
            }
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                Err(error)
            }
            _ => Ok(()),
        };
        locked.context("lock", folder).map(|()| Self { _held: file })
    }
}
