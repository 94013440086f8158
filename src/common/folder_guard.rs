//! A file-system lock, so that commands that write to the same folder run one at a time.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use crate::common::diagnostic::{IoContext, Result};
use crate::common::files::OWN_PREFIX;
use crate::common::notice::{Notice, Observer};

/// Exclusive use of a folder. The lock is released when this is dropped or the process dies.
pub struct FolderGuard {
    _locked_file: File,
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
        locked.context("lock", folder).map(|()| Self { _locked_file: file })
    }
}
